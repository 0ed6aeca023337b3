#pragma once

#include "judge/store/database.hpp"

namespace judge::store {

struct User {
    int64_t id = 0;
    // What they sign in with, in any letter case.
    std::string name;
    // May be empty.
    std::string full_name;
    bool is_instructor = false;

    [[nodiscard]] const std::string& shown_name() const { return full_name.empty() ? name : full_name; }
};

// Only hashes are stored, so this is the one time that the secrets can be told.
struct NewAccount {
    User user;
    std::string password;
    std::string token;
};

constexpr Time session_lifetime = Time{30} * 24 * 60 * 60 * 1000;
constexpr size_t shortest_password = 10;

// 256 random bits, as hexadecimal digits.
std::string random_secret();
bool equal_secrets(std::string_view left, std::string_view right);

class Accounts {
public:
    explicit Accounts(Database& database) : database_(database) {}

    // Leaves out those whose name is taken. Throws InputError, and adds nobody, if a name cannot be used.
    std::vector<NewAccount> add(const std::vector<User>& users);

    [[nodiscard]] std::vector<User> all() const;
    [[nodiscard]] std::vector<User> students() const;
    [[nodiscard]] std::optional<User> named(std::string_view name) const;
    [[nodiscard]] std::optional<User> with_token(std::string_view token) const;
    [[nodiscard]] std::optional<User> with_session(std::string_view session) const;
    // Takes up to a tenth of a second and 64 MB. A refusal always does, whether or not there is such a user.
    std::optional<User> with_password(std::string_view name, std::string_view password);

    std::string start_session(const User& user);
    void end_session(std::string_view session);

    // Ends the user's sessions. Throws InputError for a password that is too short.
    void set_password(const User& user, std::string_view password);
    // Ends the user's sessions, and replaces the token too.
    NewAccount reset(const User& user);
    std::string replace_token(const User& user);

private:
    Database& database_;
};

} // namespace judge::store
