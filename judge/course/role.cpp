#include "judge/course/role.hpp"

namespace judge::course {

bool may(Role role, Right right) {
    return role == Role::instructor || (role == Role::assistant && right != Right::manage);
}

std::string_view name_of(Role role) {
    constexpr std::array names{"student", "assistant", "instructor"};
    return names.at(static_cast<size_t>(role));
}

std::optional<Role> role_named(std::string_view name) {
    for (const auto role : all_roles) {
        if (name == name_of(role)) {
            return role;
        }
    }
    return std::nullopt;
}

std::string_view name_of(Classmates classmates) {
    constexpr std::array names{"hidden", "anonymous", "named"};
    return names.at(static_cast<size_t>(classmates));
}

std::optional<Classmates> classmates_named(std::string_view name) {
    for (const auto classmates : {Classmates::hidden, Classmates::anonymous, Classmates::named}) {
        if (name == name_of(classmates)) {
            return classmates;
        }
    }
    return std::nullopt;
}

Classmates classmates_seen_by(std::optional<Role> role, Classmates setting) {
    if (!role) {
        return setting == Classmates::hidden ? Classmates::hidden : Classmates::anonymous;
    }
    return may(*role, Right::read_all_work) ? Classmates::named : setting;
}

} // namespace judge::course
