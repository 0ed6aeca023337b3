#include "sandbox/kernel_files.hpp"
#include "sandbox/supervisor/enclosure.hpp"
#include "sandbox/supervisor/mounts.hpp"

#include <csignal>
#include <filesystem>
#include <map>
#include <sched.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <sys/wait.h>

namespace sandbox {
namespace {

namespace fs = std::filesystem;

constexpr uid_t ordinary_inner_id = 1000;
constexpr const char* inner_scratch = "/sandbox/work";

// Maps every id that exists here to itself, so that root can still read what it could before.
std::string identity_map(const std::string& own_map) {
    const auto numbers = words_of(own_map);
    std::string map;
    for (size_t i = 0; i + 2 < numbers.size(); i += 3) {
        map.append(numbers[i]).append(" ").append(numbers[i]).append(" ").append(numbers[i + 2]).append("\n");
    }
    return map;
}

void write_id_maps(pid_t child, const Identity& identity) {
    const auto process = "/proc/" + std::to_string(child);
    if (!identity.is_borrowed) {
        checked(write_text(process + "/setgroups", "deny"), "set up a user namespace");
    }
    for (const auto& [file, id] : {std::pair{"/uid_map", identity.user}, std::pair{"/gid_map", identity.group}}) {
        const auto map = identity.is_borrowed ? identity_map(read_text(std::string("/proc/self") + file))
                                              : std::to_string(ordinary_inner_id) + " " + std::to_string(id) + " 1";
        checked(write_text(process + file, map), "map ids into a user namespace");
    }
}

void continue_in_new_namespaces(const Identity& identity) {
    constexpr long flags = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS;
    Pipe mapped;
    const auto child = static_cast<pid_t>(syscall(SYS_clone, flags | SIGCHLD, 0, 0, 0, 0));
    // That is how a host refuses them through user.max_user_namespaces, and no shortage.
    if (child < 0 && errno == ENOSPC) {
        throw std::runtime_error("cannot make namespaces: " + std::generic_category().message(ENOSPC));
    }
    if (checked(child, "make namespaces") != 0) {
        write_id_maps(child, identity);
        write_all(mapped.write_end.get(), "!", "start the supervisor");
        close(STDIN_FILENO);
        waitpid(child, nullptr, 0);
        _exit(0);
    }
    mapped.write_end.close();
    if (char go = 0; read(mapped.read_end.get(), &go, 1) != 1) {
        _exit(1);
    }
}

// Before Linux 5.14, RLIMIT_NPROC counts a user's processes in all user namespaces together.
bool counts_processes_by_namespace() {
    utsname system{};
    uname(&system);
    const std::string_view release = system.release;
    return leading_number(release) * 1000 + leading_number(release.substr(release.find('.') + 1)) >= 5014;
}

class Namespaces final : public Enclosure {
public:
    Namespaces(const Settings& settings, const Identity& identity)
        : identity_(identity), root_(fs::exists("/sys") ? "/sys" : "/mnt") {
        checked(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make mounts private");
        sethostname("judge", 5);
        // The supervisor keeps its view of the host, to find shares in. The new root covers a folder it never needs.
        mount_new("proc", "/proc", 0, "");
        mount_new("tmpfs", root_, 0, "mode=755,size=1m");
        for (const auto& path : settings.readable) {
            show_read_only(path, root_);
        }
        add_devices();
        fs::create_directories(root_ + "/proc");
        mount_new("proc", root_ + "/proc", MS_RDONLY | MS_NOEXEC, "hidepid=2");
        fs::create_directories(root_ + inner_scratch);
        // A toolchain below /tmp has made a real folder there; TMPDIR still leads to the scratch folder.
        std::error_code ignored;
        fs::create_symlink(inner_scratch, root_ + "/tmp", ignored);
        set_writable(root_, false);
        last_pid_ = Descriptor(open("/proc/sys/kernel/ns_last_pid", O_WRONLY | O_CLOEXEC));
    }

    void renew_scratch(uint64_t size) override {
        // Programs cannot set times, so a folder that still has ours was never written to.
        if (struct stat status{};
            size == scratch_size_ && fstat(scratch_.get(), &status) == 0 && status.st_mtime == 0) {
            return;
        }
        const auto folder = root_ + inner_scratch;
        if (scratch_) {
            scratch_.close();
            unmount(folder);
        }
        mount_new("tmpfs", folder, MS_NOATIME,
                  "mode=700,size=" + std::to_string(size) + ",nr_inodes=" + std::to_string(most_scratch_files) +
                      ",uid=" + std::to_string(identity_.user) + ",gid=" + std::to_string(identity_.group));
        scratch_ =
            Descriptor(checked(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open the scratch folder"));
        scratch_size_ = size;
        const std::array<timespec, 2> epoch{};
        checked(futimens(scratch_.get(), epoch.data()), "mark the scratch folder");
    }

    [[nodiscard]] int scratch() const override { return scratch_.get(); }
    [[nodiscard]] std::string scratch_path() const override { return inner_scratch; }

    [[nodiscard]] ScratchUse scratch_use(const std::vector<pid_t>& /*processes*/) const override {
        struct statvfs status{};
        checked(fstatvfs(scratch_.get(), &status), "measure the scratch folder");
        return {(status.f_blocks - status.f_bfree) * status.f_frsize, status.f_files - status.f_ffree};
    }

    void prepare(const std::vector<Share>& shares) override {
        std::map<std::string, std::string> wanted;
        for (const auto& share : shares) {
            wanted[share.name] = identify_share(share);
        }
        for (const auto& [name, identity] : mounted_) {
            if (!wanted.contains(name) || wanted[name] != identity) {
                unmount(mount_point(name));
            }
        }
        for (const auto& share : shares) {
            if (mounted_[share.name] != wanted[share.name]) {
                mount_share(share);
            }
        }
        mounted_ = std::move(wanted);
        // Process ids start anew, so they tell nothing of earlier runs.
        [[maybe_unused]] const ssize_t ignored = pwrite(last_pid_.get(), "1", 1, 0);
    }

    [[nodiscard]] uint64_t process_allowance(uint64_t threads) const override {
        static const bool counted_apart = counts_processes_by_namespace();
        return counted_apart || identity_.is_unique ? threads : host_wide_allowance(threads);
    }

    [[nodiscard]] bool enter(Role /*role*/) const override {
        return chroot(root_.c_str()) == 0 && chdir(inner_scratch) == 0;
    }

    [[nodiscard]] FilterNeeds filter_needs() const override { return {.is_inherited = true}; }

    void kill_all(pid_t /*first*/) const override {
        if (getpid() == 1) {
            kill(-1, SIGKILL);
        }
    }

private:
    [[nodiscard]] std::string mount_point(const std::string& name) const { return root_ + "/sandbox/" + name; }

    void mount_share(const Share& share) {
        if (!fs::exists(mount_point(share.name))) {
            set_writable(root_, true);
            fs::create_directory(mount_point(share.name));
            set_writable(root_, false);
        }
        bind_read_only(share.folder, mount_point(share.name));
    }

    void add_devices() {
        for (const char* device : {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"}) {
            show_read_only(device, root_);
        }
        const fs::path devices = root_ + "/dev";
        fs::create_symlink("/proc/self/fd", devices / "fd");
        fs::create_symlink("/proc/self/fd/0", devices / "stdin");
        fs::create_symlink("/proc/self/fd/1", devices / "stdout");
        fs::create_symlink("/proc/self/fd/2", devices / "stderr");
        fs::create_symlink(inner_scratch, devices / "shm");
    }

    Identity identity_;
    std::string root_;
    Descriptor scratch_;
    uint64_t scratch_size_ = 0;
    std::map<std::string, std::string> mounted_;
    Descriptor last_pid_;
};

} // namespace

std::unique_ptr<Enclosure> enclose_in_namespaces(const Settings& settings, Identity& identity) {
    continue_in_new_namespaces(identity);
    if (!identity.is_borrowed) {
        identity.user = ordinary_inner_id;
        identity.group = ordinary_inner_id;
    }
    return std::make_unique<Namespaces>(settings, identity);
}

} // namespace sandbox
