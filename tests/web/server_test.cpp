#include "judge/web/http/server.hpp"
#include "sandbox/descriptor.hpp"
#include "tests/support/catch.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <thread>

using namespace judge::web;
using namespace std::chrono_literals;

namespace {

class Echo : public HttpHandler {
public:
    explicit Echo(HttpLimits limits) : server_("127.0.0.1", 0, limits), thread_([this] { server_.run(*this); }) {}
    Echo(const Echo&) = delete;
    Echo& operator=(const Echo&) = delete;
    ~Echo() override { server_.stop(); }

    size_t most_body_bytes(const Request&) override { return 10; }
    Delay delay_of(const Request&) override { return Delay::none; }
    Response answer(const Request& request) override {
        Response response{200, "text/plain", "[" + request.body + "]"};
        if (request.path != "/") {
            response.next_piece = [left = 2, fails = request.path == "/failing"]() mutable -> std::string {
                return left-- > 0 ? "more" : fails ? throw std::runtime_error("failed") : "";
            };
        }
        return response;
    }
    Response refuse(const Request&, const HttpError& error) override { return {error.status()}; }

    sandbox::Descriptor send(std::string_view text) {
        const auto url = server_.url();
        const sockaddr_in address{AF_INET, htons(std::stoi(url.substr(url.rfind(':') + 1))), {htonl(INADDR_LOOPBACK)}};
        sandbox::Descriptor client(socket(AF_INET, SOCK_STREAM, 0));
        REQUIRE(connect(client.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
        sandbox::write_all(client.get(), text, "send");
        return client;
    }

private:
    HttpServer server_;
    std::jthread thread_;
};

// All that comes until the server closes the connection, which it must.
std::string received(const sandbox::Descriptor& client) {
    std::string text;
    pollfd waiting{client.get(), POLLIN};
    for (char c = 0; poll(&waiting, 1, 20'000) == 1; text += c) {
        if (read(client.get(), &c, 1) != 1) {
            return text;
        }
    }
    FAIL("the connection stayed open");
    return text;
}

} // namespace

TEST_CASE("dates in headers are in GMT") {
    CHECK(http_time(1'796'140'800'999) == "Tue, 01 Dec 2026 16:00:00 GMT");
}

TEST_CASE("the server answers pipelined and chunked requests") {
    Echo echo({});
    const auto text =
        received(echo.send("POST / HTTP/1.1\r\nContent-Length: 3\r\n\r\nonePOST / HTTP/1.1\r\nConnection: "
                           "close\r\nTransfer-Encoding: chunked\r\n\r\n1\r\nt\r\n2\r\nwo\r\n0\r\n\r\n"));
    CHECK_THAT(text, test::mentions("[one]HTTP/1.1 200"));
    CHECK(text.ends_with("[two]"));
}

TEST_CASE("the server refuses what is too large or is not HTTP") {
    Echo echo({});
    const auto status = [&](const std::string& request) { return received(echo.send(request)).substr(9, 3); };
    CHECK(status("POST / HTTP/1.1\r\nContent-Length: 11\r\n\r\n") == "413");
    CHECK(status("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n6\r\n123456\r\n6\r\n123456\r\n") == "413");
    CHECK(status("GET / HTTP/1.1\r\nX: " + std::string(20'000, 'x')) == "431");
    CHECK(status("\x01 hello\r\n\r\n") == "400");
}

TEST_CASE("a request that stalls is cut off") {
    Echo echo({.head_time = 50ms, .body_time = 50ms});
    CHECK(received(echo.send("GET / HT")).empty());
    CHECK(received(echo.send("POST / HTTP/1.1\r\nContent-Length: 5\r\n\r\nab")).empty());
}

TEST_CASE("idle connections make way for new ones") {
    Echo echo({.connections = 2});
    const auto oldest = echo.send("");
    const auto other = echo.send("");
    CHECK(received(echo.send("GET / HTTP/1.0\r\n\r\n")).ends_with("[]"));
    CHECK(received(oldest).empty());
}

TEST_CASE("a body in pieces arrives whole, or visibly broken") {
    Echo echo({});
    const auto chunked =
        received(echo.send("GET /long HTTP/1.1\r\n\r\nHEAD /long HTTP/1.1\r\nConnection: close\r\n\r\n"));
    CHECK_THAT(chunked, test::mentions("\r\n\r\n2\r\n[]\r\n4\r\nmore\r\n4\r\nmore\r\n0\r\n\r\nHTTP/1.1 200"));
    CHECK(chunked.ends_with("text/plain\r\n\r\n"));
    CHECK(received(echo.send("GET /long HTTP/1.0\r\nConnection: keep-alive\r\n\r\n")).ends_with("\r\n\r\n[]moremore"));
    const auto failing = echo.send("GET /failing HTTP/1.0\r\n\r\n");
    errno = 0;
    received(failing);
    CHECK(errno == ECONNRESET);
}
