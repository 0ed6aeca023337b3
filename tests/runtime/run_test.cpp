#include "judge/runtime/builder.hpp"
#include "judge/runtime/limits.hpp"
#include "judge/runtime/run.hpp"
#include "tests/support/catch.hpp"

using namespace judge;

TEST_CASE("a run gets its arguments, input and files, and gives back only regular files of a bounded size") {
    Runtime runtime({});
    const auto* source = R"(import os, sys
open("out/copy.txt", "w").write(open("data/in.txt").read() + sys.argv[1] + input())
open("large", "w").write("x" * 101)
os.symlink("data/in.txt", "link")
os.symlink("data", "way")
os.mkdir("folder")
)";
    const auto sources = read_sources({{{"main.py", source}}}, runtime.languages(), "");
    const auto program = build(runtime, {sources, &runtime.toolchain(*sources.language)});
    const auto ran = run_once(runtime, program,
                              {.limits = author_limits(runtime, {}),
                               .arguments = {"argument "},
                               .input = Bytes("input\n"),
                               .files_in = {{"data/in.txt", Bytes("file ")}, {"out/"}},
                               .files_out = {"out/copy.txt", "large", "link", "way/in.txt", "folder", "absent"},
                               .most_file_bytes = 100});
    INFO(ran.outcome.errors);
    REQUIRE(ran.outcome.succeeded());
    CHECK(ran.files.at("out/copy.txt").state == FileOut::State::present);
    CHECK(ran.files.at("out/copy.txt").content == "file argument input");
    CHECK(ran.files.at("large").state == FileOut::State::too_large);
    CHECK(ran.files.at("large").content.size() == 100);
    CHECK(ran.files.at("absent").state == FileOut::State::missing);
    for (const auto* name : {"link", "way/in.txt", "folder"}) {
        CAPTURE(name);
        CHECK(ran.files.at(name).state == FileOut::State::not_regular);
        CHECK(ran.files.at(name).content.empty());
    }
}

TEST_CASE("a starved or borderline run is run again, and no other") {
    using sandbox::Ending;
    using namespace std::chrono_literals;
    const auto ending_after = [](std::vector<sandbox::Outcome> outcomes) {
        size_t attempts = 0;
        const auto last = run_steadily({.cpu = 1000ms}, [&](const sandbox::Limits& limits) {
            CHECK(limits.cpu > 1100ms);
            return RunResult{outcomes.at(attempts++)};
        });
        CHECK(attempts == outcomes.size());
        return last.outcome.ending;
    };
    CHECK(ending_after({{.cpu_ms = 999}}) == Ending::exited);
    CHECK(ending_after({{.ending = Ending::cpu_limit, .cpu_ms = 1300}}) == Ending::cpu_limit);
    CHECK(ending_after({{.cpu_ms = 1050}, {.ending = Ending::starved}, {.cpu_ms = 980}}) == Ending::exited);
    CHECK(ending_after({{.cpu_ms = 1050}, {.cpu_ms = 1010}, {.cpu_ms = 1001}}) == Ending::cpu_limit);
    CHECK_THROWS_WITH(ending_after(std::vector<sandbox::Outcome>(3, {.ending = Ending::starved})),
                      test::mentions("busy"));
}
