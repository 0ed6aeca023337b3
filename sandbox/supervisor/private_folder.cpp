#include "sandbox/shortage.hpp"
#include "sandbox/supervisor/enclosure.hpp"
#include "sandbox/supervisor/landlock.hpp"
#include "sandbox/supervisor/scratch_folder.hpp"

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <map>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

namespace sandbox {
namespace {

namespace fs = std::filesystem;
using Access = LandlockRules::Access;

Descriptor open_path(const char* path) {
    return Descriptor(open(path, O_PATH | O_CLOEXEC));
}

fs::path make_private_folder() {
    int shortage = 0;
    for (const std::string parent : {"/tmp", "/var/tmp", "/dev/shm"}) {
        auto name = parent + "/judge-sandbox-XXXXXX";
        struct statvfs status{};
        if (statvfs(parent.c_str(), &status) == 0 && (status.f_flag & ST_NOEXEC) == 0 &&
            mkdtemp(name.data()) != nullptr) {
            return name;
        }
        shortage = is_shortage(errno) ? errno : shortage;
    }
    if (shortage != 0) {
        throw std::system_error(shortage, std::generic_category(), "cannot make a folder in /tmp");
    }
    throw std::runtime_error("cannot make a folder that allows programs to run in /tmp, /var/tmp or /dev/shm");
}

int usable_landlock_abi(const Settings& settings) {
    if (settings.isolation == Isolation::none) {
        return 0;
    }
    const int abi = std::min(landlock_abi(), settings.highest_landlock_abi);
    if (abi == 0) {
        throw std::runtime_error(
            "the kernel has no Landlock; it needs Linux 5.13 or later with landlock in its lsm= list");
    }
    return abi;
}

// The scratch folder and the shares lie in a folder on the host, and Landlock closes everything else.
class PrivateFolder final : public Enclosure {
public:
    PrivateFolder(const Settings& settings, const Identity& identity)
        : identity_(identity), abi_(usable_landlock_abi(settings)), folder_(make_private_folder()) {
        checked(prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "become the reaper of the programs");
        const auto scratch = folder_ / "work";
        checked(mkdir(scratch.c_str(), 0700), "make the scratch folder");
        scratch_ =
            Descriptor(checked(open(scratch.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open the scratch folder"));
        if (identity.is_borrowed) {
            checked(fchown(scratch_.get(), identity.user, identity.group), "hand over the scratch folder");
            checked(chown(folder_.c_str(), 0, identity.group), "hand over the scratch folder");
            checked(chmod(folder_.c_str(), 0710), "hand over the scratch folder");
        }
        for (const auto& path : settings.readable) {
            if (auto opened = fs::is_symlink(path) ? Descriptor() : open_path(path.c_str())) {
                readable_.push_back(std::move(opened));
            }
        }
    }

    ~PrivateFolder() override {
        try {
            empty_folder(scratch_.get());
            fs::remove_all(folder_);
        } catch (...) { // NOLINT(bugprone-empty-catch): the supervisor is exiting
        }
    }

    void renew_scratch(uint64_t /*size*/) override { empty_folder(scratch_.get()); }
    [[nodiscard]] int scratch() const override { return scratch_.get(); }
    [[nodiscard]] std::string scratch_path() const override { return folder_ / "work"; }

    [[nodiscard]] ScratchUse scratch_use(const std::vector<pid_t>& processes) const override {
        auto use = measure_folder(scratch_.get());
        const LookAs program(identity_);
        uint64_t deleted = 0;
        for (const pid_t process : processes) {
            deleted += measure_deleted_files(process);
        }
        use.bytes += deleted;
        return use;
    }

    void require_room(const Request& request, const Outcome& outcome) const override {
        constexpr uint64_t next_to_nothing = 1 << 20;
        struct statvfs status{};
        if (outcome.succeeded() || fstatvfs(scratch_.get(), &status) < 0 || status.f_blocks == 0) {
            return;
        }
        const uint64_t room = status.f_files > 0 && status.f_favail == 0 ? 0 : status.f_bavail * status.f_frsize;
        // A compiler removes its files when it fails, so the disk is no longer quite full.
        const bool complains = outcome.errors.find(std::generic_category().message(ENOSPC)) != std::string::npos;
        if (room < (complains ? request.limits.scratch : next_to_nothing)) {
            throw Shortage("the disk that holds " + folder_.parent_path().string() + " is full");
        }
    }

    void prepare(const std::vector<Share>& shares) override {
        std::map<std::string, Placed> wanted;
        for (const auto& share : shares) {
            auto identity = identify_share(share);
            if (auto kept = placed_.extract(share.name); kept && kept.mapped().identity == identity) {
                wanted.insert(std::move(kept));
            } else {
                wanted[share.name] = {std::move(identity), place(share)};
            }
        }
        for (const auto& [name, unwanted] : placed_) {
            fs::remove_all(folder_ / name);
        }
        placed_ = std::move(wanted);
    }

    [[nodiscard]] uint64_t process_allowance(uint64_t threads) const override {
        return identity_.is_unique ? threads : host_wide_allowance(threads);
    }

    [[nodiscard]] bool enter(Role role) const override {
        if (abi_ == 0) {
            return fchdir(scratch_.get()) == 0;
        }
        // Rules can only be narrowed, so a resident's have to cover the shares and the ids of all its later copies.
        const bool is_resident = role == Role::resident;
        const LandlockRules rules(abi_);
        return fchdir(scratch_.get()) == 0 && allow_what_programs_need(rules, is_resident ? "/proc" : "/proc/self") &&
               (!is_resident || rules.allow(open_path(folder_.c_str()).get(), Access::read)) && rules.enforce();
    }

    [[nodiscard]] Descriptor rules_for_copy(pid_t copy) const override {
        if (abi_ == 0) {
            return {};
        }
        LandlockRules rules(abi_);
        const LookAs program(identity_);
        checked(allow_what_programs_need(rules, ("/proc/" + std::to_string(copy)).c_str()) ? 0 : -1,
                "make Landlock's rules");
        return rules.release();
    }

    [[nodiscard]] FilterNeeds filter_needs() const override {
        return {.one_process_group = true,
                .guard_signals = abi_ < landlock_abi_with_signal_scope,
                .guard_truncation = abi_ < landlock_abi_with_truncation};
    }

    void kill_all(pid_t first) const override {
        if (first > 1) {
            kill(-first, SIGKILL);
        }
    }

private:
    struct Placed {
        std::string identity;
        Descriptor folder;
    };

    [[nodiscard]] Descriptor place(const Share& share) const {
        const auto target = folder_ / share.name;
        fs::remove_all(target);
        // A link would lead out of the folder, and through folders that a borrowed user may not enter.
        std::error_code across_file_systems;
        fs::copy(share.folder, target, fs::copy_options::recursive | fs::copy_options::create_hard_links,
                 across_file_systems);
        if (across_file_systems) {
            fs::remove_all(target);
            fs::copy(share.folder, target, fs::copy_options::recursive);
        }
        return open_path(target.c_str());
    }

    [[nodiscard]] bool allow_what_programs_need(const LandlockRules& rules, const char* own_process) const {
        bool allowed = rules.allow(scratch_.get(), Access::everything) &&
                       rules.allow(open_path("/dev/null").get(), Access::read_and_write_device);
        for (const char* path :
             {"/dev/zero", "/dev/random", "/dev/urandom", own_process, "/proc/cpuinfo", "/proc/meminfo"}) {
            const auto opened = open_path(path);
            allowed = allowed && (!opened || rules.allow(opened.get(), Access::read));
        }
        for (const auto& path : readable_) {
            allowed = allowed && rules.allow(path.get(), Access::read);
        }
        for (const auto& [name, share] : placed_) {
            allowed = allowed && rules.allow(share.folder.get(), Access::read);
        }
        return allowed;
    }

    Identity identity_;
    int abi_;
    fs::path folder_;
    Descriptor scratch_;
    std::vector<Descriptor> readable_;
    std::map<std::string, Placed> placed_;
};

} // namespace

std::unique_ptr<Enclosure> enclose_in_folder(const Settings& settings, const Identity& identity) {
    return std::make_unique<PrivateFolder>(settings, identity);
}

} // namespace sandbox
