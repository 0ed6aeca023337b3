#include "judge/runtime/checkup.hpp"

#include "judge/base/parallel.hpp"
#include "judge/runtime/builder.hpp"
#include "sandbox/host_kernel.hpp"
#include "sandbox/kernel_files.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr auto unavailable = "unavailable";

bool setting_is(const std::string& name, std::string_view value) {
    return sandbox::read_text("/proc/sys/" + name) == std::string(value) + "\n";
}

std::string how_to_get_namespaces() {
    if (setting_is("kernel/apparmor_restrict_unprivileged_userns", "1")) {
        return "give the judge an AppArmor profile with `userns,`, or run `sysctl "
               "kernel.apparmor_restrict_unprivileged_userns=0`.";
    }
    if (setting_is("kernel/unprivileged_userns_clone", "0")) {
        return "run `sysctl kernel.unprivileged_userns_clone=1`.";
    }
    if (setting_is("user/max_user_namespaces", "0")) {
        return "run `sysctl user.max_user_namespaces=15000`.";
    }
    return "allow user namespaces. In Docker that takes `--security-opt seccomp=unconfined --security-opt "
           "apparmor=unconfined --security-opt systempaths=unconfined`, which weakens the container itself.";
}

Finding describe_landlock(const SandboxPool::Choice& choice) {
    const int abi = sandbox::landlock_abi();
    Finding finding{
        "landlock",
        fmt::format("Landlock (ABI {}) and seccomp. It gives up:", abi),
        {"Programs can learn the names, sizes and times of files that they guess, but not their content.",
         "Scratch space and the number of processes are watched, so a program can pass those limits briefly.",
         "Programs cannot write in /tmp or /dev/shm, only in $TMPDIR."}};
    if (!choice.namespaces_obstacle.empty()) {
        finding.description.insert(0, fmt::format("Namespaces are refused ({}).\n", choice.namespaces_obstacle));
        finding.remedy = how_to_get_namespaces();
    }
    return finding;
}

Finding describe_isolation(const SandboxPool::Choice& choice) {
    switch (choice.settings.isolation) {
    case sandbox::Isolation::namespaces:
        return {"namespaces", "User, mount, PID, network, IPC and UTS namespaces, and seccomp."};
    case sandbox::Isolation::landlock:
        return describe_landlock(choice);
    default:
        return {"none",
                "Only the limits hold. It gives up:",
                {"Programs can read the answers, change your files and use the network."},
                "leave out --isolation none."};
    }
}

Finding describe_accounting(const SandboxPool::Choice& choice) {
    if (!choice.settings.cgroup.empty()) {
        return {"cgroup", "The kernel counts and caps each run, in a group below " + choice.settings.cgroup + "."};
    }
    if (sandbox::is_like_gvisor()) {
        return {"watching",
                "This kernel, like gVisor, overstates how much memory a program uses. It gives up:",
                {"A program is stopped only 256 MB past its memory limit."},
                "judge on a Linux kernel."};
    }
    return {
        "watching",
        fmt::format("Each run's processes are sampled, as {}. It gives up:", choice.cgroup_obstacle),
        {"A program can pass its memory limit for some milliseconds before it is stopped; the verdict is still right.",
         "Shared memory that no process maps, and children that are too brief to be seen, can go uncounted."},
        "on a host with cgroup v2, start it as `systemd-run --user --scope -p Delegate=yes judge ...`."};
}

void check_memory_checker(Runtime& runtime, LanguageFinding& finding) {
    const auto& toolchain = runtime.variant_toolchain(*finding.language->memory_checked);
    try {
        require_working(runtime, toolchain);
        finding.memory_check = finding.status;
    } catch (const std::runtime_error& error) {
        finding.memory_check = toolchain.missing.empty() ? "broken" : "missing";
        finding.message = error.what();
    }
}

LanguageFinding check_language(Runtime& runtime, const Language& language, bool can_run) {
    const auto& toolchain = runtime.toolchain(language);
    LanguageFinding finding{&language, "untested"};
    if (!can_run && toolchain.missing.empty()) {
        return finding;
    }
    try {
        require_working(runtime, toolchain);
        finding.version = toolchain_version(runtime, toolchain);
        finding.status = language.self_test ? "ok" : "untested";
        if (language.memory_checked) {
            check_memory_checker(runtime, finding);
        }
    } catch (const std::runtime_error& error) {
        finding.status = toolchain.missing.empty() ? "broken" : "missing";
        finding.message = error.what();
        if (toolchain.missing.empty()) {
            finding.message +=
                fmt::format("\nReinstall it{}, or mend {}.",
                            language.install.empty() ? "" : " (" + language.install + ")", language.file.string());
        }
    }
    return finding;
}

} // namespace

bool Checkup::is_healthy() const {
    return isolation.state != unavailable && std::ranges::none_of(languages, [](const LanguageFinding& finding) {
               return !finding.language->is_optional &&
                      (finding.status == "broken" || finding.memory_check == "broken");
           });
}

Checkup check_host(Runtime& runtime, size_t jobs) {
    Checkup checkup{.cache_is_writable = !runtime.cache().is_temporary()};
    try {
        checkup.isolation = describe_isolation(runtime.sandboxes().choice());
        checkup.accounting = describe_accounting(runtime.sandboxes().choice());
    } catch (const std::runtime_error& error) {
        checkup.isolation = {
            unavailable,
            error.what(),
            {},
            how_to_get_namespaces() +
                "\nOr boot Linux 5.13 or later with Landlock. For programs that you trust, pass --isolation none."};
        checkup.accounting = {unavailable, "No program can run."};
    }
    const auto& languages = runtime.languages().all();
    checkup.languages.resize(languages.size());
    parallel_for(languages.size(), jobs, [&](size_t i) {
        checkup.languages[i] = check_language(runtime, languages[i], checkup.isolation.state != unavailable);
    });
    return checkup;
}

} // namespace judge
