#include "judge/language/includes.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <iterator>

namespace judge {
namespace {

bool take(std::string_view& text, std::string_view wanted) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    const bool found = text.starts_with(wanted);
    text.remove_prefix(found ? wanted.size() : 0);
    return found;
}

void skip_past(std::string_view& text, std::string_view end) {
    const size_t at = text.find(end);
    text.remove_prefix(at == std::string_view::npos ? text.size() : at + end.size());
}

// A precompiled header's templates are instantiated before the source is read, so they would miss overloads that it
// adds there.
bool reopens_the_library(std::string_view source) {
    for (skip_past(source, "namespace"); !source.empty(); skip_past(source, "namespace")) {
        source.remove_prefix(std::min(source.find_first_not_of(" \t\n"), source.size()));
        const size_t end = source.find_first_of(";{");
        if ((source.starts_with("std") || source.starts_with("__")) && end != std::string_view::npos &&
            source[end] == '{') {
            return true;
        }
        source.remove_prefix(std::min(end, source.size()));
    }
    return false;
}

} // namespace

HeaderSet leading_includes(std::string_view source, const std::vector<std::string>& known) {
    // A backslash can join lines, and so move the end of a comment.
    source = source.substr(0, source.find('\\'));
    HeaderSet headers;
    while (!source.empty()) {
        if (take(source, "/*")) {
            skip_past(source, "*/");
        } else if (take(source, "//")) {
            skip_past(source, "\n");
        } else if (!take(source, "\n")) {
            if (!take(source, "#") || !take(source, "include") || !take(source, "<")) {
                break;
            }
            const std::string name(source.substr(0, source.find('>')));
            source.remove_prefix(name.size());
            if (std::ranges::count(known, name) == 0 || !take(source, ">") ||
                (!take(source, "\n") && !source.starts_with("//"))) {
                break;
            }
            headers.insert(name);
        }
    }
    return headers;
}

HeaderSet leading_includes(const Sources& sources) {
    std::optional<HeaderSet> shared;
    for (const auto& file : sources.files) {
        if (reopens_the_library(file.content)) {
            return {};
        }
        if (std::ranges::count(sources.compiled, file.name) > 0) {
            const auto own = leading_includes(file.content, sources.language->precompiled_headers);
            shared = common_part(own, shared.value_or(own));
        }
    }
    // It holds all the others.
    const HeaderSet everything{"bits/stdc++.h"};
    return !shared ? HeaderSet() : std::ranges::includes(*shared, everything) ? everything : *shared;
}

HeaderSet common_part(const HeaderSet& left, const HeaderSet& right) {
    HeaderSet common;
    std::ranges::set_intersection(left, right, std::inserter(common, common.end()));
    return common;
}

} // namespace judge
