#include "sandbox/supervisor/identity.hpp"

#include "sandbox/host_kernel.hpp"
#include "sandbox/kernel_files.hpp"

#include <linux/capability.h>
#include <sys/fsuid.h>
#include <sys/syscall.h>

namespace sandbox {
namespace {

// systemd's table of user ids leaves this range unused.
constexpr uid_t first_spare_id = 0x70000000;
constexpr uid_t spare_ids = 0x0FFE0000;
constexpr uid_t nobody = 65534;

bool exists_here(uid_t id) {
    int maps_with_id = 0;
    for (const char* map : {"/proc/self/uid_map", "/proc/self/gid_map"}) {
        const auto text = read_text(map);
        const auto numbers = words_of(text);
        // A kernel without user namespaces has no maps, and every id.
        bool found = numbers.empty();
        for (size_t i = 0; i + 2 < numbers.size(); i += 3) {
            const uint64_t first = leading_number(numbers[i]);
            found = found || (id >= first && id - first < leading_number(numbers[i + 2]));
        }
        maps_with_id += found ? 1 : 0;
    }
    return maps_with_id == 2;
}

} // namespace

Identity Identity::choose() {
    if (geteuid() == 0) {
        // By chance, since containers share the host's users but each counts its process ids from 1.
        if (const uid_t spare = first_spare_id + static_cast<uid_t>(random_number() % spare_ids); exists_here(spare)) {
            return {spare, spare, true, true};
        }
        if (exists_here(nobody)) {
            return {nobody, nobody, true, false};
        }
        // Root that is all alone in a user namespace is fine if it is an ordinary user outside.
        const auto map = read_text("/proc/self/uid_map");
        if (leading_number(words_of(map).at(1)) == 0) {
            throw std::runtime_error("cannot run programs as anyone but root: this user namespace has no other user");
        }
    }
    return {geteuid(), getegid(), false, false};
}

bool Identity::assume() const {
    if (is_borrowed && (syscall(SYS_setgroups, 0, nullptr) < 0 || syscall(SYS_setresgid, group, group, group) < 0 ||
                        syscall(SYS_setresuid, user, user, user) < 0)) {
        return false;
    }
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> nothing{};
    return syscall(SYS_capset, &header, nothing.data()) == 0;
}

LookAs::LookAs(const Identity& identity) : switched_(identity.is_borrowed) {
    if (switched_) {
        setfsgid(identity.group);
        setfsuid(identity.user);
    }
}

LookAs::~LookAs() {
    if (switched_) {
        setfsuid(geteuid());
        setfsgid(getegid());
    }
}

} // namespace sandbox
