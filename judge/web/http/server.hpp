#pragma once

#include "judge/web/http/message.hpp"

#include <chrono>
#include <memory>

namespace judge::web {

// What makes a request slow. Each cause has threads of its own, so that it holds up no other requests.
enum class Delay { none, hashing, other_server };

// What the server asks of a site. Any thread may ask, and no answer may throw.
class HttpHandler {
public:
    virtual ~HttpHandler() = default;

    // These two are asked before the body is read, and must be quick.
    virtual size_t most_body_bytes(const Request& request) = 0;
    virtual Delay delay_of(const Request& request) = 0;

    virtual Response answer(const Request& request) = 0;
    virtual Response refuse(const Request& request, const HttpError& error) = 0;
};

struct HttpLimits {
    // For a request's head, which includes the wait for it on an idle connection.
    std::chrono::milliseconds head_time{30'000};
    // For reading a body, and for writing a response.
    std::chrono::milliseconds body_time{60'000};
    size_t connections = 8192;
};

class HttpServer {
public:
    // Port 0 takes a free one. Throws InputError where it cannot listen.
    HttpServer(const std::string& address, uint16_t port, HttpLimits limits = {});
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    // "http://127.0.0.1:8080".
    [[nodiscard]] std::string url() const;

    // Until SIGTERM, SIGINT or stop(). Requests that are being answered then still get their response.
    void run(HttpHandler& handler);
    void stop();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace judge::web
