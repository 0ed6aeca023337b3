#include "sandbox/delegation.hpp"

#include "sandbox/host_process.hpp"
#include "sandbox/kernel_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <linux/magic.h>
#include <sys/vfs.h>
#include <sys/xattr.h>

namespace sandbox {
namespace {

bool is_cgroup_v2(const std::string& path) {
    struct statfs status{};
    return statfs(path.c_str(), &status) == 0 && status.f_type == CGROUP2_SUPER_MAGIC;
}

std::string own_cgroup() {
    const auto memberships = "\n" + read_text("/proc/self/cgroup");
    const size_t line = memberships.find("\n0::");
    if (line == std::string::npos) {
        return "";
    }
    const size_t start = line + 4;
    return "/sys/fs/cgroup" + memberships.substr(start, memberships.find('\n', start) - start);
}

bool is_ours(const std::string& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && status.st_uid == geteuid();
}

// A user's manager owns all its groups, and leaves no mark on those that it has delegated, so it has to be asked.
bool user_manager_has_delegated(const std::string& group) {
    const auto unit = group.substr(group.rfind('/') + 1);
    const bool is_unit = unit.ends_with(".scope") || unit.ends_with(".service");
    return is_unit && words_of(read_text(group + "/cgroup.procs")).size() == 1 &&
           output_of_trusted("/usr/bin/systemctl", {"--user", "show", "--property=Delegate", "--", unit}) ==
               "Delegate=yes\n";
}

bool is_delegated(const std::string& group) {
    for (const char* mark : {"user.delegate", "trusted.delegate"}) {
        if (char value = 0; getxattr(group.c_str(), mark, &value, 1) == 1 && value == '1') {
            return true;
        }
    }
    // Where the group above is this user's too, it was delegated to whoever manages that one.
    return geteuid() != 0 && is_ours(group) && (!is_ours(group + "/..") || user_manager_has_delegated(group));
}

bool lists_both_controllers(const std::string& file) {
    const auto text = read_text(file);
    const auto names = words_of(text);
    return std::ranges::count(names, "memory") + std::ranges::count(names, "pids") == 2;
}

} // namespace

Delegation::Delegation() {
    const char* named = std::getenv("JUDGE_CGROUP");
    const auto own = own_cgroup();
    const std::string group = named != nullptr && *named != '\0' ? named : own;
    std::error_code ignored;
    if (!is_cgroup_v2(group)) {
        obstacle_ = group == own ? "the host does not run on cgroup v2" : group + " is not a cgroup v2";
    } else if ((named == nullptr || *named == '\0') && !is_delegated(group)) {
        obstacle_ = "no cgroup is delegated to the judge";
    } else {
        obstacle_ = claim(group, std::filesystem::equivalent(group, own, ignored));
    }
    if (!obstacle_.empty()) {
        release();
    }
}

Delegation::~Delegation() {
    release();
}

std::string Delegation::claim(const std::string& group, bool is_own) {
    if (!lists_both_controllers(group + "/cgroup.controllers")) {
        return group + " lacks the memory or the pids controller";
    }
    // A group that passes controllers on may hold no process itself.
    if (words_of(read_text(group + "/cgroup.procs")).size() > (is_own ? 1 : 0)) {
        return "other processes live in " + group;
    }
    cgroup_ = group;
    if (is_own) {
        own_leaf_ = group + "/judge-" + std::to_string(getpid());
        if (mkdir(own_leaf_.c_str(), 0755) < 0 || write_text(own_leaf_ + "/cgroup.procs", "0") < 0) {
            return "the judge may not make groups in " + group;
        }
    }
    if (!lists_both_controllers(group + "/cgroup.subtree_control")) {
        if (write_text(group + "/cgroup.subtree_control", "+memory +pids") < 0) {
            return "the judge may not enable controllers in " + group;
        }
        enabled_controllers_ = true;
    }
    return "";
}

void Delegation::release() {
    // A group that is not our own may serve other judges, so its controllers stay on.
    if (!own_leaf_.empty()) {
        if (enabled_controllers_) {
            write_text(cgroup_ + "/cgroup.subtree_control", "-memory -pids");
        }
        write_text(cgroup_ + "/cgroup.procs", "0");
        rmdir(own_leaf_.c_str());
    }
    own_leaf_.clear();
    cgroup_.clear();
}

} // namespace sandbox
