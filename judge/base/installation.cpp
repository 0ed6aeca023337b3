#include "judge/base/installation.hpp"

#include "judge/base/display.hpp"

#include <cstdlib>
#include <fmt/format.h>
#include <pwd.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace judge {
namespace {

namespace fs = std::filesystem;

// The program lies in <prefix>/bin, and the test programs one folder deeper.
const fs::path& prefix() {
    static const fs::path found = [] {
        const auto above = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
        return above.filename() == "tests" && !fs::exists(above / "share/judge") ? above.parent_path() : above;
    }();
    return found;
}

fs::path user_folder(const char* variable, const char* below_home) {
    if (const char* chosen = std::getenv(variable); chosen != nullptr && *chosen != '\0') {
        return fs::absolute(chosen) / "judge";
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && *home == '/') {
        return fs::path(home) / below_home / "judge";
    }
    const passwd* user = getpwuid(getuid());
    return fs::path(user != nullptr ? user->pw_dir : "/nonexistent") / below_home / "judge";
}

} // namespace

std::string version() {
    return JUDGE_VERSION;
}

std::string build_identity() {
    struct stat program{};
    stat("/proc/self/exe", &program);
    return fmt::format("{} {} {}.{}", version(), program.st_size, program.st_mtim.tv_sec, program.st_mtim.tv_nsec);
}

std::string machine_name() {
    utsname host{};
    uname(&host);
    return printable_line(host.nodename);
}

std::string processor_name() {
    utsname host{};
    uname(&host);
    return host.machine;
}

fs::path data_folder(const std::string& name) {
    return prefix() / "share/judge" / name;
}

fs::path supervisor_program() {
    return prefix() / "libexec/judge/supervisor";
}

fs::path resident_library() {
    return prefix() / "libexec/judge/resident.so";
}

fs::path cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache");
}

fs::path config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

} // namespace judge
