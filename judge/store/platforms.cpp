#include "judge/store/platforms.hpp"

#include "judge/base/hash.hpp"
#include "judge/store/platform_courses.hpp"

#include <fmt/format.h>

namespace judge::store {

StoredPlatform platform_in(Row& row) {
    return {row.integer(), {row.text(), row.text(), row.text(), row.text(), row.text(), row.text()}};
}

int64_t Platforms::add(const federation::Platform& platform, const Deployment& deployment) {
    check_platform(platform);
    int64_t id = 0;
    database_.write([&](Connection& db) {
        id = db.integer("INSERT INTO platforms VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET "
                        "auth_url = ?3, token_url = ?4, keys_url = ?5, audience = ?6 RETURNING id",
                        {platform.issuer, platform.client_id, platform.auth_url, platform.token_url, platform.keys_url,
                         platform.audience});
        if (!deployment.name.empty()) {
            db.run("INSERT OR IGNORE INTO deployments VALUES (?, ?, ?)",
                   {id, deployment.name, deployment.links_first_course});
        }
    });
    return id;
}

void Platforms::remove(int64_t id) {
    database_.write([&](Connection& db) {
        while (const auto course = db.integer("SELECT max(id) FROM platform_courses WHERE platform = ?", {id})) {
            remove_course(db, course);
        }
        db.run("DELETE FROM platforms WHERE id = ?", {id});
    });
}

std::vector<StoredPlatform> Platforms::all() const {
    return database_.all(fmt::format("SELECT {} FROM platforms p ORDER BY id", platform_columns), {}, platform_in);
}

std::vector<Deployment> Platforms::deployments_of(int64_t id) const {
    return database_.all(
        "SELECT name, links_first_course FROM deployments WHERE platform = ?", {id},
        +[](Row& row) { return Deployment{row.text(), row.flag()}; });
}

std::string Platforms::invite() {
    auto secret = random_secret();
    database_.write([&](Connection& db) {
        db.run("DELETE FROM invitations");
        db.run("INSERT INTO invitations VALUES (?, ?)", {hash_of(secret), now() + invitation_lifetime});
    });
    return secret;
}

bool Platforms::is_invited(std::string_view secret) const {
    return database_
        .one(
            "SELECT expires > ? FROM invitations WHERE hash = ?", {now(), hash_of(secret)},
            +[](Row& row) { return row.flag(); })
        .value_or(false);
}

bool Platforms::use_invitation(std::string_view secret) {
    bool was_good = false;
    database_.write(
        [&](Connection& db) { was_good = db.run("DELETE FROM invitations WHERE hash = ?", {hash_of(secret)}) > 0; });
    return was_good;
}

std::string Platforms::signing_key(const std::function<std::string()>& make) {
    const auto stored = [&] {
        return database_.one(
            "SELECT value FROM settings WHERE name = 'signing_key'", {}, +[](Row& row) { return row.text(); });
    };
    if (auto key = stored()) {
        return *key;
    }
    const auto key = make();
    database_.write([&](Connection& db) { db.run("INSERT OR IGNORE INTO settings VALUES ('signing_key', ?)", {key}); });
    return stored().value();
}

} // namespace judge::store
