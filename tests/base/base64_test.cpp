#include "judge/base/base64.hpp"
#include "tests/support/catch.hpp"

using namespace judge;

TEST_CASE("base64 carries any bytes") {
    std::string bytes;
    for (int c = 0; c < 256; ++c) {
        bytes += static_cast<char>(c);
    }
    CHECK(from_base64(to_base64(bytes)) == bytes);
    CHECK(from_base64("YW\r\nI=") == "ab");
    CHECK_FALSE(from_base64("a!").has_value());
}
