#include "judge/service/lti_tool.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/federation/address.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::service {

store::User if_enabled(store::User user) {
    if (user.is_disabled) {
        throw NotAdmitted("Your account here is disabled. Ask your instructor.");
    }
    return user;
}

federation::SigningKey LtiTool::key() {
    const std::lock_guard lock(key_mutex_);
    return federation::SigningKey(
        store_.platforms.signing_key([] { return federation::SigningKey::generate().secret(); }));
}

federation::PlatformServices LtiTool::services(std::stop_token stop) {
    return {[this] { return key(); }, store::now, std::move(stop)};
}

store::StoredPlatform LtiTool::platform_for(const std::string& issuer, const std::string& client_id,
                                            const std::string& deployment) const {
    auto found = store_.platforms.all();
    std::erase_if(found, [&](const store::StoredPlatform& one) {
        return one.platform.issuer != issuer || (!client_id.empty() && one.platform.client_id != client_id);
    });
    if (found.empty()) {
        throw federation::Untrusted(
            fmt::format("this site is not registered with the platform {}{}", in_quotes(issuer, 200),
                        client_id.empty() ? "" : " under the client id " + in_quotes(client_id)));
    }
    if (found.size() > 1) {
        std::erase_if(found, [&](const store::StoredPlatform& one) {
            return std::ranges::count(store_.platforms.deployments_of(one.id), deployment, &store::Deployment::name) ==
                   0;
        });
    }
    if (found.size() != 1) {
        throw federation::Untrusted("the platform does not say which of its registrations is meant");
    }
    return found.front();
}

VerifiedLaunch LtiTool::verify(int64_t platform, const std::string& token, const std::string& nonce) {
    const auto all = store_.platforms.all();
    const auto found = std::ranges::find(all, platform, &store::StoredPlatform::id);
    if (found == all.end()) {
        throw federation::Untrusted("this site is no longer registered with the platform");
    }
    const auto& known = found->platform;
    return {*found, federation::launch_in(
                        tokens_.verify(token, {known.issuer, known.client_id, nonce, known.keys_url}, store::now()))};
}

store::User LtiTool::admit(const VerifiedLaunch& verified) {
    const auto& launch = verified.launch;
    const auto course = store_.platform_courses.note_launch(verified.registration.id, launch);
    if (!course.is_linked) {
        throw NotLinked(fmt::format(
            "{} is not linked to this site{}. An instructor of the site can now link it, on the site's Platforms page. "
            "Then try this again.",
            course.title.empty() ? "Your course" : "The course " + in_quotes(course.title, 200),
            course.is_deployment_known ? ""
                                       : ", and its deployment, " + in_quotes(course.deployment) + ", is not known"));
    }
    const auto user = store_.platform_courses.admit(course.id, launch.member);
    if (!user) {
        throw NotAdmitted("Only the students, assistants and instructors of the course can come in.");
    }
    note_link(course, launch);
    return if_enabled(*user);
}

void LtiTool::note_link(const store::PlatformCourse& course, const federation::Launch& launch) {
    const auto key = fold_case(launch.assignment);
    // An assignment that course.yaml lacks may be added later, so its column is noted all the same.
    if (!key.empty() && !launch.column_url.empty()) {
        if (federation::is_safe_address(launch.column_url)) {
            store_.score_queue.note_launched_column(course.id, key, launch.column_url);
        } else {
            log_("no grades will go to " + in_quotes(launch.column_url, 200) + ", which is not an https:// address");
        }
    } else if (catalog_.plan()->plan.find(key) != nullptr && !launch.services.columns_url.empty() &&
               launch.services.allows(federation::scope::columns)) {
        store_.score_queue.note_other_column(course.id, key, "");
    }
    // Staff come to look at the class, or have just added a link.
    if (const auto soon = course.synced.value_or(0) + course::one_minute;
        launch.member.role != course::Role::student && soon < course.sync_due) {
        store_.platform_courses.schedule_sync(course.id, soon);
    }
}

std::vector<federation::Offer> LtiTool::offers() const {
    const Gradebook book(catalog_, store_);
    std::vector<federation::Offer> offers;
    for (const auto& assignment : book.plan().assignments) {
        offers.push_back({assignment.id, assignment.title, book.grade_of({}, assignment, View::instructor).max_score});
    }
    return offers;
}

} // namespace judge::service
