#include "judge/base/files.hpp"
#include "tests/sandbox/bench.hpp"
#include "tests/support/judge_command.hpp"

#include <csignal>
#include <fmt/format.h>

namespace {

namespace fs = std::filesystem;
using sandbox::Isolation;

// A run that no resident serves exits with this.
constexpr int started_by_itself = 7;

class Residence {
public:
    explicit Residence(sandbox::Settings settings, const std::string& script = "dare.py")
        : box(judge::supervisor_program(), with_python(std::move(settings))) {
        fs::copy_file(judge::resident_library(), share_.path() / "resident.so");
        fs::copy_file("tests/data/residents/" + script, share_.path() / "resident.py");
        for (const auto* name : {"", "resident.so", "resident.py"}) {
            fs::permissions(share_.path() / name, static_cast<fs::perms>(0755));
        }
        request.shares = {{"program", share_.path()}};
        request.resident = {"/usr/bin/python3", "-S", "../program/resident.py"};
        request.limits.cpu *= test::slowness();
        request.limits.wall *= test::slowness();
    }

    sandbox::Outcome run(const std::string& code) {
        request.command = {"/usr/bin/python3", "-Sc", fmt::format("raise SystemExit({})", started_by_itself), code};
        const auto file = sandbox::output_file();
        auto outcome = box.run(request, sandbox::input_file("").get(), file.get());
        output = judge::Bytes::of_descriptor(file.get()).view();
        return outcome;
    }

    bool allows(const std::string& code) { return run(code).succeeded(); }
    bool refuses(const std::string& code) { return run(code).exit_code == 1; }

    std::string resident() {
        REQUIRE(allows("os.write(1, mark)"));
        return output;
    }

    sandbox::Sandbox box;
    sandbox::Request request;
    std::string output;

private:
    static sandbox::Settings with_python(sandbox::Settings settings) {
        settings.readable = {"/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64"};
        std::erase_if(settings.readable, [](const std::string& path) { return !fs::exists(path); });
        return settings;
    }

    test::Folder share_;
};

template <typename Body>
void with_each_isolation(const Body& body) {
    for (const auto& settings : test::allowed_settings()) {
        INFO(name_of(settings.isolation) << ", Landlock ABI up to " << settings.highest_landlock_abi);
        body(settings);
    }
}

} // namespace

TEST_CASE("a resident's copy is as confined as a fresh program") {
    const test::Process other({"sleep", "600"});
    test::Folder outside;
    const auto secret = outside.write("secret", "x");
    fs::permissions(outside.path(), fs::perms::all);
    fs::permissions(secret, fs::perms::all);
    with_each_isolation([&](const sandbox::Settings& settings) {
        Residence home(settings);
        CHECK(home.allows("open('mine', 'w'); open('/proc/self/status'); open('../program/resident.py')"));
        CHECK(home.allows("assert os.listdir() == [] and len(os.listdir('/proc/self/fd')) == 4"));
        std::vector<std::string> attempts{fmt::format("open('{}')", secret.string()),
                                          fmt::format("open('/proc/{}/cmdline')", other.id()),
                                          fmt::format("os.kill({}, signal.SIGTERM)", other.id()),
                                          "open(f'/proc/{resident}/mem', 'r+b')",
                                          "open('../program/new', 'w')",
                                          fmt::format("call({}, 2, 0, ctypes.byref(ctypes.c_uint(0)))", SYS_seccomp)};
        if (settings.isolation == Isolation::landlock) {
            attempts.insert(attempts.end(), {"open(f'/proc/{resident}/status')", "os.kill(resident, signal.SIGKILL)",
                                             "os.setpgid(child(), resident)", "os.setpgid(0, 0)", "os.listdir('..')"});
        }
        for (const auto& attempt : attempts) {
            CAPTURE(attempt);
            CHECK(home.refuses(attempt));
        }
    });
}

TEST_CASE("a program can signal itself and its children") {
    with_each_isolation([](const sandbox::Settings& settings) {
        Residence home(settings);
        CHECK(home.allows("os.kill(child(), signal.SIGTERM); assert os.wait()[1] == signal.SIGTERM"));
        CHECK(home.run("os.kill(os.getpid(), signal.SIGTERM)").signal == SIGTERM);
        CHECK(home.run("os.abort()").signal == SIGABRT);
    });
}

TEST_CASE("a resident outlasts a run that is stopped, and no signal changes it") {
    with_each_isolation([](const sandbox::Settings& settings) {
        Residence home(settings);
        home.request.limits.output = 1000;
        const auto first = home.resident();
        CHECK(home.run("os.write(1, bytes(2000)); time.sleep(20)").ending == sandbox::Ending::output_limit);
        home.run("os.kill(resident, signal.SIGINT)");
        CHECK(home.resident() == first);
    });
}

TEST_CASE("a resident that was killed or stopped is replaced") {
    with_each_isolation([](const sandbox::Settings& settings) {
        Residence home(settings);
        for (const std::string harm : {"os.kill(resident, 9)", "os.kill(resident, signal.SIGSTOP)", "child()"}) {
            CAPTURE(harm);
            home.run(harm);
            CHECK(home.allows("pass"));
        }
    });
}

TEST_CASE("a resident starts only after the plain starts that the request asks for") {
    Residence home(test::allowed_settings().front());
    home.request.plain_starts = 2;
    CHECK(home.run("pass").exit_code == started_by_itself);
    CHECK(home.run("pass").exit_code == started_by_itself);
    CHECK(home.allows("pass"));
}

TEST_CASE("a resident whose copies cannot confine themselves serves only in namespaces") {
    with_each_isolation([](const sandbox::Settings& settings) {
        Residence home(settings, "takes_no_orders.py");
        const auto scratch = home.box.open_scratch(home.request.limits.scratch);
        const bool serves = settings.isolation == Isolation::namespaces;
        CHECK(home.run("").exit_code == (serves ? 0 : started_by_itself));
        CHECK(fs::exists(scratch / "ran") == serves);
    });
}
