#include "judge/base/diagnostic.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/layout.hpp"

#include <algorithm>
#include <set>

namespace judge::batch {
namespace {

struct Piece {
    // A field's name, or literal text. The field "*" is thrown away.
    std::string text;
    bool is_field = false;
};

std::vector<Piece> parse_pattern(std::string_view pattern) {
    const std::vector<std::string> fields{"name", "id", "attempt", "problem", "file"};
    std::vector<Piece> pieces;
    while (!pattern.empty()) {
        auto length = std::min(pattern.find_first_of("{*"), pattern.size());
        if (length > 0) {
            pieces.push_back({std::string(pattern.substr(0, length))});
        } else if (pattern.front() == '*') {
            length = 1;
            pieces.push_back({"*", true});
        } else {
            length = pattern.find('}') + 1;
            const std::string name(length == 0 ? "" : pattern.substr(1, length - 2));
            if (std::ranges::find(fields, name) == fields.end()) {
                throw InputError("--pattern knows only {" + join(fields, "}, {") + "} and *");
            }
            pieces.push_back({name, true});
        }
        pattern.remove_prefix(length);
    }
    if (std::ranges::none_of(pieces,
                             [](const Piece& p) { return p.is_field && (p.text == "name" || p.text == "id"); })) {
        throw InputError("--pattern needs {name} or {id}, to tell the students apart");
    }
    return pieces;
}

// Each field takes as little as it can, and never a /. What follows the pattern lies in the student's folder.
class Matcher {
public:
    Matcher(const std::vector<Piece>& pieces, std::string_view path) : pieces_(pieces), path_(path) {}

    bool match(size_t piece, size_t at) {
        if (piece == pieces_.size()) {
            fields["rest"] = path_.substr(std::min(at + 1, path_.size()));
            return at == path_.size() || path_[at] == '/';
        }
        if (!tried_.emplace(piece, at).second) {
            return false;
        }
        const auto& [text, is_field] = pieces_[piece];
        if (!is_field) {
            return path_.substr(at).starts_with(text) && match(piece + 1, at + text.size());
        }
        const auto limit = std::min(path_.find('/', at), path_.size());
        for (auto end = at + (text == "*" ? 0 : 1); end <= limit; ++end) {
            if (match(piece + 1, end)) {
                fields[text] = path_.substr(at, end - at);
                return true;
            }
        }
        return false;
    }

    std::map<std::string, std::string> fields;

private:
    const std::vector<Piece>& pieces_;
    std::string_view path_;
    std::set<std::pair<size_t, size_t>> tried_;
};

} // namespace

PathReader pattern_reader(const std::string& pattern) {
    const auto pieces = parse_pattern(std::string_view(pattern).substr(0, pattern.find_last_not_of('/') + 1));
    return [pieces](std::string_view path) -> std::optional<Claim> {
        Matcher matcher(pieces, path);
        if (!matcher.match(0, 0)) {
            return std::nullopt;
        }
        auto& fields = matcher.fields;
        const bool whole_name = fields["file"].empty() && fields["rest"].empty();
        std::vector<std::string> parts{fields["problem"], whole_name ? std::string(base_name(path)) : fields["file"],
                                       fields["rest"]};
        std::erase(parts, "");
        const auto& id = fields["id"].empty() ? fields["name"] : fields["id"];
        return Claim{{{id, fields["name"].empty() ? id : fields["name"]}}, join(parts, "/"), fields["attempt"]};
    };
}

} // namespace judge::batch
