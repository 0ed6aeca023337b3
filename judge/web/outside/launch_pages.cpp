#include "judge/base/display.hpp"
#include "judge/federation/address.hpp"
#include "judge/web/auth/handshakes.hpp"
#include "judge/web/outside/outside.hpp"
#include "judge/web/render/links.hpp"

#include <algorithm>

// A launch is a round trip: the platform opens /lti/login, that sends the browser back with a state and a nonce, and
// the platform has it post a token to /lti/launch. A session needs cookies, which a frame may not have, so a login in a
// frame stops to open a window of its own. Only choosing an assignment stays in the frame, and it starts no session.
namespace judge::web {
namespace {

constexpr size_t longest_kept_login = 4000;

std::string login_path(const Form& fields) {
    federation::Parameters parameters;
    for (const auto* name :
         {"iss", "client_id", "lti_deployment_id", "login_hint", "lti_message_hint", "target_link_uri"}) {
        parameters.emplace_back(name, fields[name]);
    }
    return federation::with_parameters("/lti/login", parameters);
}

class Launches {
public:
    explicit Launches(const LtiPages& pages) : pages_(pages) {}

    Response log_in(const RequestContext& context) {
        const auto& fields = context.request.method == "POST" ? context.form : context.query;
        if (fields["iss"].empty() || fields["login_hint"].empty()) {
            throw HttpError(400, "This address is for learning platforms. Open the assignment in yours.");
        }
        const auto registration =
            pages_.tool.platform_for(fields["iss"], fields["client_id"], fields["lti_deployment_id"]);
        const federation::ToolAddresses tool{safe_site_url(pages_.options, context.request)};
        const bool is_framed = is_in_frame(context.request);
        const auto again = login_path(fields);
        if (is_framed && fields["target_link_uri"] != tool.deep_linking()) {
            return framed_page(pages_, context, "lti-notice", "Open the assignment",
                               {{"message", "It opens in a window of its own, where you are signed in."},
                                {"window", again},
                                {"is_launch", true}});
        }
        const auto state = store::random_secret();
        const Login login{registration.id, store::random_secret(),
                          BrowserTie(context.request, state, tool.site.starts_with("https:")), is_framed,
                          again.size() <= longest_kept_login ? again : ""};
        auto response = redirect(authentication_url(
            registration.platform, {fields["login_hint"], fields["lti_message_hint"]}, tool, state, login.nonce));
        login.tie.set(response);
        logins_.put(state, login);
        return response;
    }

    Response take_token(const RequestContext& context) {
        const auto& form = context.form;
        const auto login = still_there(logins_.take(form["state"]));
        if (form["id_token"].empty()) {
            const auto reason = form[form["error_description"].empty() ? "error" : "error_description"];
            throw HttpError(403, "The platform did not sign you in: " + in_quotes(reason, 200) + ".");
        }
        const Arrival arrival{login, pages_.tool.verify(login.platform, form["id_token"], login.nonce)};
        if (may_enter(arrival, context.request)) {
            return enter(context, arrival.verified);
        }
        // A browser keeps its cookies from another site's post, but sends them where that leads.
        const auto ticket = store::random_secret();
        arrivals_.put(ticket, arrival);
        return redirect("/lti/launch?ticket=" + ticket);
    }

    Response take_ticket(const RequestContext& context) {
        const auto arrival = still_there(arrivals_.take(context.query["ticket"]));
        if (may_enter(arrival, context.request)) {
            return enter(context, arrival.verified);
        }
        return framed_page(pages_, context, "lti-notice", "You are not signed in",
                           {{"message", "The launch began in another browser, or this one keeps the site's cookies "
                                        "from it. Allow them, and open the assignment in a window of its own."},
                            {"window", arrival.login.again}},
                           403);
    }

    Response choose(const RequestContext& context) {
        const auto verified = still_there(choices_.take(context.form["ticket"]));
        require_staff(verified);
        auto chosen = pages_.tool.offers();
        const auto& request = verified.launch.deep_link.value();
        if (context.form["all"].empty() || !request.takes_several) {
            std::erase_if(chosen, [&](const auto& offer) { return offer.id != context.form["assignment"]; });
        }
        const auto token =
            deep_link_response(verified.registration.platform, verified.launch, chosen,
                               {safe_site_url(pages_.options, context.request)}, pages_.tool.key(), store::now());
        return framed_page(pages_, context, "lti-return", "Back to the platform",
                           {{"return_url", request.return_url}, {"token", token}});
    }

private:
    struct Login {
        int64_t platform;
        std::string nonce;
        BrowserTie tie;
        bool is_framed;
        // Where the same login starts anew, or "".
        std::string again;
    };

