#pragma once

#include "judge/store/accounts.hpp"

namespace judge::web {

// Who may use a route. A reader is anyone, or on a private site any user.
enum class Access { anyone, reader, user, instructor };

inline bool admits(Access access, const std::optional<store::User>& user, bool is_private_site) {
    const bool is_public = access == Access::anyone || (access == Access::reader && !is_private_site);
    return is_public || (user && (user->is_instructor || access != Access::instructor));
}

} // namespace judge::web
