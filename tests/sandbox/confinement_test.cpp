#include "sandbox/kernel_files.hpp"
#include "tests/sandbox/bench.hpp"
#include "tests/support/judge_command.hpp"

#include <poll.h>

namespace fs = std::filesystem;
using test::Bench;
using test::in_each_sandbox;

TEST_CASE("files outside stay closed, though their modes allow everything") {
    test::Folder outside;
    const auto file = outside.write("file", "secret").string();
    fs::permissions(outside.path(), fs::perms::all);
    fs::permissions(file, fs::perms::all);
    in_each_sandbox([&](Bench& bench) {
        CHECK(bench.refuses({"read", file}));
        CHECK(bench.refuses({"write", file, "1"}));
        CHECK(bench.refuses({"write", file + "-new", "1"}));
        CHECK(bench.refuses({"truncate", file}));
        CHECK(bench.refuses({"truncate", "../program/probe"}));
        CHECK(bench.refuses({"write", "../program/new", "1"}));
        CHECK(bench.refuses({"write", "../new", "1"}));
        bench.run({"chmod", file});
        CHECK(fs::status(file).permissions() == fs::perms::all);
        CHECK(judge::read_file(file) == "secret");
    });
    Bench unconfined({sandbox::Isolation::none});
    CHECK(unconfined.run({"read", file}).succeeded());
    CHECK(unconfined.run({"truncate", file}).succeeded());
    CHECK(unconfined.run({"socket"}).succeeded());
    CHECK(unconfined.run({"supervise"}).succeeded());
}

TEST_CASE("other processes and the kernel's side doors stay closed") {
    const test::Process other({"sleep", "600"});
    in_each_sandbox([&](Bench& bench) {
        CHECK(bench.refuses({"signal", std::to_string(other.id())}));
        CHECK(bench.refuses({"limit", std::to_string(other.id())}));
        CHECK(bench.refuses({"read", "/proc/" + std::to_string(other.id()) + "/cmdline"}));
        for (const auto* action : {"socket", "unshare", "supervise", "descriptors", "is-root"}) {
            CAPTURE(action);
            CHECK(bench.refuses({action}));
        }
        // A kernel without 32-bit calls ends the probe with a signal instead.
        CHECK_FALSE(bench.run({"32-bit"}).succeeded());
    });
}

TEST_CASE("each run gets an empty folder, whatever the last one left") {
    in_each_sandbox([](Bench& bench) {
        CHECK(bench.run({"write", "file", "1"}).succeeded());
        CHECK(bench.refuses({"exists", "file"}));
        bench.run({"make-a-mess", "1500"});
        CHECK(bench.refuses({"exists", "deep"}));
    });
}

TEST_CASE("files can be put in and taken out") {
    in_each_sandbox([](Bench& bench) {
        const auto scratch = bench.box.open_scratch(bench.limits.scratch);
        judge::write_file(scratch / "given", "");
        CHECK(bench.run({"exists", "given"}).succeeded());
        const auto next = bench.box.open_scratch(bench.limits.scratch);
        CHECK(bench.run({"write", "made", "1"}).succeeded());
        CHECK(fs::file_size(next / "made") == judge::mebibyte);
        CHECK_FALSE(fs::exists(next / "given"));
    });
}

TEST_CASE("nothing outlives its run") {
    in_each_sandbox([](Bench& bench) {
        sandbox::Pipe output;
        CHECK(bench.box.run(bench.request({"linger"}), sandbox::input_file("").get(), output.write_end.get())
                  .succeeded());
        output.write_end.close();
        pollfd hung_up{output.read_end.get(), POLLIN, 0};
        CHECK(poll(&hung_up, 1, 0) == 1);
    });
}

TEST_CASE("a running program can be looked at and stopped") {
    in_each_sandbox([](Bench& bench) {
        const auto output = sandbox::output_file();
        bench.box.start(bench.request({"sleep", "60000"}), sandbox::input_file("").get(), output.get());
        CHECK(test::eventually([&] { return bench.box.is_idle(); }));
        bench.box.stop();
        CHECK(bench.box.wait().ending == sandbox::Ending::stopped);
        CHECK(bench.run({"exit", "0"}).succeeded());
    });
}

TEST_CASE("a program is kept on one processor for the rest of its run only") {
    in_each_sandbox([](Bench& bench) {
        bench.run({"copy-and-count-processors"});
        const std::string at_first(bench.output.view());
        sandbox::Pipe input;
        const auto output = sandbox::output_file();
        bench.box.start(bench.request({"copy-and-count-processors"}), input.read_end.get(), output.get());
        bench.box.keep_on(sched_getcpu());
        CHECK(test::eventually([&] { return bench.box.is_idle(); }));
        input.write_end.close();
        CHECK(bench.box.wait().succeeded());
        CHECK(judge::Bytes::of_descriptor(output.get()).view() == "1");
        bench.run({"copy-and-count-processors"});
        CHECK(bench.output.view() == at_first);
        CHECK(bench.refuses({"is-root"}));
    });
}
