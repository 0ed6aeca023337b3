#include "judge/web/http/router.hpp"
#include "tests/support/catch.hpp"

using judge::web::Router;

namespace {

Router sample_router() {
    Router router;
    router.add("GET", "/problems/*/files/*");
    router.add("GET", "/sign-in");
    router.add("POST", "/sign-in");
    return router;
}

} // namespace

TEST_CASE("each part of a path is decoded on its own") {
    const auto match = sample_router().find({"GET", "/problems/c++/files/art%2F100%é[1].png"}).value();
    CHECK(match.index == 0);
    CHECK(match.parts == std::vector<std::string>{"c++", "art/100%é[1].png"});
    CHECK_FALSE(sample_router().find({"GET", "/problems/sum/files/art/a.png"}).has_value());
}

TEST_CASE("the method chooses among the routes of one path") {
    CHECK(sample_router().find({"HEAD", "/sign-in"}).value().index == 1);
    CHECK(sample_router().find({"POST", "/sign-in"}).value().index == 2);
    CHECK_FALSE(sample_router().find({"PUT", "/sign-in"}).has_value());
}

TEST_CASE("a wrong method is told from a wrong path") {
    const auto error = sample_router().error_for({"PUT", "/sign-in"});
    CHECK(error.status() == 405);
    CHECK(error.headers().at("Allow") == "GET, POST");
    CHECK(sample_router().error_for({"GET", "/sign-in/"}).status() == 404);
}
