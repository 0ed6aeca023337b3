#include "judge/problem/kinds/kind_format.hpp"

#include "judge/problem/yaml_parts.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

template <typename... Kinds>
std::vector<const KindFormat*> formats_in(std::type_identity<std::variant<Kinds...>> /*list*/) {
    return {&Kinds::format()...};
}

const std::vector<const KindFormat*>& kind_formats() {
    static const auto formats = formats_in(std::type_identity<ProblemKind>());
    return formats;
}

bool is_among(const std::vector<std::string>& keys, const std::string& key) {
    return std::ranges::find(keys, key) != keys.end();
}

void add_new_keys(std::vector<std::string>& keys, const std::vector<std::string>& more) {
    for (const auto& key : more) {
        if (!key.empty() && !is_among(keys, key)) {
            keys.push_back(key);
        }
    }
}

} // namespace

const KindFormat& format_of(const ProblemKind& kind) {
    return *kind_formats().at(kind.index());
}

const KindFormat& format_of(const yaml::Node& root) {
    const auto& formats = kind_formats();
    const auto selected =
        std::ranges::find_if(formats, [&](const KindFormat* format) { return format->is_selected_by(root); });
    return selected != formats.end() ? **selected : format_of(ProblemKind());
}

std::vector<std::string> keys_of_kinds() {
    std::vector<std::string> keys;
    for (const auto* format : kind_formats()) {
        add_new_keys(keys, {format->keys.is_selected_in_group ? "" : format->keys.selector});
        add_new_keys(keys, format->keys.settings);
    }
    return keys;
}

std::vector<std::string> test_keys_of_kinds() {
    std::vector<std::string> keys;
    for (const auto* format : kind_formats()) {
        add_new_keys(keys, format->keys.tests);
    }
    return keys;
}

void refuse_foreign_settings(const yaml::Node& root, const KindFormat& format) {
    for (const auto& key : keys_of_kinds()) {
        if (root.find(key) == nullptr || key == format.keys.selector || is_among(format.keys.settings, key)) {
            continue;
        }
        refuse_both(root, format.keys.selector, key);
        root.at(key).fail(fmt::format("'{}' is for another kind of problem", key));
    }
}

void refuse_foreign_tests(const yaml::Node& group, const KindFormat& format) {
    for (const auto& [key, where, value] : group.entries()) {
        for (const auto* other : kind_formats()) {
            if (is_among(format.keys.tests, key) || !is_among(other->keys.tests, key)) {
                continue;
            }
            throw InputError(where, other->keys.selector.empty()
                                        ? fmt::format("a problem with '{}' has no '{}'; its groups take '{}'",
                                                      format.keys.selector, key, join(format.keys.tests, "', '"))
                                        : fmt::format("'{}' needs {}", key, other->how_to_select()));
        }
    }
}

} // namespace judge
