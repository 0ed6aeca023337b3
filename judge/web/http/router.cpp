#include "judge/web/http/router.hpp"

#include "judge/base/text.hpp"
#include "judge/url/url.hpp"

namespace judge::web {
namespace {

// The path is split before it is decoded, so a %2F stays inside its part.
std::optional<std::vector<std::string>> match_path(std::string_view pattern, std::string_view path) {
    const auto wanted = split(pattern, '/');
    const auto given = split(path, '/');
    if (wanted.size() != given.size()) {
        return std::nullopt;
    }
    std::vector<std::string> parts;
    for (size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i] == "*") {
            parts.push_back(percent_decoded(given[i]));
        } else if (wanted[i] != given[i]) {
            return std::nullopt;
        }
    }
    return parts;
}

} // namespace

void Router::add(std::string method, std::string pattern) {
    endpoints_.push_back({std::move(method), std::move(pattern)});
}

std::optional<Router::Match> Router::find(const Request& request) const {
    const auto wanted_method = request.method == "HEAD" ? "GET" : request.method;
    for (size_t index = 0; index < endpoints_.size(); ++index) {
        const auto& [method, pattern] = endpoints_[index];
        if (auto parts = method == wanted_method ? match_path(pattern, request.path) : std::nullopt) {
            return Match{index, std::move(*parts)};
        }
    }
    return std::nullopt;
}

HttpError Router::error_for(const Request& request) const {
    std::vector<std::string> methods;
    for (const auto& [method, pattern] : endpoints_) {
        if (match_path(pattern, request.path)) {
            methods.push_back(method);
        }
    }
    if (methods.empty()) {
        return {404, "There is no such page."};
    }
    return {405, "This address takes only " + join(methods, " and ") + ".", {{"Allow", join(methods, ", ")}}};
}

} // namespace judge::web
