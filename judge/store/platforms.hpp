#pragma once

#include "judge/federation/lti_platform.hpp"
#include "judge/store/database.hpp"

namespace judge::store {

struct StoredPlatform {
    int64_t id = 0;
    federation::Platform platform;
};

// One installation of the tool on a platform, which may serve one course or all.
struct Deployment {
    std::string name;
    // Whether the first course that launches through it is linked without asking.
    bool links_first_course = false;
};

constexpr Time invitation_lifetime = 7 * course::one_day;

// The learning platforms with which the site is registered.
class Platforms {
public:
    explicit Platforms(Database& database) : database_(database) {}

    // Gives its id. One with the same issuer and client id gets the new addresses, and keeps all else. A deployment
    // without a name is left out. Throws InputError.
    int64_t add(const federation::Platform& platform, const Deployment& deployment);
    // Unlinks its courses too.
    void remove(int64_t id);

    [[nodiscard]] std::vector<StoredPlatform> all() const;
    [[nodiscard]] std::vector<Deployment> deployments_of(int64_t id) const;

    // A secret that lets its holder register one platform.
    std::string invite();
    [[nodiscard]] bool is_invited(std::string_view secret) const;
    // False if it is not good, or no longer.
    bool use_invitation(std::string_view secret);

    // The site's private key. `make` is called if there is none yet.
    std::string signing_key(const std::function<std::string()>& make);

private:
    Database& database_;
};

// Reads the columns of `platform_columns`, for a table called p.
StoredPlatform platform_in(Row& row);
constexpr auto platform_columns = "p.id, p.issuer, p.client_id, p.auth_url, p.token_url, p.keys_url, p.audience";

} // namespace judge::store
