#pragma once

#include "judge/federation/id_token.hpp"
#include "judge/federation/lti_services.hpp"
#include "judge/service/gradebook.hpp"

namespace judge::service {

// A launch whose token has passed every check.
struct VerifiedLaunch {
    store::StoredPlatform registration;
    federation::Launch launch;
};

// Somebody has proven who they are, and may not come in. The sentence is for them.
class NotAdmitted : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// The cause is that their course is not linked, as every course is at first.
class NotLinked : public NotAdmitted {
public:
    using NotAdmitted::NotAdmitted;
};

// This site as a tool of learning platforms: whom a launch lets in, and what it can be linked to. Any thread may use
// it.
class LtiTool {
public:
    LtiTool(store::Store& store, const Catalog& catalog, Log log)
        : store_(store), catalog_(catalog), log_(std::move(log)) {}

    federation::SigningKey key();
    // For the calling thread.
    federation::PlatformServices services(std::stop_token stop);

    // The client id may be "" where the issuer has one registration, or the deployment tells. Throws Untrusted.
    [[nodiscard]] store::StoredPlatform platform_for(const std::string& issuer, const std::string& client_id,
                                                     const std::string& deployment) const;
    // Throws Untrusted or RemoteFailure.
    VerifiedLaunch verify(int64_t platform, const std::string& token, const std::string& nonce);
    // Notes the course and the link's column, and gives the account. Throws NotAdmitted.
    store::User admit(const VerifiedLaunch& verified);

    [[nodiscard]] std::vector<federation::Offer> offers() const;

private:
    void note_link(const store::PlatformCourse& course, const federation::Launch& launch);

    store::Store& store_;
    const Catalog& catalog_;
    Log log_;
    federation::IdTokens tokens_;
    std::mutex key_mutex_;
};

// Throws NotAdmitted for one who is disabled.
store::User if_enabled(store::User user);

} // namespace judge::service
