#include "judge/client/client.hpp"
#include "tests/support/catch.hpp"

// Making a client connects to nothing.
TEST_CASE("a token is exposed where it leaves this machine without TLS") {
    const auto is_exposed = [](const std::string& server) { return judge::client::Client(server, "t").is_exposed(); };
    CHECK_FALSE(is_exposed("https://judge.example.edu"));
    CHECK_FALSE(is_exposed("http://localhost/judge/"));
    CHECK_FALSE(is_exposed("http://127.0.0.1:8080"));
    CHECK_FALSE(is_exposed("http://[::1]:8080"));
    CHECK(is_exposed("http://judge.example.edu"));
    CHECK(is_exposed("http://127.0.0.1.example.edu"));
    CHECK(is_exposed("http://localhost:secret@judge.example.edu"));
    CHECK(is_exposed("http://[fe80::1%25eth0]:8080"));
}
