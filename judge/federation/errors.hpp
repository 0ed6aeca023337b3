#pragma once

#include "judge/course/zone.hpp"

#include <stdexcept>

// OpenID Connect and LTI 1.3, as messages and as requests to other servers. It knows nothing of pages or the database.
namespace judge::federation {

using course::Time;

// A message does not prove what it claims.
class Untrusted : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Another server did not do what it was asked.
class RemoteFailure : public std::runtime_error {
public:
    explicit RemoteFailure(const std::string& cause, int status = 0, Time retry_after = 0)
        : std::runtime_error(cause), status_(status), retry_after_(retry_after) {}

    // 0 where there was no answer, or none that could be read.
    [[nodiscard]] int status() const { return status_; }
    // How long it asked to be left alone.
    [[nodiscard]] Time retry_after() const { return retry_after_; }
    // Whether the server is well, and has something against this one request.
    [[nodiscard]] bool is_refusal() const { return status_ / 100 == 4 && status_ != 408 && status_ != 429; }

private:
    int status_;
    Time retry_after_;
};

} // namespace judge::federation
