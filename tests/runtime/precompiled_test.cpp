#include "judge/runtime/precompiled/lookahead.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/judge_command.hpp"

#include <algorithm>
#include <atomic>
#include <random>

using namespace judge;

namespace {

// A cache, and a compiler that only notes what it was asked to precompile.
struct Bench {
    test::Folder folder;
    Cache cache{folder.path(), gibibyte};
    std::vector<HeaderSet> made;
    std::function<void()> while_making = [] {};

    HeaderRequest wish(HeaderSet headers, std::string compiler = "g++") {
        return {std::move(compiler), std::move(headers), [this](const HeaderSet& wanted, const fs::path& path) {
                    made.push_back(wanted);
                    while_making();
                    write_file(path / "prelude.h", std::string(wanted.size(), 'x'));
                }};
    }

    // Each time as another process would.
    bool finds(HeaderSet headers, std::string compiler = "g++") {
        return PrecompiledHeaders(cache).find(wish(std::move(headers), std::move(compiler))).has_value();
    }
};

} // namespace

TEST_CASE("a list is worth precompiling once enough sources begin with it") {
    const HeaderSet own{"iostream", "vector"};
    CHECK(worth_precompiling(own, {{own, 3}, {{"cstdio"}, 50}}, {}).empty());
    CHECK(worth_precompiling(own, {{own, 4}}, {}) == own);
    CHECK(worth_precompiling(own, {{own, 5}, {{"iostream", "map"}, 5}}, {}) == HeaderSet{"iostream"});
    CHECK(worth_precompiling(own, {{own, 9}, {{"iostream", "map"}, 1}}, {}) == own);
    CHECK(worth_precompiling(own, {{own, 15}}, {{"iostream"}}).empty());
    CHECK(worth_precompiling(own, {{own, 16}}, {{"iostream"}}) == own);
    CHECK(worth_precompiling(own, {{own, 500}}, {own}).empty());
}

TEST_CASE("a chosen list is new, and holds nothing that the source does not include") {
    std::mt19937 random(11);
    const auto some_headers = [&] {
        HeaderSet headers;
        for (int i = 0; i < 3; ++i) {
            headers.insert(std::to_string(random() % 5));
        }
        return headers;
    };
    size_t chosen = 0;
    for (int round = 0; round < 300; ++round) {
        const auto own = some_headers();
        Demand demand{{own, 1}};
        for (int i = 0; i < 8; ++i) {
            demand[some_headers()] += random() % 12;
        }
        std::set<HeaderSet> existing;
        for (HeaderSet next; !(next = worth_precompiling(own, demand, existing)).empty(); ++chosen) {
            REQUIRE(std::ranges::includes(own, next));
            REQUIRE(existing.insert(next).second);
        }
    }
    CHECK(chosen > 300);
}

TEST_CASE("a precompiled header is made once its headers have proved common, and serves those who include them all") {
    Bench bench;
    for (const auto* other : {"map", "set", "list"}) {
        CHECK_FALSE(bench.finds({"iostream", other}));
    }
    CHECK(bench.finds({"iostream", "vector"}));
    CHECK(bench.finds({"iostream"}));
    CHECK_FALSE(bench.finds({"vector"}));
    CHECK_FALSE(bench.finds({"iostream"}, "clang++"));
    CHECK(bench.made == std::vector<HeaderSet>{{"iostream"}});
}

TEST_CASE("a precompiled header that cannot be made is tried once, and fails no task") {
    Bench bench;
    bench.while_making = [] { throw std::runtime_error("the disk is full"); };
    PrecompiledHeaders precompiled(bench.cache);
    size_t done = 0;
    work_with_lookahead(
        precompiled, 30, 1, [&](size_t /*task*/) { return bench.wish({"map"}); },
        [&](size_t /*task*/) { done += precompiled.find(bench.wish({"map"})) ? 0 : 1; });
    CHECK(done == 30);
    CHECK(bench.made.size() == 1);
}

TEST_CASE("looking ahead gives the first user of a common list its precompiled header, and makes none for a rare one") {
    Bench bench;
    PrecompiledHeaders precompiled(bench.cache);
    const auto wish_of = [&](size_t task) { return bench.wish({task < 5 ? "map" : "set"}); };
    std::string served(7, '?');
    work_with_lookahead(precompiled, served.size(), 1, wish_of,
                        [&](size_t task) { served[task] = precompiled.find(wish_of(task)) ? 'y' : 'n'; });
    CHECK(served == "yyyyynn");
    CHECK(bench.made == std::vector<HeaderSet>{{"map"}});
}

TEST_CASE("while a precompiled header is being made, other tasks go first, and then its users go without") {
    Bench bench;
    PrecompiledHeaders precompiled(bench.cache);
    std::vector<size_t> order;
    std::atomic<size_t> done = 0;
    bench.while_making = [&] { test::eventually([&] { return done == 6; }); };
    work_with_lookahead(
        precompiled, 6, 2, [&](size_t task) { return task < 4 ? std::optional(bench.wish({"map"})) : std::nullopt; },
        [&](size_t task) {
            order.push_back(task);
            ++done;
        });
    CHECK(order == std::vector<size_t>{4, 5, 0, 1, 2, 3});
}

TEST_CASE("a small cache gets no precompiled headers") {
    Bench bench;
    Cache small(bench.folder.path(), 200 * mebibyte);
    const std::vector<std::optional<HeaderRequest>> coming(40, bench.wish({"map"}));
    CHECK(PrecompiledHeaders(small).plan(coming).empty());
    CHECK(PrecompiledHeaders(bench.cache).plan(coming).size() == 1);
}

TEST_CASE("an evicted precompiled header is planned again") {
    Bench bench;
    const std::vector<std::optional<HeaderRequest>> coming(4, bench.wish({"map"}));
    fs::path folder;
    {
        PrecompiledHeaders precompiled(bench.cache);
        folder = precompiled.make(precompiled.plan(coming).at(0)).value().path();
    }
    CHECK(PrecompiledHeaders(bench.cache).plan(coming).empty());
    fs::remove_all(folder);
    CHECK(PrecompiledHeaders(bench.cache).plan(coming).size() == 1);
}
