#include "tests/sandbox/bench.hpp"

using namespace std::chrono_literals;
using judge::mebibyte;
using sandbox::Ending;
using test::Bench;
using test::in_each_sandbox;

TEST_CASE("exit codes and signals come through") {
    in_each_sandbox([](Bench& bench) {
        CHECK(bench.run({"exit", "73"}).exit_code == 73);
        const auto aborted = bench.run({"abort"});
        CHECK(aborted.ending == Ending::signalled);
        CHECK(aborted.signal == 6);
    });
}

TEST_CASE("a command that cannot start is the host's failure") {
    in_each_sandbox([](Bench& bench) {
        CHECK_THROWS_WITH(bench.box.run({{"../absent"}}, sandbox::input_file("").get(), sandbox::output_file().get()),
                          test::mentions("cannot execute ../absent"));
        CHECK_FALSE(bench.box.is_usable());
    });
}

TEST_CASE("large input and output never block, read or unread") {
    const std::string input(6 * mebibyte, 'i');
    in_each_sandbox([&](Bench& bench) {
        CHECK(bench.run({"copy"}, input).succeeded());
        CHECK((bench.output.view() == input));
        CHECK(bench.run({"print", "8"}, input).succeeded());
        CHECK(bench.run({"print", "9"}).ending == Ending::output_limit);
        CHECK(bench.output.view().size() == 8 * mebibyte);
    });
}

TEST_CASE("standard error is cut short in the middle, and never punished") {
    in_each_sandbox([](Bench& bench) {
        const auto outcome = bench.run({"complain", "12"});
        CHECK(outcome.succeeded());
        CHECK(outcome.errors.starts_with("start"));
        CHECK(outcome.errors.ends_with("end"));
        CHECK(outcome.errors.size() < 40'000);
    });
}

TEST_CASE("standard error counts as output where the limits say so") {
    in_each_sandbox([](Bench& bench) {
        bench.limits.errors_are_output = true;
        const auto within = bench.run({"complain", "7"});
        CHECK(within.succeeded());
        CHECK(within.output_bytes == 7 * mebibyte + 8);
        CHECK(bench.run({"complain", "8"}).ending == Ending::output_limit);
        CHECK(bench.run({"print", "8"}).succeeded());
    });
}

TEST_CASE("processor time is that of all processes, reaped or not") {
    in_each_sandbox([](Bench& bench) {
        CHECK(bench.run({"spin-in-children", "3", "40"}).cpu_ms >= 115);
        bench.limits.cpu = 200ms;
        CHECK(bench.run({"spin", "5000"}).ending == Ending::cpu_limit);
        CHECK(bench.run({"spin-unreaped", "40", "100"}).ending == Ending::cpu_limit);
    });
}

TEST_CASE("sleeping costs wall time only") {
    in_each_sandbox([](Bench& bench) {
        bench.limits.cpu = 100ms * test::slowness();
        CHECK(bench.run({"sleep", std::to_string(150 * test::slowness())}).succeeded());
        bench.limits.wall = 300ms;
        CHECK(bench.run({"sleep", "20000"}).ending == Ending::wall_limit);
    });
}

TEST_CASE("memory is what the program itself really used") {
    const std::string large_parent(100 * mebibyte, 'p');
    in_each_sandbox([&](Bench& bench) {
        CHECK(bench.run({"exit", "0"}).memory < 6 * mebibyte);
        CHECK(bench.run({"reserve", "200"}).succeeded());
        const auto filled = bench.run({"fill", "50"});
        CHECK(filled.succeeded());
        CHECK(filled.memory / mebibyte >= 49);
        CHECK(filled.memory / mebibyte < 56);
        CHECK(bench.run({"fill", "68"}).ending == Ending::memory_limit);
        CHECK(bench.run({"map-input", "0"}, large_parent).succeeded());
        CHECK(bench.run({"map-input", "100"}, large_parent).succeeded());
        CHECK(bench.run({"map-input", "0", std::to_string(100 / test::slowness())}, large_parent).succeeded());
    });
}

TEST_CASE("the memory of several processes adds up, but shared pages count once") {
    const bool wants_figure = GENERATE(true, false);
    in_each_sandbox([&](Bench& bench) {
        bench.wants_memory_figure = wants_figure;
        CHECK(bench.run({"fill-in-children", "3", "30"}).ending == Ending::memory_limit);
        CHECK(bench.run({"fill-without-first-thread", "40"}).ending == Ending::memory_limit);
        CHECK(bench.run({"fill-then-fork", "40", "3"}).succeeded());
    });
}

TEST_CASE("the stack may take all of the memory") {
    in_each_sandbox([](Bench& bench) {
        CHECK(bench.run({"recurse", "50"}).succeeded());
        CHECK(bench.run({"recurse", "200"}).ending == Ending::memory_limit);
    });
}

TEST_CASE("an allocation larger than the host is noticed") {
    in_each_sandbox([](Bench& bench) {
        CHECK(bench.run({"reserve", "60000000"}).allocation_refused);
        CHECK_FALSE(bench.run({"abort"}).allocation_refused);
    });
}

TEST_CASE("processes and scratch space are capped") {
    in_each_sandbox([](Bench& bench) {
        bench.limits.processes = 16;
        bench.limits.scratch = 4 * mebibyte;
        CHECK(bench.run({"fork", "40"}).ending == Ending::process_limit);
        CHECK(bench.run({"write", "file", "3"}).succeeded());
        CHECK(bench.run({"write", "file", "20"}).ending == Ending::scratch_limit);
        CHECK(bench.run({"write-nameless", "20"}).ending == Ending::scratch_limit);
        CHECK(bench.run({"make-files", "4200"}).ending == Ending::scratch_limit);
    });
}

TEST_CASE("a cgroup also counts memory that no process maps") {
    if (test::delegated_cgroup().empty()) {
        REQUIRE(std::getenv("JUDGE_TEST_NEEDS_CGROUP") == nullptr);
        test::say_skipped("accounting with a cgroup, as none is delegated here; scripts/test-guest tries it");
        return;
    }
    in_each_sandbox([](Bench& bench) {
        CHECK(bench.run({"fill-unmapped", "80", "20000"}).ending == Ending::memory_limit);
        CHECK(bench.run({"fill-unmapped", "200", "0"}).ending == Ending::memory_limit);
        bench.limits.memory = 16 * mebibyte;
        CHECK(bench.run({"write", "file", "40"}).succeeded());
    });
}
