#pragma once

#include <cerrno>
#include <new>
#include <stdexcept>
#include <system_error>

namespace sandbox {

// The host lacks something that it may well have again later, such as room on a disk.
struct Shortage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

constexpr bool is_shortage(int error_number) {
    return error_number == ENOSPC || error_number == EDQUOT || error_number == EMFILE || error_number == ENFILE ||
           error_number == ENOMEM || error_number == EAGAIN;
}

inline bool is_shortage(const std::exception& error) {
    const auto* of_system = dynamic_cast<const std::system_error*>(&error);
    return of_system != nullptr ? is_shortage(of_system->code().value())
                                : dynamic_cast<const Shortage*>(&error) != nullptr ||
                                      dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
}

} // namespace sandbox
