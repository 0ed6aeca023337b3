#include "judge/problem/icpc/package.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <fnmatch.h>

namespace judge::icpc {
namespace {

std::vector<std::string> expand_braces(const std::string& pattern) {
    constexpr size_t most_patterns = 1000;
    std::vector<std::string> done;
    std::vector<std::string> waiting{pattern};
    while (!waiting.empty() && done.size() + waiting.size() <= most_patterns) {
        const auto text = std::move(waiting.back());
        waiting.pop_back();
        const size_t close = text.find('}');
        const size_t open = close == std::string::npos ? std::string::npos : text.rfind('{', close);
        if (open == std::string::npos) {
            done.push_back(text);
            continue;
        }
        for (const auto choice : split(std::string_view(text).substr(open + 1, close - open - 1), ',')) {
            waiting.push_back(text.substr(0, open) + std::string(choice) + text.substr(close + 1));
        }
    }
    return done;
}

} // namespace

std::string with_constants(const Package& package, std::string_view text) {
    constexpr size_t longest_name = 200;
    std::string result;
    for (size_t open = 0; !package.constants.empty() && (open = text.find("{{")) != std::string::npos;) {
        const auto inside = text.substr(open + 2, longest_name);
        const size_t length = inside.find("}}");
        const auto found = package.constants.find(std::string(inside.substr(0, length)));
        const bool is_constant = length != std::string::npos && found != package.constants.end();
        result.append(text.substr(0, open)).append(is_constant ? found->second : "{");
        text.remove_prefix(open + (is_constant ? length + 4 : 1));
    }
    return result.append(text);
}

std::string language_id(const std::string& code) {
    static const std::map<std::string, std::string> ids{
        {"python3", "python"}, {"python3numpy", "python"}, {"cgmp", "c"}, {"cppgmp", "cpp"}, {"javaalgs4", "java"}};
    const auto found = ids.find(code);
    return found == ids.end() ? code : found->second;
}

bool matches_pattern(const std::string& pattern, const std::string& path) {
    return std::ranges::any_of(expand_braces(pattern), [&](std::string choice) {
        if (choice.ends_with('/')) {
            choice.pop_back();
        }
        return fnmatch(choice.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
    });
}

bool selects_test(const std::string& pattern, const std::string& name) {
    return pattern.empty() || matches_pattern(pattern, name);
}

std::vector<std::string> tests_selected_by(const std::vector<std::string>& patterns, const Problem& problem) {
    std::vector<std::string> names;
    for (const auto& group : problem.groups) {
        for (const auto& test : group.tests) {
            if (std::ranges::any_of(patterns, [&](const auto& pattern) { return selects_test(pattern, test.name); })) {
                names.push_back(test.name);
            }
        }
    }
    return names;
}

} // namespace judge::icpc
