#include "tests/hosts/host.hpp"

#include "judge/base/text.hpp"
#include "sandbox/kernel_files.hpp"
#include "tests/support/kernel.hpp"

#include <grp.h>
#include <sched.h>
#include <seccomp.h>

namespace test {
namespace {

namespace fs = std::filesystem;

constexpr uid_t ordinary_user = 54321;

std::string kind() {
    const char* name = std::getenv("JUDGE_TEST_HOST");
    return name != nullptr ? name : "user";
}

void refuse_namespaces() {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    for (const scmp_datum_t flag : {CLONE_NEWUSER, CLONE_NEWNS, CLONE_NEWPID, CLONE_NEWNET}) {
        const scmp_arg_cmp has_flag{0, SCMP_CMP_MASKED_EQ, flag, flag};
        seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(clone), 1, &has_flag);
    }
    for (const int call : {SCMP_SYS(unshare), SCMP_SYS(setns), SCMP_SYS(mount), SCMP_SYS(kcmp)}) {
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), call, 0);
    }
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0);
    if (seccomp_load(filter) < 0) {
        _exit(126);
    }
    seccomp_release(filter);
}

[[noreturn]] void give_up(const std::string& reason) {
    say_skipped("the host '" + kind() + "': " + reason);
    std::exit(0);
}

} // namespace

Host& Host::get() {
    static Host host;
    static const bool is_possible = [] {
        if (host.is_root_ && geteuid() != 0) {
            give_up("the tests do not run as root");
        }
        if (host.has_namespaces_ && !kernel_offers_namespaces(host.launch())) {
            give_up("this machine refuses user namespaces");
        }
        if (!host.has_namespaces_ && !kernel_offers_landlock()) {
            give_up("this kernel has no Landlock");
        }
        return true;
    }();
    REQUIRE(is_possible);
    return host;
}

Host::Host() : is_root_(kind().starts_with("root")), has_namespaces_(!kind().ends_with("-without-namespaces")) {
    // The build may lie in a folder that an ordinary user cannot enter.
    const auto build = judge_program().parent_path().parent_path();
    for (const auto* part : {"bin", "libexec", "share"}) {
        fs::create_directories(folder() / "installed" / part);
        fs::copy(build / part, folder() / "installed" / part, fs::copy_options::recursive);
    }
    for (const auto& entry : fs::recursive_directory_iterator(folder())) {
        fs::permissions(entry, static_cast<fs::perms>(0755));
    }
    fs::permissions(folder(), fs::perms::all);
}

fs::path Host::write(const fs::path& name, std::string_view content) {
    auto file = folder_.write(name, content);
    for (auto part = name; !part.empty(); part = part.parent_path()) {
        fs::permissions(folder() / part, fs::perms::all);
    }
    return file;
}

Launch Host::launch() const {
    const auto prepare = [this] {
        // What the judge shares with a sandbox must not depend on a friendly umask.
        umask(077);
        if (!is_root_ && geteuid() == 0 &&
            (setgroups(0, nullptr) < 0 || setgid(ordinary_user) < 0 || setuid(ordinary_user) < 0)) {
            _exit(126);
        }
        if (!has_namespaces_) {
            refuse_namespaces();
        }
    };
    const auto home = folder().string();
    return {folder(),
            {"HOME=" + home, "XDG_CACHE_HOME=" + home + "/cache", "XDG_CONFIG_HOME=" + home + "/config",
             "USERS_SECRET=hidden"},
            prepare};
}

std::vector<std::string> Host::command(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), folder() / "installed/bin/judge");
    return arguments;
}

Finished Host::judge(const std::vector<std::string>& arguments) const {
    return Process(command(arguments), launch()).wait();
}

judge::Json Host::run(const std::string& problem, const std::string& name, std::string_view source,
                      std::vector<std::string> options) {
    options.insert(options.begin(), {"run", problem, write("submissions/" + name, source), "--format", "json"});
    return judge(options).json();
}

pid_t find_process(const std::string& word) {
    for (const auto& entry : judge::list_folder("/proc")) {
        const auto id = static_cast<pid_t>(sandbox::leading_number(entry.filename().native()));
        if (id > 0 && judge::contains(sandbox::read_text(entry / "cmdline"), word)) {
            return id;
        }
    }
    return 0;
}

} // namespace test
