#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/base/yaml.hpp"
#include "judge/base/yaml_source.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace judge::yaml {
namespace {

// A node and what it amounts to with its aliases expanded.
struct Weighed {
    Node node;
    size_t nodes = 1;
    size_t text = 0;
    size_t depth = 0;
};

struct OpenCollection {
    Node::Data data;
    YAML::anchor_t anchor = 0;
    bool flow = false;
    size_t nodes_before = 0;
    size_t text_before = 0;
    size_t depth = 1;
};

// yaml-cpp's own tree accepts duplicate keys, cycles and unbounded expansion, so this one is built from its events.
class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(const Source& source, Duplicates duplicates) : source_(source), duplicates_(duplicates) {}

    [[nodiscard]] Node root() const { return root_.value_or(Node({.where = source_.locate(0)})); }
    [[nodiscard]] size_t last_position() const { return position_; }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const bool in_map = !open_.empty() && open_.back().data.kind == Node::Kind::map;
        const bool is_key = in_map && open_.back().data.items.size() % 2 == 0;
        auto text = source_.null_text(offset(mark), is_key);
        if (!text.empty()) {
            add_leaf({.kind = Node::Kind::scalar, .where = arrive(mark), .text = std::move(text)}, anchor);
        } else if (!open_.empty()) {
            add_leaf({.where = source_.locate(position_)}, anchor);
        }
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Node::Data data{.kind = Node::Kind::scalar, .where = arrive(mark), .text = value, .quoted = tag != "?"};
        const size_t start = source_.skip_properties(position_);
        if (!tag.empty() && tag != "?" && tag != "!" && !tag.starts_with("tag:yaml.org,2002:")) {
            source_.fail(position_, "YAML reads text that begins with ! as a tag; put quotes around it");
        }
        source_.check_quote_is_closed(start);
        if (source_.text()[start] == '|') {
            data.text_start = source_.block_start(start);
        }
        add_leaf(std::move(data), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        arrive(mark);
        const auto found = anchored_.find(anchor);
        if (found == anchored_.end()) {
            source_.fail(position_, "this alias is part of the value that it refers to");
        }
        count(found->second.nodes, found->second.text, found->second.depth);
        attach(found->second, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Node::Kind::list, mark, anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Node::Kind::map, mark, anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    [[nodiscard]] size_t offset(const YAML::Mark& mark) const {
        return std::min(static_cast<size_t>(std::max(mark.pos, 0)), source_.text().size());
    }

    Location arrive(const YAML::Mark& mark) {
        position_ = offset(mark);
        if (open_.empty() && root_) {
            source_.fail(position_, "a second YAML document begins here; a file holds only one");
        }
        if (open_.empty() || !open_.back().flow) {
            source_.check_indentation(position_);
        }
        return source_.locate(position_);
    }

    void count(size_t nodes, size_t text, size_t depth) {
        nodes_ += nodes;
        text_ += text;
        if (nodes_ > most_nodes || text_ > most_text) {
            source_.fail(position_, fmt::format("with its aliases expanded, this file is past the limit of {} values "
                                                "and {} of text",
                                                most_nodes, format_size(most_text)));
        }
        if (open_.size() + depth > most_depth) {
            source_.fail(position_, fmt::format("this is nested deeper than the limit of {} levels", most_depth));
        }
    }

    void add_leaf(Node::Data data, YAML::anchor_t anchor) {
        const size_t text = data.text.size();
        count(1, text, 0);
        attach({Node(std::move(data)), 1, text, 0}, anchor);
    }

    void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        OpenCollection collection{{kind, arrive(mark)}, anchor, style == YAML::EmitterStyle::Flow, nodes_, text_};
        count(1, 0, 1);
        open_.push_back(std::move(collection));
    }

    void close() {
        auto done = std::move(open_.back());
        open_.pop_back();
        if (done.data.kind == Node::Kind::map) {
            done.data.entries = pair_up(std::exchange(done.data.items, {}));
        }
        attach({Node(std::move(done.data)), nodes_ - done.nodes_before, text_ - done.text_before, done.depth},
               done.anchor);
    }

    void attach(const Weighed& value, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            anchored_.insert_or_assign(anchor, value);
        }
        if (open_.empty()) {
            root_ = value.node;
            return;
        }
        open_.back().data.items.push_back(value.node);
        open_.back().depth = std::max(open_.back().depth, value.depth + 1);
    }

