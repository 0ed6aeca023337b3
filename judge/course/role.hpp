#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace judge::course {

// Only students get grades.
enum class Role { student, assistant, instructor };
inline constexpr std::array all_roles{Role::student, Role::assistant, Role::instructor};

// What goes beyond handing in and reading one's own work.
enum class Right {
    // Everybody's submissions and grades, hidden tests, and problems that have not opened.
    read_all_work,
    // Comments, marks and overrides.
    mark,
    // Times, extensions, releasing marks, rejudging, and accounts.
    manage
};

bool may(Role role, Right right);

// As the database, the commands and the forms spell it.
std::string_view name_of(Role role);
std::optional<Role> role_named(std::string_view name);

// What a student sees of the results of others.
enum class Classmates { hidden, anonymous, named };

std::string_view name_of(Classmates classmates);
std::optional<Classmates> classmates_named(std::string_view name);

// What the course's setting means for one visitor. A stranger has no role.
Classmates classmates_seen_by(std::optional<Role> role, Classmates setting);

} // namespace judge::course
