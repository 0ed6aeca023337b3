#include "judge/store/accounts.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <sodium.h>

namespace judge::store {
namespace {

constexpr size_t longest_name = 100;
constexpr auto select_users = "SELECT id, name, full_name, role, is_disabled FROM users ";

struct Cost {
    unsigned passes;
    size_t memory;
};
constexpr Cost full_cost{crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE, crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE};
// For passwords that we draw: 79 random bits need no stretching, and a roster has hundreds of them.
constexpr Cost low_cost{1, size_t{1} << 20};

void require_sodium() {
    if (sodium_init() < 0) {
        throw std::runtime_error("cannot start libsodium");
    }
}

std::string password_hash(std::string_view password, Cost cost) {
    require_sodium();
    std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
    if (crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(), cost.passes, cost.memory) != 0) {
        throw std::runtime_error("there is too little memory to hash a password");
    }
    return hash.data();
}

std::string random_password() {
    constexpr std::string_view unmistakable = "abcdefghjkmnpqrstuvwxyz23456789";
    require_sodium();
    std::string password;
    for (int i = 0; i < 16; ++i) {
        password += i > 0 && i % 4 == 0 ? "-" : "";
        password += unmistakable[randombytes_uniform(unmistakable.size())];
    }
    return password;
}

std::string random_token() {
    return "judge_" + random_secret();
}

void store_password(Connection& db, const User& user, const std::string& hash) {
    db.run("UPDATE users SET password_hash = ? WHERE id = ?", {hash, user.id});
    db.run("DELETE FROM sessions WHERE user = ?", {user.id});
}

void store_token(Connection& db, const User& user, const std::string& token) {
    db.run("UPDATE users SET token_hash = ? WHERE id = ?", {hash_of(token), user.id});
}

// Runs a change to the accounts, and undoes it if it took away the last instructor.
void keeping_an_instructor(Connection& db, const User& user, const std::function<void()>& change) {
    constexpr auto count = "SELECT count(*) FROM users WHERE role = 'instructor' AND NOT is_disabled";
    const bool had_one = db.integer(count) > 0;
    change();
    if (had_one && db.integer(count) == 0) {
        throw InputError(in_quotes(user.name) + " is the only instructor who can sign in; make another first");
    }
}

// Gives the id, or 0 if the name is taken.
int64_t insert_user(Connection& db, const User& user, const std::string& password_hash, const std::string& token) {
    // The id of a deleted account is never used again, since browsers keep drafts under it.
    return db.integer(
        "INSERT INTO users (id, name, folded_name, full_name, role, password_hash, token_hash) VALUES (1 + max("
        "coalesce((SELECT max(id) FROM users), 0), "
        "coalesce((SELECT value FROM settings WHERE name = 'highest_deleted_user'), 0)), ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT DO NOTHING RETURNING id",
        {user.name, fold_case(user.name), user.full_name, name_of(user.role), password_hash, hash_of(token)});
}

} // namespace

int64_t add_without_password(Connection& db, const User& user) {
    return insert_user(db, user, "", random_token());
}

void sign_out_everywhere(Connection& db, int64_t user) {
    db.run("DELETE FROM sessions WHERE user = ?", {user});
    store_token(db, {.id = user}, random_token());
}

User user_with_id(Connection& db, int64_t id) {
    User user;
    db.each(select_users + std::string("WHERE id = ?"), {id}, [&](Row& row) { user = user_in(row); });
    return user;
}

User user_in(Row& row) {
    return {row.integer(), row.text(), row.text(), course::role_named(row.text()).value_or(course::Role::student),
            row.flag()};
}

bool is_user_name(std::string_view name) {
    return !name.empty() && name.size() <= longest_name && name == trim(name) &&
           name == printable_line(spelled_out(name));
}

void check_names(const User& user) {
    if (!is_user_name(user.name)) {
        throw InputError(fmt::format("{} cannot be a user name: it must be 1 to {} visible characters",
                                     in_quotes(user.name), longest_name));
    }
    if (user.full_name.size() > longest_full_name) {
        throw InputError(
            fmt::format("the name {} is longer than {} characters", in_quotes(user.full_name), longest_full_name));
    }
}

std::string random_secret() {
    require_sodium();
    std::string bytes(32, '\0');
    randombytes_buf(bytes.data(), bytes.size());
    return to_hex(bytes);
}

bool equal_secrets(std::string_view left, std::string_view right) {
    return left.size() == right.size() && sodium_memcmp(left.data(), right.data(), left.size()) == 0;
}

std::vector<NewAccount> Accounts::add(const std::vector<User>& users) {
    std::ranges::for_each(users, check_names);
    std::vector<NewAccount> accounts;
    std::vector<std::string> hashes;
    for (const auto& user : users) {
        accounts.push_back({user, random_password(), random_token()});
        hashes.push_back(password_hash(accounts.back().password, low_cost));
    }
    database_.write([&](Connection& db) {
        for (size_t i = 0; i < accounts.size(); ++i) {
            accounts[i].user.id = insert_user(db, accounts[i].user, hashes[i], accounts[i].token);
        }
    });
    std::erase_if(accounts, [](const NewAccount& account) { return account.user.id == 0; });
    return accounts;
}

std::vector<User> Accounts::all() const {
    auto users = database_.all(select_users, {}, user_in);
    std::ranges::sort(users, natural_less, &User::name);
    return users;
}

