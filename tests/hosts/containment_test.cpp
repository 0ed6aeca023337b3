#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "sandbox/kernel_files.hpp"
#include "tests/hosts/host.hpp"

#include <arpa/inet.h>
#include <csignal>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/un.h>

using namespace judge;
using test::Host;
using test::mentions;

namespace {

// Runs its input as Python, and says whether the system let it.
constexpr auto daredevil = R"(
import ctypes, os, resource, signal, socket, sys, time
def call(name, *arguments):
    if getattr(ctypes.CDLL(None), name)(*arguments) < 0:
        raise OSError
try:
    exec(sys.stdin.read())
    print("allowed")
except OSError:
    print("refused")
)";

// Makes each attempt a test of its own, in order, and gives their results.
std::vector<Json> attempt(const std::vector<std::string>& attempts, const std::string& expected,
                          std::vector<std::string> options = {}) {
    const auto as_case = [&](const std::string& code) { return Json::object({{"input", code}, {"output", expected}}); };
    auto& host = Host::get();
    host.write("problems/dare.yaml", "title: Dare\nlimits: {time: 10s, memory: 128MB}\nexamples: " +
                                         Json::array(attempts, as_case).compact());
    options.insert(options.end(), {"--jobs", "1", "--no-cache"});
    const auto result = host.run("dare", "dare.py", daredevil, options);
    INFO(result["message"].text());
    REQUIRE(result["tests"].items().size() == attempts.size());
    return result["tests"].items();
}

void check_all(const std::vector<std::string>& attempts, const std::string& expected,
               const std::vector<std::string>& options = {}) {
    for (const auto& result : attempt(attempts, expected, options)) {
        INFO(result["details"].text());
        CHECK(result["verdict"].text() == "AC");
    }
}

// Without the sandbox the same attempts work, so it is the sandbox that refuses them.
void check_that_only_the_sandbox_refuses(const std::vector<std::string>& attempts) {
    check_all(attempts, "refused");
    check_all(attempts, "allowed", {"--isolation", "none"});
}

template <typename Address>
sandbox::Descriptor listen_on(int family, int type, Address& address, socklen_t size = sizeof(Address)) {
    sandbox::Descriptor listener(socket(family, type | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    REQUIRE(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size) == 0);
    listen(listener.get(), 4);
    getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
    return listener;
}

// Seconds for `sleep`, in digits that no other test program's command lines hold.
std::string marked_seconds(int seconds) {
    return fmt::format("{}.0{:07}", seconds, getpid());
}

// The child of `ancestor` that `process` descends from.
uint64_t forebear_below(uint64_t ancestor, uint64_t process) {
    const auto parent = sandbox::number_after(sandbox::read_text(fmt::format("/proc/{}/status", process)), "PPid:");
    REQUIRE(parent > 1);
    return parent == ancestor ? process : forebear_below(ancestor, parent);
}

} // namespace

TEST_CASE("a program cannot read answers, references, the cache, other submissions or the user's things") {
    auto& host = Host::get();
    std::vector<std::string> attempts;
    for (const auto& file : {host.write("reference/other.cpp", "x"), host.write("submissions/other.py", "x"),
                             host.write("diary.txt", "x"), host.folder() / "problems/dare.yaml"}) {
        attempts.push_back(fmt::format("open('{}').read()", file.string()));
        attempts.push_back(fmt::format("os.symlink('{}', 'link'); open('link').read()", file.string()));
    }
    attempts.push_back(fmt::format("os.listdir('{}')", host.folder().string()));
    check_that_only_the_sandbox_refuses(attempts);
    check_all({fmt::format("os.listdir('{}/cache/judge/1')", host.folder().string()),
               fmt::format("open(f'/proc/{{os.getppid()}}/root{}/diary.txt')", host.folder().string()),
               "open(f'/proc/{os.getppid()}/environ')", "os.listdir(f'/proc/{os.getppid()}/fd')",
               "os.stat(os.environ.get('USERS_SECRET') and '.' or 'absent')", "os.fstat(3)"},
              "refused");
}

