#include "judge/store/identities.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::store {
namespace {

constexpr size_t longest_address = 254;
// Leaves room for the number that a name gets when it is taken.
constexpr size_t longest_wanted_name = 90;

std::string vouched_address(const federation::Person& person) {
    return person.is_email_vouched_for && is_email_address(person.email) ? to_lower(person.email) : "";
}

void add_address(Connection& db, int64_t user, const std::string& address) {
    check_address(address);
    db.run("INSERT OR IGNORE INTO addresses VALUES (?, ?)", {to_lower(address), user});
}

int64_t owner_of(Connection& db, const Identity& identity) {
    return db.integer("SELECT user FROM identities WHERE issuer = ? AND subject = ?",
                      {identity.issuer, identity.subject});
}

// An account whose owner chose its name might have been made to lie in wait for the person who really has that name.
int64_t account_named_by(Connection& db, const std::string& issuer, const federation::Person& person,
                         Admission admission) {
    const auto only_one = [&](const char* condition, const std::string& value) {
        return value.empty()
                   ? 0
                   : db.integer(fmt::format("SELECT iif(count(*) = 1, max(id), 0) FROM users WHERE {} AND "
                                            "(?2 OR role = 'student') AND NOT EXISTS (SELECT 1 FROM identities "
                                            "WHERE user = id AND (issuer = ?3 OR is_name_unchecked))",
                                            condition),
                                {value, admission.may_be_staff, issuer});
    };
    const auto by_id = only_one("folded_name = ?1", person.is_id_vouched_for ? fold_case(person.official_id) : "");
    return by_id != 0 ? by_id
                      : only_one("id IN (SELECT user FROM addresses WHERE address = ?1 UNION "
                                 "SELECT id FROM users WHERE folded_name = ?1)",
                                 vouched_address(person));
}

struct WantedName {
    std::string text;
    bool is_checked = false;
};

WantedName wanted_name(const std::string& issuer, const federation::Person& person) {
    for (const auto& name :
         {WantedName{person.official_id, person.is_id_vouched_for}, WantedName{vouched_address(person), true},
          WantedName{person.user_name}, WantedName{person.email}}) {
        if (is_user_name(name.text) && name.text.size() <= longest_wanted_name) {
            return name;
        }
    }
    return {"user-" + hash_of(issuer, person.subject).substr(0, 8), true};
}

int64_t add_under_free_name(Connection& db, const std::string& wanted) {
    auto id = add_without_password(db, {.name = wanted});
    for (int copy = 2; id == 0; ++copy) {
        id = add_without_password(db, {.name = fmt::format("{}-{}", wanted, copy)});
    }
    return id;
}

} // namespace

bool is_email_address(std::string_view text) {
    return text.size() <= longest_address && std::ranges::count(text, '@') == 1 && !text.starts_with('@') &&
           !text.ends_with('@') && std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; });
}

void check_address(std::string_view text) {
    if (!is_email_address(text)) {
        throw InputError(in_quotes(text) + " is not an e-mail address");
    }
}

std::optional<User> account_for(Connection& db, const std::string& issuer, const federation::Person& person,
                                Admission admission) {
    auto id = owner_of(db, {issuer, person.subject});
    if (id == 0) {
        id = account_named_by(db, issuer, person, admission);
        if (id == 0 && !admission.makes_account) {
            return std::nullopt;
        }
        const auto name = wanted_name(issuer, person);
        const bool is_name_unchecked = id == 0 && !name.is_checked;
        id = id != 0 ? id : add_under_free_name(db, name.text);
        db.run("INSERT INTO identities VALUES (?, ?, ?, ?)", {issuer, person.subject, id, is_name_unchecked});
    }
    if (const auto address = vouched_address(person); !address.empty()) {
        add_address(db, id, address);
    }
    if (const auto name = wanted_name(issuer, person); name.is_checked) {
        db.run("UPDATE identities SET is_name_unchecked = 0 WHERE issuer = ? AND subject = ? AND is_name_unchecked "
               "AND (SELECT folded_name FROM users WHERE id = user) = ?",
               {issuer, person.subject, fold_case(name.text)});
    }
    db.run("UPDATE users SET full_name = ?1 WHERE id = ?2 AND full_name = '' AND ?1 != ''",
           {first_bytes(printable_line(person.full_name), longest_full_name), id});
    return user_with_id(db, id);
}

void touch_user(Connection& db, int64_t user) {
    db.run("INSERT OR IGNORE INTO touched_users VALUES (?)", {user});
}

std::optional<User> Identities::admit(const std::string& issuer, const federation::Person& person,
                                      Admission admission) {
    std::optional<User> user;
    database_.write([&](Connection& db) { user = account_for(db, issuer, person, admission); });
    return user;
}

std::vector<Identity> Identities::of(const User& user) const {
    return database_.all(
        "SELECT issuer, subject FROM identities WHERE user = ?", {user.id},
        +[](Row& row) { return Identity{row.text(), row.text()}; });
}

void Identities::forget(const Identity& identity) {
    database_.write([&](Connection& db) {
        sign_out_everywhere(db, owner_of(db, identity));
        db.run("DELETE FROM identities WHERE issuer = ? AND subject = ?", {identity.issuer, identity.subject});
    });
}

void Identities::move(const Identity& identity, const User& to) {
    database_.write([&](Connection& db) {
        sign_out_everywhere(db, owner_of(db, identity));
        db.run("UPDATE identities SET user = ?, is_name_unchecked = 0 WHERE issuer = ? AND subject = ?",
               {to.id, identity.issuer, identity.subject});
        // Deleting the account that is left behind must not take the record of what was sent with it.
        db.run("UPDATE scores SET user = ?1 WHERE (grade_column, subject) IN (SELECT g.id, subject FROM members "
               "JOIN grade_columns g USING (course) WHERE user = ?1)",
               {to.id});
        touch_user(db, to.id);
    });
}

std::vector<std::string> Identities::addresses_of(const User& user) const {
    return database_.all(
        "SELECT address FROM addresses WHERE user = ? ORDER BY address", {user.id},
        +[](Row& row) { return row.text(); });
}

void Identities::set_addresses(const User& user, const std::vector<std::string>& addresses) {
    database_.write([&](Connection& db) {
        db.run("DELETE FROM addresses WHERE user = ?", {user.id});
        for (const auto& address : addresses) {
            add_address(db, user.id, address);
        }
    });
}

void Identities::add_addresses(const std::vector<std::pair<std::string, std::string>>& addresses) {
    database_.write([&](Connection& db) {
        for (const auto& [name, address] : addresses) {
            if (const auto id = db.integer("SELECT id FROM users WHERE folded_name = ?", {fold_case(name)}); id != 0) {
                add_address(db, id, address);
            }
        }
    });
}

bool Identities::admits_anyone() const {
    return database_
        .one(
            "SELECT value FROM settings WHERE name = 'provider_admits_anyone'", {},
            +[](Row& row) { return row.flag(); })
        .value_or(false);
}

void Identities::set_admits_anyone(bool admits) {
    database_.write(
        [&](Connection& db) { db.run("REPLACE INTO settings VALUES ('provider_admits_anyone', ?)", {admits}); });
}

} // namespace judge::store