std::vector<User> Accounts::students() const {
    auto users = all();
    std::erase_if(users, [](const User& user) { return !user.is_student(); });
    return users;
}

std::optional<User> Accounts::named(std::string_view name) const {
    return database_.one(select_users + std::string("WHERE folded_name = ?"), {fold_case(trim(name))}, user_in);
}

std::optional<User> Accounts::with_token(std::string_view token) const {
    return database_.one(select_users + std::string("WHERE token_hash = ? AND NOT is_disabled"), {hash_of(token)},
                         user_in);
}

std::optional<User> Accounts::with_session(std::string_view session) const {
    return database_.one(
        select_users +
            std::string("WHERE NOT is_disabled AND id = (SELECT user FROM sessions WHERE hash = ? AND expires > ?)"),
        {hash_of(session), now()}, user_in);
}

std::optional<User> Accounts::with_password(std::string_view name, std::string_view password) {
    require_sodium();
    auto user = named(name);
    const auto hash = database_
                          .one(
                              "SELECT password_hash FROM users WHERE id = ?", {user ? user->id : 0},
                              +[](Row& row) { return row.text(); })
                          .value_or("");
    const bool is_right = user && !user->is_disabled &&
                          crypto_pwhash_argon2id_str_verify(hash.c_str(), password.data(), password.size()) == 0;
    if (crypto_pwhash_argon2id_str_needs_rehash(hash.c_str(), full_cost.passes, full_cost.memory) != 0 && !is_right) {
        // So that the time of a refusal does not tell which names exist.
        password_hash(password, full_cost);
    }
    return is_right ? user : std::nullopt;
}

std::string Accounts::password_stamp(std::string_view name) const {
    const auto hash = database_.one(
        "SELECT password_hash FROM users WHERE folded_name = ?", {fold_case(trim(name))},
        +[](Row& row) { return row.text(); });
    return hash_of(hash.value_or(""));
}

bool Accounts::has_password(const User& user) const {
    return database_
        .one(
            "SELECT password_hash != '' FROM users WHERE id = ?", {user.id}, +[](Row& row) { return row.flag(); })
        .value_or(false);
}

std::string Accounts::start_session(const User& user) {
    auto session = random_secret();
    database_.write([&](Connection& db) {
        db.run("DELETE FROM sessions WHERE expires <= ?", {now()});
        db.run("INSERT INTO sessions VALUES (?, ?, ?)", {hash_of(session), user.id, now() + session_lifetime});
    });
    return session;
}

void Accounts::end_session(std::string_view session) {
    database_.write([&](Connection& db) { db.run("DELETE FROM sessions WHERE hash = ?", {hash_of(session)}); });
}

void Accounts::set_password(const User& user, std::string_view password) {
    if (count_characters(password) < shortest_password) {
        throw InputError(fmt::format("a password needs at least {} characters", shortest_password));
    }
    const auto hash = password_hash(password, full_cost);
    database_.write([&](Connection& db) {
        store_password(db, user, hash);
        store_token(db, user, random_token());
    });
}

NewAccount Accounts::reset(const User& user) {
    return reset(std::vector{user}).front();
}

std::vector<NewAccount> Accounts::reset(const std::vector<User>& users) {
    std::vector<NewAccount> accounts;
    std::vector<std::string> hashes;
    for (const auto& user : users) {
        accounts.push_back({user, random_password(), random_token()});
        hashes.push_back(password_hash(accounts.back().password, low_cost));
    }
    database_.write([&](Connection& db) {
        for (size_t i = 0; i < users.size(); ++i) {
            store_password(db, users[i], hashes[i]);
            store_token(db, users[i], accounts[i].token);
        }
    });
    return accounts;
}

std::string Accounts::replace_token(const User& user) {
    auto token = random_token();
    database_.write([&](Connection& db) { store_token(db, user, token); });
    return token;
}

void Accounts::update(const User& user) {
    check_names(user);
    database_.write([&](Connection& db) {
        const auto folded = fold_case(user.name);
        if (db.integer("SELECT id FROM users WHERE folded_name = ? AND id != ?", {folded, user.id}) != 0) {
            throw InputError("there already is a user " + in_quotes(user.name));
        }
        keeping_an_instructor(db, user, [&] {
            db.run("UPDATE users SET name = ?, folded_name = ?, full_name = ?, role = ?, is_disabled = ? WHERE id = ?",
                   {user.name, folded, user.full_name, name_of(user.role), user.is_disabled, user.id});
        });
        db.run("DELETE FROM sessions WHERE user = ? AND ?", {user.id, user.is_disabled});
    });
}

void Accounts::remove(const User& user) {
    database_.write([&](Connection& db) {
        keeping_an_instructor(db, user, [&] {
            // Later tables follow by their foreign keys.
            for (const auto* table : {"jobs", "files", "results", "failed_rejudges", "refusals"}) {
                db.run(fmt::format("DELETE FROM {} WHERE submission IN (SELECT id FROM submissions WHERE user = ?)",
                                   table),
                       {user.id});
            }
            for (const auto* table : {"submissions", "standings", "sessions"}) {
                db.run(fmt::format("DELETE FROM {} WHERE user = ?", table), {user.id});
            }
            db.run("DELETE FROM users WHERE id = ?", {user.id});
        });
        db.run(
            "INSERT INTO settings VALUES ('highest_deleted_user', ?1) ON CONFLICT DO UPDATE SET value = max(value, ?1)",
            {user.id});
    });
    database_.wipe_journal();
}

} // namespace judge::store
