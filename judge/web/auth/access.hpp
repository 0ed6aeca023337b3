#pragma once

#include "judge/store/accounts.hpp"

namespace judge::web {

// Who may use a route. A reader is anyone, or on a private site any user. Staff are assistants and instructors; a route
// of theirs that changes anything is for a marker. A platform's pages send anyone to a route for platforms, which
// therefore asks for no CSRF token, and is not told who is signed in.
enum class Access { platform, anyone, reader, user, staff, marker, instructor };

inline bool admits(Access access, const std::optional<store::User>& user, bool is_private_site) {
    switch (access) {
    case Access::platform:
    case Access::anyone:
        return true;
    case Access::reader:
        return user || !is_private_site;
    case Access::user:
        return user.has_value();
    case Access::staff:
        return user && user->may(course::Right::read_all_work);
    case Access::marker:
        return user && user->may(course::Right::mark);
    case Access::instructor:
        break;
    }
    return user && user->may(course::Right::manage);
}

inline bool is_for_platforms(Access access) {
    return access == Access::platform;
}

// For a user whom `access` does not admit.
inline const char* why_refused(Access access) {
    return access == Access::instructor ? "Only instructors can do this."
                                        : "Only instructors and assistants can do this.";
}

} // namespace judge::web
