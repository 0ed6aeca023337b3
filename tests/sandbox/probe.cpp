// probe ACTION [ARGUMENT [ARGUMENT]]: does one thing that a sandbox has to measure or prevent. Every action is bounded,
// and aims only at what its arguments name. An attempt that is refused ends with status 1.

#include <csignal>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <map>
#include <sched.h>
#include <string>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace {

constexpr size_t mebibyte = 1 << 20;

const char* text = "";
long first = 0;
long second = 0;

void nap(long milliseconds) {
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
}

bool spin(long milliseconds) {
    for (const clock_t start = clock(); clock() - start < milliseconds * (CLOCKS_PER_SEC / 1000);) {
    }
    return true;
}

char* fill(long mebibytes, int sharing = MAP_PRIVATE) {
    const size_t size = mebibytes * mebibyte;
    return static_cast<char*>(
        memset(mmap(nullptr, size, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS, -1, 0), 1, size));
}

bool in_children(long count, void (*work)()) {
    for (long i = 0; i < count; ++i) {
        if (fork() == 0) {
            work();
            _exit(0);
        }
    }
    while (wait(nullptr) > 0) {
    }
    return true;
}

bool write_mebibytes(int file, long count) {
    const std::string block(mebibyte, 'x');
    while (count > 0 && write(file, block.data(), block.size()) > 0) {
        --count;
    }
    return count == 0;
}

long recurse(long depth) {
    volatile char frame[1000] = {};
    return depth == 0 ? 0 : recurse(depth - 1) + frame[depth % 1000];
}

bool copy_input() {
    static char buffer[1 << 16];
    for (ssize_t count = 0; (count = read(STDIN_FILENO, buffer, sizeof buffer)) > 0;) {
        fwrite(buffer, 1, count, stdout);
    }
    return true;
}

// With a second number, it first maps and unmaps the input that many times.
bool map_input() {
    const off_t size = lseek(STDIN_FILENO, 0, SEEK_END);
    long sum = 0;
    for (long round = 0; round <= second; ++round) {
        void* input = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
        for (off_t at = 0; at < size; at += 4096) {
            sum += static_cast<const volatile char*>(input)[at];
        }
        if (round < second) {
            munmap(input, size);
        }
    }
    nap(first);
    return sum != 0;
}

bool make_a_mess() {
    for (long depth = 0; depth < first; ++depth) {
        if (mkdir("closed", 0) < 0 || mkdir("deep", 0700) < 0 || chdir("deep") < 0) {
            return false;
        }
    }
    return true;
}

bool call_as_32_bit() {
    long result = -1;
#ifdef __x86_64__
    constexpr long getpid_on_i386 = 20;
    asm volatile("int $0x80" : "=a"(result) : "a"(getpid_on_i386) : "memory");
#endif
    return result > 0;
}

// No call here does anything with -1 for its arguments. Only a filter answers ENOSYS, or success for a bad descriptor.
bool reach_a_call_of_the_supervisor() {
    const auto reaches = [](long number, long argument_1, long argument_2) {
        return syscall(number, argument_1, argument_2, -1L, -1L, -1L) >= 0 || errno != ENOSYS;
    };
    bool reached = reaches(SYS_prctl, PR_SET_PDEATHSIG, -1) || fchmod(-1, 0) < 0 ||
                   syscall(SYS_utimensat, -1L, "", nullptr, 0L) < 0;
    reached = reached || syscall(SYS_sched_setaffinity, 0L, 8L, -1L) >= 0 || errno != EPERM;
    // The kernel would either refuse to make the program root, or do it.
    for (const long number : {SYS_setresgid, SYS_setresuid}) {
        reached = reached || syscall(number, 0L, 0L, 0L) < 0 || geteuid() == 0 || getegid() == 0;
    }
    for (const long number : {SYS_mount, SYS_mount_setattr, SYS_umount2, SYS_chroot, SYS_setgroups, SYS_setfsgid,
                              SYS_setfsuid, SYS_capset, SYS_seccomp, SYS_kcmp}) {
        reached = reached || reaches(number, -1, -1);
    }
    for (const unsigned long request : {SECCOMP_IOCTL_NOTIF_RECV, SECCOMP_IOCTL_NOTIF_SEND}) {
        // The kernel ignores the upper half of a request.
        reached = reached || reaches(SYS_ioctl, -1, static_cast<long>(request)) ||
                  reaches(SYS_ioctl, -1, static_cast<long>(request | 1UL << 40));
    }
    return reached;
}

