#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/base/yaml.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::yaml {
namespace {

std::string_view describe(Node::Kind kind) {
    switch (kind) {
    case Node::Kind::list:
        return "a list";
    case Node::Kind::map:
        return "keys with values";
    default:
        return "text";
    }
}

std::string suggest(std::string_view word, const std::vector<std::string>& known) {
    const auto guess = nearest(word, known);
    return guess.empty() ? "expected one of: " + join(known, ", ") : fmt::format("did you mean '{}'?", guess);
}

template <typename Parser>
auto parse_quantity(const Node& node, Parser parser) {
    try {
        return parser(node.text());
    } catch (const std::invalid_argument& error) {
        node.fail(error.what());
    }
}

} // namespace

Node::Node(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

void Node::fail(std::string cause) const {
    throw InputError(where(), std::move(cause));
}

void Node::expect(Kind wanted) const {
    if (kind() == wanted || kind() == Kind::empty) {
        return;
    }
    if (wanted == Kind::scalar) {
        fail(fmt::format("expected text, found {}; put quotes around it if it is meant as text", describe(kind())));
    }
    fail(fmt::format("expected {}, found {}", describe(wanted),
                     kind() == Kind::scalar ? in_quotes(data_->text) : std::string(describe(kind()))));
}

bool Node::is_null() const {
    const auto& word = data_->text;
    return kind() == Kind::empty ||
           (!is_quoted() && (word == "~" || word == "null" || word == "Null" || word == "NULL"));
}

Location Node::where_in_text(size_t line, size_t column) const {
    const auto& start = data_->text_start;
    if (start.line == 0) {
        return where();
    }
    return {where().file, start.line + static_cast<int>(line), start.column + static_cast<int>(column)};
}

const std::string& Node::text() const {
    expect(Kind::scalar);
    return data_->text;
}

bool Node::boolean() const {
    const auto word = to_lower(text());
    if (word == "true" || word == "yes" || word == "on") {
        return true;
    }
    if (word != "false" && word != "no" && word != "off") {
        fail("expected true or false, found " + in_quotes(text()));
    }
    return false;
}

int64_t Node::integer() const {
    const auto value = parse_integer(trim(text()));
    if (!value) {
        fail("expected a whole number, found " + in_quotes(text()));
    }
    return *value;
}

double Node::number() const {
    const auto value = parse_number(trim(text()));
    if (!value) {
        fail(fmt::format("expected a number, found {}{}", in_quotes(text()),
                         contains(text(), ",") ? "; write decimals with a point" : ""));
    }
    return *value;
}

std::chrono::milliseconds Node::duration() const {
    return parse_quantity(*this, parse_duration);
}

size_t Node::size_in_bytes() const {
    return parse_quantity(*this, parse_size);
}

size_t Node::choice(const std::vector<std::string>& words) const {
    const auto found = std::ranges::find(words, to_lower(text()));
    if (found == words.end()) {
        fail(fmt::format("unknown value {}; {}", in_quotes(text()), suggest(text(), words)));
    }
    return static_cast<size_t>(found - words.begin());
}

const std::vector<Node>& Node::items() const {
    expect(Kind::list);
    return data_->items;
}

std::vector<Node> Node::one_or_more() const {
    return is_list() || kind() == Kind::empty ? items() : std::vector{*this};
}

std::vector<std::string> Node::texts() const {
    std::vector<std::string> all;
    for (const auto& item : one_or_more()) {
        all.push_back(item.text());
    }
    return all;
}

const std::vector<Entry>& Node::entries() const {
    expect(Kind::map);
    return data_->entries;
}

const Node* Node::find(std::string_view key) const {
    const auto found = std::ranges::find(entries(), key, &Entry::key);
    return found == entries().end() ? nullptr : &found->value;
}

const Node& Node::at(std::string_view key) const {
    const Node* value = find(key);
    if (value == nullptr) {
        fail(fmt::format("the key '{}' is missing", key));
    }
    return *value;
}

void Node::allow_keys(const std::vector<std::string>& known) const {
    constexpr size_t most_reported = 50;
    std::vector<Diagnostic> unknown;
    for (const auto& entry : entries()) {
        if (unknown.size() < most_reported && std::ranges::find(known, entry.key) == known.end()) {
            const auto advice = contains(entry.key, ":") ? "put a space after the colon" : suggest(entry.key, known);
            unknown.push_back({entry.where, fmt::format("unknown key {}; {}", in_quotes(entry.key), advice)});
        }
    }
    if (!unknown.empty()) {
        throw InputError(std::move(unknown));
    }
}

} // namespace judge::yaml
