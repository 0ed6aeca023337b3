#include "judge/web/site.hpp"

#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/json.hpp"
#include "judge/web/api/api.hpp"
#include "judge/web/auth/csrf.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/pages/similarity_pages.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

constexpr size_t most_bytes_from_user = 4 * mebibyte;
constexpr size_t most_bytes_from_stranger = 16 * kibibyte;
// A launch's token may hold the whole description of an activity.
constexpr size_t most_bytes_from_platform = 256 * kibibyte;
// The Course page has five for each problem.
constexpr size_t most_fields_from_staff = 50'000;

constexpr auto content_policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
                                "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
                                "frame-ancestors 'none'";

HttpError sign_in_first() {
    return {401, "Sign in, or send a valid token as `Authorization: Bearer TOKEN`.", {{"WWW-Authenticate", "Bearer"}}};
}

Response guarded(Response response) {
    response.headers.insert({{"Content-Security-Policy", content_policy},
                             {"X-Content-Type-Options", "nosniff"},
                             {"Referrer-Policy", "same-origin"},
                             {"Cross-Origin-Resource-Policy", "same-origin"},
                             {"Date", http_time(store::now())},
                             {"Cache-Control", "no-store"}});
    return response;
}

} // namespace

Site::Site(service::Backend& backend, service::Judges& judges, SiteOptions options)
    : options_(std::move(options)), log_(backend.options.log), plan_(backend.plan),
      failures_(backend.store.submissions), lti_(backend.store, backend.catalog, log_),
      course_sync_(backend.store, lti_, log_), grade_return_(backend.store, backend.catalog, lti_, log_),
      sessions_(backend.store.accounts, options_.public_url.starts_with("https:")),
      passwords_(backend.store.accounts, !options_.public_url.empty()), templates_(data_folder("web") / "pages") {
    auto& store = backend.store;
    auto& catalog = backend.catalog;
    const auto& visibility = backend.visibility;
    const auto& languages = backend.runtime.languages();
    const LanguageOffer offer{backend.runtime, judges, options_.judges_here};
    add(api_routes({store, catalog, visibility, backend.intake, backend.judging, backend.health, offer}));
    add(course_api_routes({catalog, store, backend.marking}));
    add(asset_routes(languages, log_));
    add(feed_routes({templates_, statements_, options_, visibility}));
    add(problem_routes(
        {renderer_, statements_, options_, backend.runtime, catalog, visibility, backend.intake, store, offer}));
    add(submission_routes({renderer_, languages, catalog, visibility, backend.judging, store.submissions,
                           store.accounts, store.comments}));
    const GradePages grades{renderer_, catalog, store, backend.health, log_};
    add(grade_routes(grades));
    add(grade_export_routes(grades));
    add(history_routes(grades));
    const AssignmentPages assignments{renderer_, languages,           catalog, store, backend.marking,
                                      failures_, backend.options.data};
    add(own_assignment_routes(assignments));
    add(assignment_overview_routes(assignments));
    add(marking_routes(assignments));
    add(extension_routes(assignments));
    add(platform_routes(assignments));
    add(course_routes(
        {renderer_, catalog, backend.plan, visibility, backend.judging, store.timetable, store, backend.health}));
    add(similarity_routes({renderer_, languages, catalog, store.submissions, store.accounts, log_}));
    const PeoplePages people{renderer_, store.accounts, store.identities, recent_passwords_, backend.options.data};
    add(people_routes(people));
    add(person_routes(people));
    add(account_routes({renderer_, options_, sessions_, passwords_, store.accounts}));
    add(provider_routes({options_, sessions_, store.identities}));
    const LtiPages lti{renderer_, templates_, options_, sessions_, lti_, store.platforms};
    add(launch_routes(lti));
    add(registration_routes(lti));
    const LinkPages links{renderer_, options_, catalog, store, grade_return_};
    add(link_routes(links));
    add(delivery_routes(links));
    add(worker_routes({renderer_, backend.judging, judges}));
}

void Site::add(const std::vector<Route>& routes) {
    for (const auto& route : routes) {
        router_.add(route.method, route.pattern);
        routes_.push_back(route);
    }
}

size_t Site::most_body_bytes(const Request& request) {
    if (const auto match = router_.find(request); match && is_for_platforms(routes_[match->index].access)) {
        return most_bytes_from_platform;
    }
    try {
        return sessions_.user_of(request) ? most_bytes_from_user : most_bytes_from_stranger;
    } catch (const std::exception&) {
        return most_bytes_from_stranger;
    }
}

Delay Site::delay_of(const Request& request) {
    const auto match = router_.find(request);
    return match ? routes_[match->index].delay : Delay::none;
}

Response Site::dispatch(RequestContext& context) const {
    const auto& request = context.request;
    auto match = router_.find(request);
    if (!match) {
        throw router_.error_for(request);
    }
    const auto& route = routes_[match->index];
    if (!admits(route.access, context.user, options_.is_private)) {
        throw context.user ? HttpError(403, why_refused(route.access)) : sign_in_first();
    }
    context.parts = std::move(match->parts);
    context.query = Form(request.query);
    if (!request.is_for_api()) {
        context.form =
            context.may(course::Right::mark) ? Form(request.body, most_fields_from_staff) : Form(request.body);
    }
    if (is_for_platforms(route.access)) {
        context.user.reset();
    } else if (route.method != "GET") {
        check_for_forgery(context, sessions_.secret_of(request));
    }
    return route.handle(context);
}

Response Site::error_response(const RequestContext& context, const HttpError& error) const {
    const auto& request = context.request;
    Response response;
    if (is_for_program(request)) {
        response = {error.status(), "application/json", Json::object({{"error", error.what()}}).indented()};
    } else if (error.status() == 401) {
        const auto target = request.path + (request.query.empty() ? "" : "?" + request.query);
        return guarded(redirect(request.method == "POST" ? "/sign-in" : "/sign-in?next=" + percent_encoded(target)));
    } else {
        const auto* title = error.status() == 404   ? "Not found"
                            : error.status() == 403 ? "Not allowed"
                                                    : "That did not work";
        response = renderer_.page(context, "error", title, {{"message", error.what()}}, error.status());
    }
    response.headers.insert(error.headers().begin(), error.headers().end());
    return guarded(std::move(response));
}

Response Site::answer(const Request& request) {
    RequestContext context{request, plan_.current()};
    try {
        context.user = sessions_.user_of(request);
        return guarded(dispatch(context));
    } catch (const HttpError& error) {
        return error_response(context, error);
    } catch (const service::Refusal& refusal) {
        return error_response(context, http_error_of(refusal));
    } catch (const InputError& error) {
        return error_response(context, {400, error.what()});
    } catch (const store::StorageFailure& failure) {
        log_(failure.what());
        return error_response(context, {507, "The server's disk is full or failing, so this was not saved. Keep your "
                                             "work, and tell your instructor."});
    } catch (const std::exception& error) {
        log_(fmt::format("{} {}: {}", request.method, printable_line(request.path), error.what()));
        return error_response(context, {500, "The server failed. Its log says why."});
    }
}

Response Site::refuse(const Request& request, const HttpError& error) {
    const bool lacks_token =
        error.status() == 413 && is_for_program(request) && most_body_bytes(request) == most_bytes_from_stranger;
    return error_response({request, plan_.current()}, lacks_token ? sign_in_first() : error);
}

} // namespace judge::web