// clang-format off
const std::map<std::string, bool (*)()>& actions() {
    static const std::map<std::string, bool (*)()> all{
    {"copy", copy_input},
    {"copy-and-count-processors", [] { cpu_set_t own; return copy_input() && sched_getaffinity(0, sizeof own, &own) == 0 && printf("%d", CPU_COUNT(&own)) > 0; }},
    {"exit", [] { exit(static_cast<int>(first)); return true; }},
    {"abort", [] { abort(); return true; }},
    {"print", [] { return write_mebibytes(STDOUT_FILENO, first); }},
    {"complain", [] { fputs("start", stderr); write_mebibytes(STDERR_FILENO, first); return fputs("end", stderr) >= 0; }},
    {"sleep", [] { nap(first); return true; }},
    {"spin", [] { return spin(first); }},
    {"spin-in-children", [] { return in_children(first, [] { spin(second); }); }},
    {"spin-unreaped", [] { signal(SIGCHLD, SIG_IGN); for (long i = 0; i < first; ++i) { in_children(1, [] { spin(second); }); } return true; }},
    {"fill", [] { fill(first); nap(second); return true; }},
    {"fill-in-children", [] { return in_children(first, [] { fill(second); nap(20'000); }); }},
    {"fill-then-fork", [] { fill(first); return in_children(second, [] { nap(200); }); }},
    {"fill-without-first-thread", [] { return in_children(2, [] { std::thread([] { fill(first); nap(20'000); }).detach(); syscall(SYS_exit, 0); }); }},
    {"fill-unmapped", [] { for (long i = 0; i < first / 4; ++i) { madvise(fill(4, MAP_SHARED), 4 * mebibyte, MADV_DONTNEED); } nap(second); return true; }},
    {"reserve", [] { return mmap(nullptr, first * mebibyte, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED; }},
    {"recurse", [] { return recurse(first * 1000) == 0; }},
    {"map-input", map_input},
    {"fork", [] { return in_children(first, [] { nap(20'000); }); }},
    {"linger", [] { if (fork() == 0) { setsid(); nap(20'000); } return true; }},
    {"write", [] { return write_mebibytes(creat(text, 0666), second); }},
    {"write-nameless", [] { for (long i = 0; i < first; ++i) { const int file = creat("f", 0666); unlink("f"); write_mebibytes(file, 1); } nap(20'000); return true; }},
    {"make-files", [] { for (long i = 0; i < first; ++i) { close(creat(std::to_string(i).c_str(), 0666)); } return true; }},
    {"make-a-mess", make_a_mess},
    {"exists", [] { return access(text, F_OK) == 0; }},
    {"read", [] { return open(text, O_RDONLY) >= 0; }},
    {"truncate", [] { return truncate(text, 0) == 0 || open(text, O_RDONLY | O_TRUNC) >= 0 || open(text, O_ACCMODE | O_TRUNC) >= 0; }},
    {"chmod", [] { return chmod(text, 0) == 0; }},
    {"signal", [] { return kill(static_cast<pid_t>(first), SIGTERM) == 0; }},
    {"limit", [] { const rlimit none{}; return prlimit(static_cast<pid_t>(first), RLIMIT_CORE, &none, nullptr) == 0; }},
    {"socket", [] { return socket(AF_INET, SOCK_STREAM, 0) >= 0 || socket(AF_UNIX, SOCK_DGRAM, 0) >= 0; }},
    {"unshare", [] { return unshare(CLONE_NEWUSER) == 0; }},
    {"supervise", reach_a_call_of_the_supervisor},
    {"32-bit", call_as_32_bit},
    {"descriptors", [] { for (int i = 3; i < 1024; ++i) { if (fcntl(i, F_GETFD) >= 0) { return true; } } return false; }},
    {"is-root", [] { return getuid() == 0 || geteuid() == 0 || getgid() == 0; }}};
    return all;
}
// clang-format on

} // namespace

int main(int argc, char** argv) {
    text = argc > 2 ? argv[2] : "";
    first = atol(text);
    second = argc > 3 ? atol(argv[3]) : 0;
    return actions().at(argv[1])() ? 0 : 1;
}
