#pragma once

#include "judge/base/json.hpp"
#include "judge/federation/errors.hpp"

#include <stop_token>

namespace judge::federation {

constexpr Time longest_request = 10'000;

struct WebRequest {
    std::string url;
    // The value of that header, or "".
    std::string authorization;
    std::string accept = "application/json";
    // With a body it is a POST.
    std::string content_type;
    std::string body;
    size_t most_bytes = size_t{1} << 20;
    std::stop_token stop;
};

struct WebResponse {
    // Null unless the body is JSON.
    Json document;
    // Where a list goes on, or "".
    std::string next_page;
};

constexpr auto form_type = "application/x-www-form-urlencoded";

// The only way in which this module reaches another server. It goes to safe addresses alone, follows no redirect, and
// keeps to a limit on time and size. Throws RemoteFailure for anything but a whole answer with a status of 2xx.
WebResponse ask(const WebRequest& request);

// Throws LibraryAbsent if libcurl is absent.
void require_web_library();

} // namespace judge::federation
