#pragma once

#include "judge/web/http/message.hpp"

#include <optional>
#include <vector>

namespace judge::web {

// Finds which of a list of methods and path patterns a request is for.
class Router {
public:
    struct Match {
        // In the order in which they were added, from 0.
        size_t index = 0;
        // What stood for each * of the pattern, decoded.
        std::vector<std::string> parts;
    };

    // In a pattern such as "/problems/*/best", a * is any one part of the path. GET takes HEAD too.
    void add(std::string method, std::string pattern);

    [[nodiscard]] std::optional<Match> find(const Request& request) const;
    // For a request that `find` has nothing for: 405 if another method would do, and else 404.
    [[nodiscard]] HttpError error_for(const Request& request) const;

private:
    struct Endpoint {
        std::string method;
        std::string pattern;
    };

    std::vector<Endpoint> endpoints_;
};

} // namespace judge::web
