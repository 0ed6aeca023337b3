#include "sandbox/sandbox.hpp"

#include "sandbox/host_process.hpp"
#include "sandbox/shortage.hpp"

#include <array>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace sandbox {
namespace {

void reap(pid_t process) {
    while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) {
    }
}

} // namespace

Descriptor input_file(std::string_view content) {
    Descriptor file(checked(memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make an input file"));
    write_all(file.get(), content, "fill an input file");
    checked(fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL),
            "seal an input file");
    checked(lseek(file.get(), 0, SEEK_SET), "rewind an input file");
    return file;
}

Descriptor output_file() {
    return Descriptor(checked(memfd_create("output", MFD_CLOEXEC), "make an output file"));
}

std::string_view name_of(Isolation isolation) {
    return isolation == Isolation::namespaces ? "namespaces" : isolation == Isolation::landlock ? "landlock" : "none";
}

Sandbox::Sandbox(const std::filesystem::path& supervisor, const Settings& settings) {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair");
    socket_ = Descriptor(ends[0]);
    supervisor_ = start_supervisor(supervisor, Descriptor(ends[1]).get());
    try {
        send_message(socket_.get(), Topic::settings, encode(settings));
        await_answer();
    } catch (...) {
        socket_.close();
        reap(supervisor_);
        throw;
    }
}

Sandbox::~Sandbox() {
    scratch_.close();
    socket_.close();
    reap(supervisor_);
}

Message Sandbox::await_answer() {
    busy_ = true;
    auto answer = receive_message(socket_.get());
    if (!answer) {
        throw std::runtime_error("the sandbox's supervisor ended unexpectedly");
    }
    if (answer->topic == Topic::failure) {
        throw std::runtime_error(answer->body);
    }
    if (answer->topic == Topic::shortage) {
        throw Shortage(answer->body);
    }
    busy_ = answer->topic != Topic::done;
    return std::move(*answer);
}

std::filesystem::path Sandbox::open_scratch(uint64_t size) {
    busy_ = true;
    scratch_.close();
    send_message(socket_.get(), Topic::scratch, encode(size));
    auto answer = await_answer();
    // The kernel drops a descriptor that the receiver has no room for.
    if (answer.descriptors.empty()) {
        busy_ = true;
        throw std::system_error(EMFILE, std::generic_category(), "cannot open a sandbox's folder");
    }
    scratch_ = std::move(answer.descriptors.front());
    return "/proc/self/fd/" + std::to_string(scratch_.get()) + "/.";
}

Outcome Sandbox::run(const Request& request, int input, int output) {
    start(request, input, output);
    return wait();
}

void Sandbox::start(const Request& request, int input, int output) {
    busy_ = true;
    send_message(socket_.get(), Topic::run, encode(request), {input, output});
}

bool Sandbox::is_idle() {
    send_message(socket_.get(), Topic::probe);
    // An outcome that was already on its way stays there for wait.
    Topic next = Topic::done;
    while (recv(socket_.get(), &next, sizeof next, MSG_PEEK) < 0 && errno == EINTR) {
    }
    return (next == Topic::idle || next == Topic::busy) && await_answer().topic == Topic::idle;
}

void Sandbox::keep_on(unsigned processor) {
    send_message(socket_.get(), Topic::move, encode(processor));
}

void Sandbox::stop() {
    send_message(socket_.get(), Topic::stop);
}

Outcome Sandbox::wait() {
    return decode<Outcome>(await_answer().body);
}

} // namespace sandbox
