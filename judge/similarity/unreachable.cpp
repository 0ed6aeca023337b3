#include "judge/similarity/unreachable.hpp"

#include "judge/source/routines.hpp"

#include <algorithm>
#include <unordered_map>

namespace judge::similarity {
namespace {

using Places = std::vector<source::Search::Place>;

std::string_view text_at(const Places& places, size_t at) {
    return at < places.size() ? places[at].token->text : "";
}

// The place after the block that begins at `at`, if its condition is plainly false. Otherwise `at`.
size_t end_of_false_block(const Places& places, size_t at, bool is_indented) {
    const auto text = [&](size_t offset) { return text_at(places, at + offset); };
    if (text(0) != "if" && text(0) != "while") {
        return at;
    }
    const bool has_brackets = text(1) == "(" && text(3) == ")";
    const auto condition = text(has_brackets ? 2 : 1);
    const size_t body = has_brackets ? 4 : 2;
    if ((condition != "0" && condition != "false" && condition != "False") || text(body) != (is_indented ? ":" : "{")) {
        return at;
    }
    if (!is_indented) {
        return places[at + body].partner > 0 ? places[at + body].partner + 1 : at;
    }
    size_t end = at + body;
    while (end < places.size() &&
           (!places[end].token->starts_line || places[end].token->column > places[at].token->column)) {
        end = std::max(end, places[end].partner) + 1;
    }
    return end;
}

// With the words before its name, and its closing brace.
source::Extent whole_definition(const Places& places, source::Extent body) {
    const auto ends_statement = [](std::string_view text) { return text == ";" || text == "{" || text == "}"; };
    for (size_t at = body.begin; at < body.end; ++at) {
        body.end = std::max(body.end, places[at].partner + 1);
    }
    while (body.begin > 0 && !places[body.begin].token->starts_line &&
           !ends_statement(text_at(places, body.begin - 1))) {
        --body.begin;
    }
    return body;
}

bool is_prototype(const Places& places, size_t at) {
    return places[at].depth == 0 && text_at(places, at - 1) != "=" && text_at(places, at + 1) == "(" &&
           text_at(places, places[at + 1].partner + 1) == ";";
}

size_t count_unmarked(const std::vector<std::vector<bool>>& files) {
    size_t count = 0;
    for (const auto& marks : files) {
        count += std::ranges::count(marks, false);
    }
    return count;
}

class Reach {
public:
    explicit Reach(const std::vector<SearchedFile>& files) : files_(files) {
        for (size_t file = 0; file < files.size(); ++file) {
            unreachable_.emplace_back(files[file].search.places().size());
            mark_false_blocks(file);
            cut_into_parts(file);
        }
    }

    std::vector<std::vector<bool>> unreachable(const std::unordered_set<std::string_view>& used_outside) && {
        wanted_.assign(used_outside.begin(), used_outside.end());
        wanted_.insert(wanted_.end(), {"", "main"});
        while (!wanted_.empty()) {
            const auto reached = parts_.extract(wanted_.back());
            wanted_.pop_back();
            if (reached) {
                std::ranges::for_each(reached.mapped(), [&](const Part& part) { follow(part); });
            }
        }
        auto without_functions = unreachable_;
        for (const auto& [name, parts] : parts_) {
            for (const auto& part : parts) {
                mark(without_functions[part.file], part.extent);
            }
        }
        const bool is_padding = !parts_.empty() && 2 * count_unmarked(without_functions) > count_unmarked(unreachable_);
        return is_padding && reads_input(without_functions) ? without_functions : unreachable_;
    }

private:
    struct Part {
        size_t file = 0;
        source::Extent extent;
    };

    static void mark(std::vector<bool>& marks, source::Extent extent) {
        for (size_t at = extent.begin; at < extent.end; ++at) {
            marks[at] = true;
        }
    }

    void mark_false_blocks(size_t file) {
        const auto& places = files_[file].search.places();
        const bool is_indented = files_[file].language.traits().usage.is_indented;
        for (size_t at = 0; at < places.size();) {
            const size_t end = end_of_false_block(places, at, is_indented);
            mark(unreachable_[file], {at, end});
            at = std::max(end, at + 1);
        }
    }

    // A method stays with the code around it, since the library may call it.
    void cut_into_parts(size_t file) {
        const auto& [search, language] = files_[file];
        const auto& places = search.places();
        size_t cut = 0;
        size_t outermost_end = 0;
        for (const auto& routine : read_routines(search, language.traits().syntax, language.traits().usage).routines) {
            if (routine.body.begin < outermost_end || routine.body.begin == routine.body.end) {
                continue;
            }
            const auto whole = whole_definition(places, routine.body);
            outermost_end = whole.end;
            if ((!routine.is_method || routine.is_static) && whole.begin >= cut) {
                parts_[""].push_back({file, {cut, whole.begin}});
                parts_[routine.name].push_back({file, whole});
                cut = whole.end;
            }
        }
        parts_[""].push_back({file, {cut, places.size()}});
    }

    void follow(const Part& part) {
        const auto& places = files_[part.file].search.places();
        const bool is_typed = files_[part.file].language.traits().usage.is_typed;
        for (size_t at = part.extent.begin; at < part.extent.end; ++at) {
            if (places[at].token->kind == source::Token::Kind::name && !unreachable_[part.file][at] &&
                (!is_typed || !is_prototype(places, at))) {
                wanted_.push_back(places[at].token->text);
            }
        }
    }

    [[nodiscard]] bool reads_input(const std::vector<std::vector<bool>>& unreachable) const {
        for (size_t file = 0; file < files_.size(); ++file) {
            const auto& [search, language] = files_[file];
            for (const auto& match : search.find(language.traits().syntax.input)) {
                const auto place =
                    std::ranges::lower_bound(search.places(), match.first, {}, &source::Search::Place::token);
                if (!unreachable[file][place - search.places().begin()]) {
                    return true;
                }
            }
        }
        return false;
    }

    const std::vector<SearchedFile>& files_;
    std::vector<std::vector<bool>> unreachable_;
    // What has not been reached yet, by the name of its function. The code outside functions is under "".
    std::unordered_map<std::string_view, std::vector<Part>> parts_;
    std::vector<std::string_view> wanted_;
};

} // namespace

std::vector<std::vector<bool>> find_unreachable(const std::vector<SearchedFile>& files,
                                                const std::unordered_set<std::string_view>& used_outside) {
    return Reach(files).unreachable(used_outside);
}

} // namespace judge::similarity
