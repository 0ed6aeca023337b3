#include "sandbox/supervisor/landlock.hpp"

#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace sandbox {
namespace {

// Debian 12's kernel headers stop at ABI 2.
constexpr uint64_t rights_of_abi_1 = (1U << 13) - 1;
constexpr uint64_t refer = 1U << 13;
constexpr uint64_t truncation = 1U << 14;
constexpr uint64_t device_ioctl = 1U << 15;
constexpr uint64_t bind_and_connect_tcp = 3;
constexpr uint64_t abstract_sockets_and_signals = 3;

constexpr uint64_t read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr uint64_t rights_on_files =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | truncation;

} // namespace

LandlockRules::LandlockRules(int abi)
    : handled_(rights_of_abi_1 | (abi >= 2 ? refer : 0) | (abi >= landlock_abi_with_truncation ? truncation : 0) |
               (abi >= 5 ? device_ioctl : 0)) {
    // An older kernel accepts the fields that it does not know as long as they are zero.
    const struct {
        uint64_t files;
        uint64_t network;
        uint64_t scopes;
    } attributes{handled_, abi >= 4 ? bind_and_connect_tcp : 0,
                 abi >= landlock_abi_with_signal_scope ? abstract_sockets_and_signals : 0};
    ruleset_ = Descriptor(static_cast<int>(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
}

bool LandlockRules::allow(int path, Access access) const {
    uint64_t rights = access == Access::read ? read_rights : access == Access::everything ? handled_ : rights_on_files;
    if (struct stat status{}; fstat(path, &status) == 0 && !S_ISDIR(status.st_mode)) {
        rights &= rights_on_files;
    }
    const landlock_path_beneath_attr rule{rights & handled_, path};
    return syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

bool LandlockRules::enforce() const {
    return syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0;
}

} // namespace sandbox
