#include "sandbox/host_process.hpp"

#include "sandbox/kernel_files.hpp"

#include <sys/syscall.h>

#define BOOST_PROCESS_USE_STD_FS
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
namespace process = boost::process;
#endif

namespace sandbox {
namespace {

// Runs between fork and exec. The other descriptors are only marked, as Boost reports a failed exec through one.
void keep_only(int kept, int as) {
    constexpr unsigned close_on_exec = 1U << 2;
    const int copy = fcntl(kept, F_DUPFD, 3);
    const int null = open("/dev/null", O_RDWR);
    for (int standard = 0; standard < 3; ++standard) {
        dup2(standard == as ? copy : null, standard);
    }
    if (syscall(SYS_close_range, 3, ~0U, close_on_exec) < 0) {
        for (long number = 3, end = sysconf(_SC_OPEN_MAX); number < end; ++number) {
            fcntl(static_cast<int>(number), F_SETFD, FD_CLOEXEC);
        }
    }
}

} // namespace

pid_t start_supervisor(const std::filesystem::path& program, int socket) {
    const auto detach = [socket](auto& /*executor*/) {
        // In a session of its own it survives Ctrl-C, and cleans up when the socket closes.
        setsid();
        keep_only(socket, STDIN_FILENO);
    };
    try {
        process::environment nothing;
        process::child child(process::exe = program.string(), nothing, process::extend::on_exec_setup = detach);
        child.detach();
        return child.id();
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot start " + program.string());
    }
}

std::string output_of_trusted(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
    Pipe output;
    const auto redirect = [&](auto& /*executor*/) { keep_only(output.write_end.get(), STDOUT_FILENO); };
    try {
        process::child child(process::exe = program.string(), process::args = arguments,
                             process::extend::on_exec_setup = redirect);
        output.write_end.close();
        std::string text;
        for (char byte = 0; read(output.read_end.get(), &byte, 1) == 1;) {
            text += byte;
        }
        child.wait();
        return child.exit_code() == 0 ? text : "";
    } catch (const std::system_error&) {
        return "";
    }
}

} // namespace sandbox
