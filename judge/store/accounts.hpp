#pragma once

#include "judge/course/role.hpp"
#include "judge/store/database.hpp"

namespace judge::store {

struct User {
    int64_t id = 0;
    // What they sign in with, in any letter case.
    std::string name;
    // May be empty.
    std::string full_name;
    course::Role role = course::Role::student;
    // They cannot sign in, but keep their work and their grades.
    bool is_disabled = false;

    [[nodiscard]] const std::string& shown_name() const { return full_name.empty() ? name : full_name; }
    [[nodiscard]] bool may(course::Right right) const { return course::may(role, right); }
    [[nodiscard]] bool is_student() const { return role == course::Role::student; }
};

// Only hashes are stored, so this is the one time that the secrets can be told.
struct NewAccount {
    User user;
    std::string password;
    std::string token;
};

constexpr Time session_lifetime = Time{30} * 24 * 60 * 60 * 1000;
constexpr size_t shortest_password = 10;
constexpr size_t longest_full_name = 200;

// 256 random bits, as hexadecimal digits.
std::string random_secret();
bool equal_secrets(std::string_view left, std::string_view right);

bool is_user_name(std::string_view name);
// Throws InputError for a user name or a full name that cannot be used.
void check_names(const User& user);

// Reads the columns id, name, full_name, role and is_disabled.
User user_in(Row& row);

// These belong in a larger transaction. The first gives the new id, or 0 if the name is taken.
int64_t add_without_password(Connection& db, const User& user);
User user_with_id(Connection& db, int64_t id);
// Ends the user's sessions and their token.
void sign_out_everywhere(Connection& db, int64_t user);

class Accounts {
public:
    explicit Accounts(Database& database) : database_(database) {}

    // Leaves out those whose name is taken. Throws InputError, and adds nobody, if a name cannot be used.
    std::vector<NewAccount> add(const std::vector<User>& users);

    [[nodiscard]] std::vector<User> all() const;
    [[nodiscard]] std::vector<User> students() const;
    [[nodiscard]] std::optional<User> named(std::string_view name) const;
    // These three never give a user who is disabled.
    [[nodiscard]] std::optional<User> with_token(std::string_view token) const;
    [[nodiscard]] std::optional<User> with_session(std::string_view session) const;
    // Takes up to a tenth of a second and 64 MB. A refusal always does, whether or not there is such a user.
    std::optional<User> with_password(std::string_view name, std::string_view password);
    // Changes whenever that user's password does.
    [[nodiscard]] std::string password_stamp(std::string_view name) const;
    // An account that was made by signing in from elsewhere has none until it is reset.
    [[nodiscard]] bool has_password(const User& user) const;

    std::string start_session(const User& user);
    void end_session(std::string_view session);

    // Both end the user's sessions and replace the token. The first throws InputError for a password that is too short.
    void set_password(const User& user, std::string_view password);
    NewAccount reset(const User& user);
    // All of them or none.
    std::vector<NewAccount> reset(const std::vector<User>& users);
    std::string replace_token(const User& user);

    // Stores the names, the role and whether the user with this id is disabled. Throws InputError for a name that is
    // taken or cannot be used. Both throw it rather than leave the site without an instructor who can sign in.
    void update(const User& user);
    // Erases the account with its submissions, marks, extensions and history. Marks that they gave to others stay.
    void remove(const User& user);

private:
    Database& database_;
};

} // namespace judge::store