TEST_CASE("a compiler cannot read them either") {
    auto& host = Host::get();
    host.write("problems/one.yaml", "title: One\nexamples: [{output: 1}]\n");
    const auto secret = host.write("secret.h", "int main(void) { return 0; } /* the answer */").string();
    for (const auto& source :
         {"#include \"" + secret + "\"\n", "__asm__(\".incbin \\\"" + secret + "\\\"\");\nint main(void) {}\n"}) {
        CHECK(host.run("one", "thief.c", source)["verdict"].text() == "CE");
        CHECK(host.run("one", "thief.c", source + "//\n", {"--isolation", "none"})["verdict"].text() == "WA");
    }
}

TEST_CASE("a program cannot write outside its folder") {
    auto& host = Host::get();
    const auto file = host.write("outside/file", "intact").string();
    const auto modified = fs::last_write_time(file);
    attempt({fmt::format("os.chmod('{}', 0)", file), fmt::format("os.utime('{}', (0, 0))", file)}, "");
    CHECK(fs::status(file).permissions() == fs::perms::all);
    CHECK((fs::last_write_time(file) == modified));
    check_all({"open('../program/dare.py', 'a')", "open('../support/new', 'w')",
               "os.write(os.open('/dev/stdin', os.O_WRONLY), b'x')", fmt::format("os.link('{}', 'link')", file)},
              "refused");
    std::vector<std::string> attempts;
    for (const auto* code :
         {"open('{0}', 'a').write('x')", "os.truncate('{0}', 0)", "os.open('{0}', os.O_RDONLY | os.O_TRUNC)",
          "open('{0}-new', 'w')", "os.mkdir('{0}-folder')", "os.rename('{0}', '{0}-moved')"}) {
        attempts.push_back(replace_all(code, "{0}", file));
    }
    check_that_only_the_sandbox_refuses(attempts);
}

