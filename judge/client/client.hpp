#pragma once

#include "judge/base/json.hpp"
#include "judge/base/submission.hpp"
#include "judge/result/result.hpp"

namespace judge::client {

// Speaks to a site's API over HTTP or HTTPS. What the site holds against the caller is thrown as an InputError.
class Client {
public:
    // libcurl is loaded at the first call, so that no other command has to wait for it.
    Client(std::string server, std::string token);

    using Progress = std::function<void(const std::string& state, bool is_warning)>;

    struct Receipt {
        std::string id;
        // For late work: which deadline it missed, and what that costs.
        std::string late_notice;
    };

    Receipt submit(const std::string& problem, const Submission& submission);
    // Outlasts a restart of the server. `progress` hears of each change while there is no result.
    Result await_result(const std::string& id, const Progress& progress);

    [[nodiscard]] std::string page_of(const std::string& id) const { return server_ + "/submissions/" + id; }
    // Whether the token crosses a network in the clear.
    [[nodiscard]] bool is_exposed() const;

private:
    [[nodiscard]] bool is_on_loopback() const;
    [[nodiscard]] Json call(const std::string& path, const std::string& body = "") const;

    std::string server_;
    std::string token_;
};

} // namespace judge::client
