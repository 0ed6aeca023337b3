#pragma once

#include "judge/federation/person.hpp"
#include "judge/store/accounts.hpp"

namespace judge::store {

// Somebody as a provider or a platform knows them.
struct Identity {
    std::string issuer;
    std::string subject;

    bool operator==(const Identity&) const = default;
};

// What may become of an identity that is met for the first time.
struct Admission {
    bool makes_account = false;
    bool may_be_staff = false;
};

// Which account each identity signs in to.
class Identities {
public:
    explicit Identities(Database& database) : database_(database) {}

    // As `account_for`, in a transaction of its own.
    std::optional<User> admit(const std::string& issuer, const federation::Person& person, Admission admission);

    [[nodiscard]] std::vector<Identity> of(const User& user) const;
    // Both sign the account out that had it. Only a move keeps its place in the platforms' courses.
    void forget(const Identity& identity);
    void move(const Identity& identity, const User& to);

    // The e-mail addresses by which a provider may name a user. Both changes throw InputError for what is none.
    [[nodiscard]] std::vector<std::string> addresses_of(const User& user) const;
    void set_addresses(const User& user, const std::vector<std::string>& addresses);
    // By user name.
    void add_addresses(const std::vector<std::pair<std::string, std::string>>& addresses);

    // Whether the provider's users get in without being on the roster.
    [[nodiscard]] bool admits_anyone() const;
    void set_admits_anyone(bool admits);

private:
    Database& database_;
};

// Only in ASCII, where no two spellings can be taken for one.
bool is_email_address(std::string_view text);
// Throws InputError unless it is one.
void check_address(std::string_view text);

// The account that this identity has. A new identity gets the one that its vouched-for id or address names, unless
// that belongs to somebody else at this issuer, and failing that a new student's. The user may be disabled.
std::optional<User> account_for(Connection& db, const std::string& issuer, const federation::Person& person,
                                Admission admission);

// Has the grades of this user looked at again, or with 0 everybody's.
void touch_user(Connection& db, int64_t user);

} // namespace judge::store