TEST_CASE("a program cannot reach a listener") {
    auto& host = Host::get();
    sockaddr_in tcp{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto udp = tcp;
    sockaddr_un named{AF_UNIX};
    auto abstract = named;
    auto datagram = named;
    const auto path = (host.folder() / "socket").string();
    const auto word = random_word();
    path.copy(named.sun_path, sizeof named.sun_path - 1);
    (path + "-datagram").copy(datagram.sun_path, sizeof named.sun_path - 1);
    word.copy(abstract.sun_path + 1, word.size());
    const std::array listeners{
        listen_on(AF_INET, SOCK_STREAM, tcp), listen_on(AF_INET, SOCK_DGRAM, udp),
        listen_on(AF_UNIX, SOCK_STREAM, named), listen_on(AF_UNIX, SOCK_DGRAM, datagram),
        listen_on(AF_UNIX, SOCK_STREAM, abstract, static_cast<socklen_t>(sizeof(sa_family_t) + 1 + word.size()))};
    fs::permissions(path, fs::perms::all);
    fs::permissions(path + "-datagram", fs::perms::all);
    check_that_only_the_sandbox_refuses(
        {fmt::format("socket.socket().connect(('127.0.0.1', {}))", ntohs(tcp.sin_port)),
         fmt::format("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))", ntohs(udp.sin_port)),
         fmt::format("socket.socket(socket.AF_UNIX).connect('{}')", path),
         fmt::format("socket.socket(socket.AF_UNIX).connect('\\x00{}')", word),
         fmt::format("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '{}-datagram')", path)});
}

TEST_CASE("a program cannot signal or trace another process, nor its supervisor") {
    const test::Process other({"sleep", "600"}, Host::get().launch());
    check_all({fmt::format("os.kill({}, signal.SIGTERM)", other.id()),
               fmt::format("call('ptrace', 0x4206, {}, 0, 0)", other.id()),
               fmt::format("open('/proc/{}/mem', 'rb')", other.id()),
               fmt::format("os.setpriority(os.PRIO_PROCESS, {}, 19)", other.id()),
               "resource.prlimit(os.getppid(), resource.RLIMIT_NOFILE, (0, 0))",
               "call('ptrace', 0x4206, os.getppid(), 0, 0)",
               // Process 1 of a namespace ignores these without an error; either way the next test must still run.
               "os.kill(os.getppid(), signal.SIGSTOP); os.kill(os.getppid(), signal.SIGKILL); raise OSError",
               "raise OSError"},
              "refused");
    CHECK(contains(sandbox::read_text(fmt::format("/proc/{}/stat", other.id())), ") S "));
}

TEST_CASE("a program leaves nothing for the next, and does not outlive its run") {
    const auto word = marked_seconds(20);
    check_all(
        {"open('left', 'w'); open(os.environ['TMPDIR'] + '/too', 'w'); sys.left = os.environ['LEFT'] = 'x'; "
         "os.umask(0o777)",
         fmt::format("os.fork() or os.execv('/bin/sleep', ['sleep', '{}']); time.sleep(0.1)", word),
         "assert os.listdir() == [] and not hasattr(sys, 'left') and 'LEFT' not in os.environ and os.umask(0) == 0o22"},
        "allowed");
    CHECK(test::find_process(word) == 0);
    check_all({"call('shmctl', 0, 3, ctypes.create_string_buffer(200))", "os.memfd_create('x')"}, "refused");
}

TEST_CASE("a program cannot exhaust the disk, the processes or the memory") {
    const auto results = attempt(
        {"for i in range(100): open(str(i), 'wb').write(bytes(1 << 20))",
         "for i in range(200): os.posix_spawn('/bin/sleep', ['sleep', '20'], {}) if i < 130 else time.sleep(0.1)",
         "os.fork(); os.fork(); block = b'x' * (50 << 20); time.sleep(20)"},
        "");
    CHECK(results[0]["verdict"].text() == "OLE");
    CHECK_THAT(results[1]["message"].text(), mentions("processes"));
    CHECK(results[2]["verdict"].text() == "MLE");
}

TEST_CASE("forged driver messages earn nothing") {
    auto& host = Host::get();
    host.write("problems/twice.yaml", "title: T\nfunctions: {f: {params: {n: int}, returns: int}}\n"
                                      "tests:\n  - calls: |\n      >>> f(1)\n      918273645\n");
    const std::string forger = "import os\ncalls = open('/dev/stdin').read()\nmarker = calls.split()[0]\n"
                               "def say(record): os.write(1, f'\\n{marker} {record}\\n'.encode())\nsay('ready')\n";
    for (const auto* forgery :
         {"say('accepted')", "say('value x' + b'918273645'.hex())", "say('value l99999999')", "say('missing 7 s')",
          "say('value i918273645' if '918273645' in calls else 'value n')"}) {
        const auto result = host.run("twice", "forger.py", forger + forgery + "\nos._exit(0)\n");
        INFO(forgery << ": " << result["message"].text());
        CHECK(result["score"].number() == 0);
    }
}

TEST_CASE("a judge that is interrupted or killed leaves nothing behind") {
    const int signal = GENERATE(SIGINT, SIGKILL);
    auto& host = Host::get();
    host.write("problems/wait.yaml", "title: Wait\nlimits: {time: 20s}\nexamples: [{output: done}]\n");
    const auto word = marked_seconds(50);
    const auto source = host.write(
        "submissions/wait.py", fmt::format("import os\nos.fork()\nos.execv('/bin/sleep', ['sleep', '{}'])\n", word));
    const auto mounts = sandbox::read_text("/proc/self/mounts");
    test::Process running(host.command({"run", "wait", source}), host.launch());
    pid_t program = 0;
    REQUIRE(test::eventually([&] { return (program = test::find_process(word)) != 0; }));

    const auto status = sandbox::read_text(fmt::format("/proc/{}/status", program));
    CHECK(sandbox::number_after(status, "Uid:") != 0);
    // The supervisor cleans up after the judge has gone. It is not the parent if the process found is the forked one.
    const auto supervisor = fmt::format("/proc/{}/cmdline", forebear_below(running.id(), program));
    const auto scratch = fs::read_symlink(fmt::format("/proc/{}/cwd", program));
    kill(running.id(), signal);
    CHECK(running.wait().status == 128 + signal);
    CHECK(test::eventually([&] { return sandbox::read_text(supervisor).empty(); }));
    CHECK(test::find_process(word) == 0);
    CHECK_FALSE(fs::exists(scratch.parent_path()));
    CHECK(sandbox::read_text("/proc/self/mounts") == mounts);
    CHECK(host.run("wait", "done.py", "print('done')")["verdict"].text() == "AC");
}