    [[nodiscard]] std::vector<Entry> pair_up(const std::vector<Node>& keys_and_values) const {
        std::map<std::string, int> line_of_key;
        std::map<std::string, size_t> last_place;
        for (size_t i = 0; i < keys_and_values.size(); i += 2) {
            const Node& key = keys_and_values[i];
            const auto [earlier, is_new] = line_of_key.emplace(key.text(), key.where().line);
            last_place[key.text()] = i;
            if (!is_new && duplicates_ == Duplicates::refuse) {
                key.fail(
                    fmt::format("duplicate key {}; it is already on line {}", in_quotes(key.text()), earlier->second));
            }
        }
        std::vector<Entry> entries;
        for (size_t i = 0; i + 1 < keys_and_values.size(); i += 2) {
            const Node& key = keys_and_values[i];
            if (last_place.at(key.text()) != i) {
                continue;
            }
            if (key.text() != "<<" || key.is_quoted()) {
                entries.push_back({key.text(), key.where(), keys_and_values[i + 1]});
                continue;
            }
            for (const auto& merged : keys_and_values[i + 1].one_or_more()) {
                std::ranges::copy_if(merged.entries(), std::back_inserter(entries),
                                     [&](const Entry& entry) { return line_of_key.emplace(entry.key, 0).second; });
            }
        }
        return entries;
    }

    const Source& source_;
    Duplicates duplicates_;
    std::vector<OpenCollection> open_;
    std::map<YAML::anchor_t, Weighed> anchored_;
    std::optional<Node> root_;
    size_t position_ = 0;
    size_t nodes_ = 0;
    size_t text_ = 0;
};

std::string in_plain_words(const std::string& message) {
    if (message == YAML::ErrorMsg::MAP_VALUE) {
        return "a colon cannot stand here; check the indentation, or put quotes around text that holds ': '";
    }
    if (message == YAML::ErrorMsg::END_OF_MAP || message == YAML::ErrorMsg::END_OF_SEQ) {
        return "this does not fit what comes before it; check the indentation and the quotes";
    }
    if (message == YAML::ErrorMsg::END_OF_SEQ_FLOW || message == YAML::ErrorMsg::END_OF_MAP_FLOW) {
        return "a [ or { before this place is never closed";
    }
    if (message == YAML::ErrorMsg::CHAR_IN_BLOCK) {
        return "after | or > the text begins on the next line; or put quotes around it";
    }
    if (message.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR)) {
        return "this alias has no anchor; put quotes around text that begins with *";
    }
    return "invalid YAML: " + printable_line(message);
}

} // namespace

Node parse(std::string_view bytes, const std::string& file_name, Duplicates duplicates) {
    auto text = decode_text(bytes);
    // Some editors leave the last line open, which would drop the final line feed of a block of test data.
    if (!text.ends_with('\n')) {
        text += '\n';
    }
    const Source source(std::move(text), file_name);
    source.check_characters();
    source.check_pasted_text();
    TreeBuilder builder(source, duplicates);
    std::istringstream stream(source.text());
    try {
        YAML::Parser parser(stream);
        // yaml-cpp finds empty documents without end in a stray comma.
        constexpr int most_documents = 8;
        for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
            if (documents == most_documents) {
                source.fail(builder.last_position(), "invalid YAML: a stray comma or bracket follows");
            }
        }
    } catch (const YAML::Exception& error) {
        const size_t position = std::min(static_cast<size_t>(std::max(error.mark.pos, 0)), source.text().size() - 1);
        source.check_lines(builder.last_position(), position);
        source.fail(position, in_plain_words(error.msg));
    }
    return builder.root();
}

Node load(const std::filesystem::path& file, size_t size_limit) {
    return parse(read_file(file, size_limit), file.string());
}

} // namespace judge::yaml
