#pragma once

#include "judge/web/http_server.hpp"
#include "judge/web/judging.hpp"
#include "judge/web/rate_limit.hpp"
#include "judge/web/templates.hpp"

namespace judge::web {

struct SiteOptions {
    fs::path data;
    std::string title = "Judge";
    // "https://judge.example.edu", where a reverse proxy stands in front; else "".
    std::string public_url;
    // What problem pages say of where submissions are judged.
    std::string machine;
    // Whether statements are only for those who have signed in.
    bool is_private = false;
    // False where other machines judge, which may have languages that this one lacks.
    bool judges_here = true;
    // For each user; 0 means any number.
    size_t submissions_a_minute = 60;
    Log log = [](std::string_view) {};
};

class Site;

// A request that has been let through to its route.
struct Visit {
    Site& site;
    const Request& request;
    std::optional<store::User> user;
    // What stood for each * of the route's pattern.
    std::vector<std::string> parts;
    Form query;
    Form form;

    [[nodiscard]] bool is_instructor() const { return user && user->is_instructor; }
    // The site's address as the visitor knows it, without a slash at the end.
    [[nodiscard]] std::string base_url() const;
    // A template of data/pages inside the site's frame. Its forms must hold {{>csrf}}.
    [[nodiscard]] Response page(const std::string& name, const std::string& title, const Fields& fields,
                                int status = 200) const;

    // Both throw Refusal for what does not exist, and the same one for what this visitor may not see.
    [[nodiscard]] std::shared_ptr<Exercise> exercise(std::string_view id) const;
    [[nodiscard]] store::Entry submission(std::string_view id) const;
    // The problems that load, and that this visitor may see.
    [[nodiscard]] std::vector<std::pair<std::shared_ptr<Exercise>, store::Times>> exercises() const;
};

// A reader is anyone, or on a private site any user.
enum class Access { anyone, reader, user, instructor };

struct Route {
    std::string method;
    // "/problems/*/best": a * is any one part of the path.
    std::string pattern;
    Access access = Access::instructor;
    // May throw Refusal, InputError (400) or StorageFailure (507).
    std::function<Response(const Visit&)> handle;
    // Whether it hashes passwords.
    bool is_slow = false;
};

// The pages and the API. It checks who is asking, and leaves the rest to the routes.
class Site : public HttpHandler {
public:
    // Throws InputError. Nothing is judged until something takes jobs from `judging`.
    Site(Runtime& its_runtime, const Course& course, SiteOptions its_options);

    Runtime& runtime;
    const SiteOptions options;
    store::Store store;

private:
    store::ServerLock lock_;

public:
    Catalog catalog;
    Judging judging;
    const Templates templates;
    RateLimit submission_rate;

    struct Link {
        std::string label;
        std::string path;
        Access access = Access::instructor;
    };

    // Both may be added to until the server runs.
    std::vector<Route> routes;
    std::vector<Link> navigation;

    size_t most_body_bytes(const Request& request) override;
    bool is_slow(const Request& request) override;
    Response answer(const Request& request) override;
    Response refuse(const Request& request, const Refusal& refusal) override;

    [[nodiscard]] bool admits(const std::optional<store::User>& user, Access access) const;
    // The cookie's secret: a session's, or before signing in just a random one that the form is tied to.
    [[nodiscard]] std::string secret_of(const Request& request) const;
    // Sets that cookie, or with "" removes it.
    void set_secret(Response& response, const std::string& secret) const;

private:
    [[nodiscard]] std::optional<store::User> user_of(const Request& request) const;
    Response route(Visit& visit);
    void check_for_forgery(const Visit& visit) const;
    [[nodiscard]] std::string cookie_name() const;
};

// Proves that a form came from a page of ours: another site can neither read nor guess it.
std::string csrf_token(std::string_view secret);

// Each is in the file of its name.
void add_api(Site& site);
void add_assets(Site& site);
void add_feed(Site& site);
void add_problem_pages(Site& site);
void add_submission_pages(Site& site);
void add_account_pages(Site& site);
void add_course_pages(Site& site);
void add_grade_pages(Site& site);
void add_people_pages(Site& site);

} // namespace judge::web
