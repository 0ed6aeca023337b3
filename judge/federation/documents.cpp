#include "judge/federation/documents.hpp"

#include "judge/base/text.hpp"

#include <algorithm>

namespace judge::federation {
namespace {

constexpr int most_nesting = 50;

bool is_too_deep(std::string_view text) {
    int depth = 0;
    bool is_in_string = false;
    for (size_t i = 0; i < text.size() && depth <= most_nesting; ++i) {
        if (text[i] == '"') {
            is_in_string = !is_in_string;
        } else if (is_in_string) {
            i += text[i] == '\\' ? 1 : 0;
        } else {
            depth += text[i] == '[' || text[i] == '{' ? 1 : text[i] == ']' || text[i] == '}' ? -1 : 0;
        }
    }
    return depth > most_nesting;
}

} // namespace

Json parse_document(std::string_view text) {
    try {
        return is_too_deep(text) ? Json() : Json::parse(text);
    } catch (const std::runtime_error&) {
        return {};
    }
}

std::string text_of(const Json& value) {
    const auto written = value.compact();
    return written.starts_with('"') ? value.text() : std::ranges::all_of(written, is_digit) ? written : "";
}

std::optional<double> number_of(const Json& value) {
    const char first = value.compact().front();
    return is_digit(first) || first == '-' ? std::optional(value.number()) : std::nullopt;
}

std::vector<Json> items_of(const Json& value) {
    return value.compact().starts_with('[') ? value.items() : std::vector<Json>();
}

std::vector<std::string> texts_of(const Json& value) {
    if (auto text = text_of(value); !text.empty()) {
        return {std::move(text)};
    }
    const auto items = items_of(value);
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), text_of);
    return texts;
}

bool lists(const Json& value, std::string_view text) {
    return std::ranges::count(texts_of(value), text) > 0;
}

bool is_true(const Json& value) {
    return value.compact() == "true" || text_of(value) == "true";
}

} // namespace judge::federation
