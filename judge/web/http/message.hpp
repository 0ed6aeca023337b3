#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

namespace judge::web {

using Headers = std::map<std::string, std::string>;

// As it came from the client: nothing in it has been checked.
struct Request {
    std::string method;
    // Both still percent-encoded.
    std::string path;
    std::string query;
    // By their names in lower case.
    Headers headers;
    std::string body;
    // The address at the other end of the connection.
    std::string peer;

    // "" where there is none.
    [[nodiscard]] std::string header(const std::string& name) const;
    [[nodiscard]] std::string cookie(std::string_view name) const;
    [[nodiscard]] bool is_for_api() const;
};

struct Response {
    int status = 200;
    std::string type;
    std::string body;
    Headers headers;
    // For a body that is too large to hold: gives what follows `body`, piece by piece, and at the end "". If it throws,
    // the client sees a broken connection.
    std::function<std::string()> next_piece;
    // For a response that waits for something, without holding a thread: asked now and then until it gives true, and
    // may change the response. It must be quick, and must not throw. A server that stops sends the response as it is.
    std::function<bool(Response&)> is_ready;
};

Response redirect(std::string path);

// Ends a request with a status, and a sentence for whoever sent it.
class HttpError : public std::runtime_error {
public:
    HttpError(int status, const std::string& sentence, Headers headers = {})
        : std::runtime_error(sentence), status_(status), headers_(std::move(headers)) {}

    [[nodiscard]] int status() const { return status_; }
    // Such as Allow or Retry-After.
    [[nodiscard]] const Headers& headers() const { return headers_; }

private:
    int status_;
    Headers headers_;
};

// "Tue, 01 Sep 2026 15:00:00 GMT", which RSS takes too, for a time since 1970.
std::string http_time(int64_t milliseconds);

} // namespace judge::web