    struct Arrival {
        Login login;
        service::VerifiedLaunch verified;
    };

    template <typename Held>
    static Held still_there(std::optional<Held> held) {
        if (!held) {
            throw HttpError(403, "This launch has expired, or was used already. Open the link in your platform again.");
        }
        return std::move(*held);
    }

    static bool may_enter(const Arrival& arrival, const Request& request) {
        return arrival.login.tie.holds_for(request) || (arrival.login.is_framed && arrival.verified.launch.deep_link);
    }

    void require_staff(const service::VerifiedLaunch& verified) const {
        if (!pages_.tool.admit(verified).may(course::Right::read_all_work) ||
            verified.launch.member.role == course::Role::student) {
            throw HttpError(403, "Only instructors and assistants can choose an assignment.");
        }
    }

    Response enter(const RequestContext& context, const service::VerifiedLaunch& verified) {
        try {
            return verified.launch.deep_link ? offer_choice(context, verified) : sign_in(verified);
        } catch (const service::NotLinked& refusal) {
            const bool teaches = verified.launch.member.role == course::Role::instructor;
            return framed_page(pages_, context, "lti-notice", "This course is not linked yet",
                               {{"message", refusal.what()}, {"leads_to_platforms", teaches}}, 403);
        }
    }

    Response sign_in(const service::VerifiedLaunch& verified) {
        const auto user = pages_.tool.admit(verified);
        const auto& assignment = verified.launch.assignment;
        auto response = redirect(assignment.empty() ? "/" : assignment_path(assignment));
        pages_.sessions.sign_in(user, response);
        return response;
    }

    Response offer_choice(const RequestContext& context, const service::VerifiedLaunch& verified) {
        require_staff(verified);
        const auto& request = verified.launch.deep_link.value();
        std::vector<Fields> rows;
        for (const auto& offer : pages_.tool.offers()) {
            const auto* assignment = context.rules->plan.find(offer.id);
            const auto scaled = column_maximum(request, offer);
            rows.push_back({{"id", offer.id},
                            {"assignment_title", offer.title},
                            {"points", course::points_text(offer.maximum)},
                            {"scaled", scaled == offer.maximum ? "" : course::points_text(scaled)},
                            {"due", assignment != nullptr ? context.zone().shown(assignment->due) : ""}});
        }
        const auto ticket = store::random_secret();
        choices_.put(ticket, verified);
        return framed_page(
            pages_, context, "lti-choice", "Choose an assignment",
            {{"ticket", ticket}, {"several", request.takes_several && rows.size() > 1}, {"assignments", rows}});
    }

    LtiPages pages_;
    Handshakes<Login> logins_;
    Handshakes<Arrival> arrivals_;
    Handshakes<service::VerifiedLaunch> choices_;
};

Response public_keys(const LtiPages& pages, const RequestContext& /*context*/) {
    return with_refusals_explained(
        [&] { return Response{200, "application/json", pages.tool.key().public_key_set().indented()}; });
}

} // namespace

std::vector<Route> launch_routes(const LtiPages& pages) {
    const auto step = [&pages, launches = std::make_shared<Launches>(pages)](auto member) {
        return framed(pages,
                      [launches, member](const RequestContext& context) { return (*launches.*member)(context); });
    };
    return {{"GET", "/lti/login", Access::platform, step(&Launches::log_in)},
            {"POST", "/lti/login", Access::platform, step(&Launches::log_in)},
            {"POST", "/lti/launch", Access::platform, step(&Launches::take_token), Delay::other_server},
            {"GET", "/lti/launch", Access::platform, step(&Launches::take_ticket)},
            {"POST", "/lti/choice", Access::platform, step(&Launches::choose)},
            {"GET", "/lti/keys", Access::anyone, bound(pages, public_keys)}};
}

} // namespace judge::web
