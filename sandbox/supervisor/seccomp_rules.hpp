#pragma once

#include "sandbox/kernel_files.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <memory>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/syscall.h>

// Writing and loading seccomp filters, through libseccomp.
namespace sandbox {

inline scmp_arg_cmp equals(unsigned argument, uint64_t value) {
    return {argument, SCMP_CMP_EQ, value, 0};
}

inline scmp_arg_cmp masked(unsigned argument, uint64_t mask, uint64_t value) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

// For an argument of the type int.
inline scmp_arg_cmp is_not_negative(unsigned argument) {
    return masked(argument, uint64_t{1} << 31, 0);
}

class SeccompRules {
public:
    SeccompRules(uint32_t otherwise, uint32_t other_architecture) : context_(seccomp_init(otherwise), seccomp_release) {
        constexpr uint32_t binary_tree = 2;
        if (!context_ || seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, other_architecture) < 0) {
            throw std::runtime_error("cannot use seccomp");
        }
        seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, binary_tree);
    }

    void add(uint32_t action, std::string_view names, const std::vector<scmp_arg_cmp>& conditions = {}) {
        for (const auto name : words_of(names)) {
            // A negative number stands for a call that this architecture or this libseccomp lacks.
            const int number = seccomp_syscall_resolve_name(std::string(name).c_str());
            const auto count = static_cast<unsigned>(conditions.size());
            if (number >= 0 && seccomp_rule_add_array(context_.get(), action, number, count, conditions.data()) < 0) {
                throw std::runtime_error("cannot add a seccomp rule for " + std::string(name));
            }
        }
    }

    void add_for_each(uint32_t action, std::string_view name, unsigned argument, const std::vector<uint32_t>& values) {
        for (const uint32_t value : values) {
            add(action, name, {masked(argument, UINT32_MAX, value)});
        }
    }

    std::vector<sock_filter> compile() {
        const Descriptor file(checked(memfd_create("filter", MFD_CLOEXEC), "compile a seccomp filter"));
        if (seccomp_export_bpf(context_.get(), file.get()) < 0) {
            throw std::runtime_error("cannot compile a seccomp filter");
        }
        const auto size = static_cast<size_t>(lseek(file.get(), 0, SEEK_END));
        std::vector<sock_filter> program(size / sizeof(sock_filter));
        checked(pread(file.get(), program.data(), size, 0), "compile a seccomp filter");
        return program;
    }

private:
    std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

inline long load_filter(std::vector<sock_filter>& program, unsigned long flags) {
    const sock_fprog filter{static_cast<unsigned short>(program.size()), program.data()};
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter);
}

} // namespace sandbox
