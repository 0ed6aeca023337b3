#pragma once

#include "judge/service/live_plan.hpp"
#include "judge/store/accounts.hpp"
#include "judge/url/url.hpp"
#include "judge/web/http/message.hpp"

namespace judge::web {

// A request as its route gets it: decoded, and with the user who sent it.
struct RequestContext {
    const Request& request;
    // As they were when the request came.
    std::shared_ptr<const service::PlanInForce> rules;
    // Nothing for a stranger.
    std::optional<store::User> user;
    // What stood for each * of the route's pattern.
    std::vector<std::string> parts;
    Form query;
    Form form;

    [[nodiscard]] bool may(course::Right right) const { return user && user->may(right); }
    [[nodiscard]] const course::Zone& zone() const { return rules->plan.zone; }
    // What this visitor sees of other people's results.
    [[nodiscard]] course::Classmates classmates() const {
        return classmates_seen_by(user ? std::optional(user->role) : std::nullopt, rules->classmates());
    }
};

} // namespace judge::web
