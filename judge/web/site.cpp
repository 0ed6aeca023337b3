#include "judge/web/site.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/web/times.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace judge::web {
namespace {

constexpr size_t most_bytes_from_user = 4 * mebibyte;
constexpr size_t most_bytes_from_stranger = 16 * kibibyte;

constexpr auto content_policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
                                "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
                                "frame-ancestors 'none'";

std::optional<std::vector<std::string>> match(const Route& route, const Request& request) {
    const auto wanted = split(route.pattern, '/');
    const auto given = split(request.path, '/');
    if (wanted.size() != given.size()) {
        return std::nullopt;
    }
    std::vector<std::string> parts;
    for (size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i] == "*") {
            parts.push_back(percent_decoded(given[i]));
        } else if (wanted[i] != given[i]) {
            return std::nullopt;
        }
    }
    return parts;
}

bool is_for_program(const Request& request) {
    return request.path.starts_with("/api/") || request.headers.contains("authorization");
}

Refusal sign_in_first() {
    return {401, "Sign in, or send a valid token as `Authorization: Bearer TOKEN`."};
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

Response refused(const Visit& visit, const Refusal& refusal) {
    const auto& request = visit.request;
    Response response;
    if (is_for_program(request)) {
        response = {refusal.status(), "application/json", Json::object({{"error", refusal.what()}}).indented()};
    } else if (refusal.status() == 401) {
        const auto target = request.path + (request.query.empty() ? "" : "?" + request.query);
        return redirect(request.method == "POST" ? "/sign-in" : "/sign-in?next=" + percent_encoded(target));
    } else {
        const auto* title = refusal.status() == 404   ? "Not found"
                            : refusal.status() == 403 ? "Not allowed"
                                                      : "That did not work";
        response = visit.page("error", title, {{"message", refusal.what()}}, refusal.status());
    }
    if (refusal.status() == 401) {
        response.headers["WWW-Authenticate"] = "Bearer";
    }
    if (refusal.retry_seconds() > 0) {
        response.headers["Retry-After"] = std::to_string(refusal.retry_seconds());
    }
    return response;
}

fs::path out_of_reach(const Runtime& runtime, const fs::path& data) {
    runtime.require_out_of_reach(data);
    return data;
}

} // namespace

std::string csrf_token(std::string_view secret) {
    return hash_of("csrf", secret);
}

Site::Site(Runtime& its_runtime, const Course& course, SiteOptions its_options)
    : runtime(its_runtime), options(std::move(its_options)), store(out_of_reach(runtime, options.data)),
      lock_(options.data), catalog(runtime, course, store.timetable, options.log), judging(store, catalog, options.log),
      templates(data_folder("web") / "pages"), submission_rate(options.submissions_a_minute, 60'000) {
    for (const auto add : {add_api, add_assets, add_feed, add_problem_pages, add_submission_pages, add_grade_pages,
                           add_course_pages, add_people_pages, add_account_pages}) {
        add(*this);
    }
}

bool Site::admits(const std::optional<store::User>& user, Access access) const {
    const bool is_public = access == Access::anyone || (access == Access::reader && !options.is_private);
    return is_public || (user && (user->is_instructor || access != Access::instructor));
}

// With this prefix, a browser lets no other host of the same domain set the cookie.
std::string Site::cookie_name() const {
    return options.public_url.starts_with("https:") ? "__Host-judge" : "judge";
}

std::string Site::secret_of(const Request& request) const {
    return request.cookie(cookie_name());
}

void Site::set_secret(Response& response, const std::string& secret) const {
    response.headers["Set-Cookie"] = fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie_name(),
                                                 secret, secret.empty() ? 0 : store::session_lifetime / 1000,
                                                 options.public_url.starts_with("https:") ? "; Secure" : "");
}

std::optional<store::User> Site::user_of(const Request& request) const {
    if (request.headers.contains("authorization")) {
        const auto value = request.header("authorization");
        return to_lower(value).starts_with("bearer ") ? store.accounts.with_token(trim(value.substr(7))) : std::nullopt;
    }
    const auto secret = secret_of(request);
    return secret.empty() ? std::nullopt : store.accounts.with_session(secret);
}

void Site::check_for_forgery(const Visit& visit) const {
    const auto& request = visit.request;
    if (visit.user && request.headers.contains("authorization")) {
        return;
    }
    const auto secret = secret_of(request);
    const auto sent = request.headers.contains("x-csrf-token") ? request.header("x-csrf-token") : visit.form["csrf"];
    const auto sender = request.header("sec-fetch-site");
    if (secret.empty() || !store::equal_secrets(sent, csrf_token(secret)) || sender == "cross-site" ||
        sender == "same-site") {
        throw Refusal(403, "This form has expired, or came from another site. Load the page again, and try once more.");
    }
}

size_t Site::most_body_bytes(const Request& request) {
    try {
        return user_of(request) ? most_bytes_from_user : most_bytes_from_stranger;
    } catch (const std::exception&) {
        return most_bytes_from_stranger;
    }
}

bool Site::is_slow(const Request& request) {
    return std::ranges::any_of(routes, [&](const Route& route) {
        return route.is_slow && route.method == request.method && match(route, request);
    });
}

Response Site::route(Visit& visit) {
    const auto& request = visit.request;
    const auto method = request.method == "HEAD" ? "GET" : request.method;
    std::vector<std::string> other_methods;
    for (const auto& route : routes) {
        auto parts = match(route, request);
        if (parts && route.method != method) {
            other_methods.push_back(route.method);
        } else if (parts) {
            if (!admits(visit.user, route.access)) {
                throw visit.user ? Refusal(403, "Only instructors can do this.") : sign_in_first();
            }
            visit.parts = std::move(*parts);
            visit.query = Form(request.query);
            visit.form = Form(request.path.starts_with("/api/") ? std::string_view() : request.body);
            if (method != "GET") {
                check_for_forgery(visit);
            }
            return route.handle(visit);
        }
    }
    if (other_methods.empty()) {
        throw Refusal(404, "There is no such page.");
    }
    auto response = refused(visit, {405, "This address takes only " + join(other_methods, " and ") + "."});
    response.headers["Allow"] = join(other_methods, ", ");
    return response;
}

Response Site::answer(const Request& request) {
    Visit visit{*this, request};
    try {
        visit.user = user_of(request);
        return guarded(route(visit));
    } catch (const Refusal& refusal) {
        return guarded(refused(visit, refusal));
    } catch (const InputError& error) {
        return guarded(refused(visit, {400, error.what()}));
    } catch (const store::StorageFailure& failure) {
        options.log(failure.what());
        return guarded(refused(visit, {507, "The server's disk is full or failing, so this was not saved. Keep your "
                                            "work, and tell your instructor."}));
    } catch (const std::exception& error) {
        options.log(fmt::format("{} {}: {}", request.method, printable_line(request.path), error.what()));
        return guarded(refused(visit, {500, "The server failed. Its log says why."}));
    }
}

Response Site::refuse(const Request& request, const Refusal& refusal) {
    const bool lacks_token =
        refusal.status() == 413 && is_for_program(request) && most_body_bytes(request) == most_bytes_from_stranger;
    return guarded(refused({*this, request}, lacks_token ? sign_in_first() : refusal));
}

} // namespace judge::web
