#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"
#include "judge/cli/queue_options.hpp"
#include "judge/federation/address.hpp"
#include "judge/service/local_judges.hpp"
#include "judge/service/remote_judges.hpp"
#include "judge/url/url.hpp"
#include "judge/web/site.hpp"
#include "sandbox/shortage.hpp"

#include <algorithm>
#include <csignal>
#include <fmt/format.h>

namespace judge::cli {
namespace {

constexpr auto first_instructor = "judge-admin";
constexpr size_t default_port = 8080;

std::string public_url(const Arguments& arguments) {
    auto url = arguments.text("--public-url");
    url.erase(url.find_last_not_of('/') + 1);
    const bool has_scheme = url.starts_with("https://") || url.starts_with("http://");
    const auto parts = parse_url(url);
    if (arguments.has("--public-url") && (!has_scheme || !parts || parts->has_target)) {
        throw InputError("--public-url takes a host with no path, such as https://judge.example.edu; not " +
                         in_quotes(url));
    }
    return url;
}

void add_provider(const Arguments& arguments, web::SiteOptions& options) {
    if (!arguments.has("--oidc-issuer")) {
        for (const std::string name :
             {"--oidc-client", "--oidc-admit", "--oidc-claim", "--oidc-scope", "--oidc-name"}) {
            if (arguments.has(name)) {
                throw InputError(name + " needs --oidc-issuer");
            }
        }
        return;
    }
    const auto issuer = arguments.text("--oidc-issuer");
    federation::require_safe_address("--oidc-issuer", issuer);
    if (!options.public_url.empty()) {
        federation::require_safe_address("with --oidc-issuer, --public-url", options.public_url);
    }
    const char* secret = std::getenv("JUDGE_OIDC_SECRET");
    if (arguments.text("--oidc-client").empty() || secret == nullptr || *secret == '\0') {
        throw InputError("--oidc-issuer needs --oidc-client, and the client's secret in JUDGE_OIDC_SECRET");
    }
    if (arguments.text("--oidc-claim") == "email") {
        throw InputError(
            "--oidc-claim cannot be email: an address counts by itself, once the provider has verified it");
    }
    options.provider = std::make_shared<federation::OpenIdProvider>(
        federation::ProviderSettings{issuer, arguments.text("--oidc-client"), secret, arguments.text("--oidc-claim"),
                                     join(arguments.list("--oidc-scope"), " ")});
    const auto name = arguments.text("--oidc-name");
    options.provider_name = name.empty() ? parse_url(issuer).value().host : name;
    if (arguments.has("--oidc-admit")) {
        options.admits_anyone = arguments.text("--oidc-admit") == "anyone";
    }
}

web::SiteOptions site_options(const Arguments& arguments) {
    const bool judges_here = !arguments.has("--queue");
    web::SiteOptions options{
        .title = arguments.text("--title"),
        .public_url = public_url(arguments),
        .machine = arguments.text("--machine", judges_here ? service::describe_machine() : "one of the site's workers"),
        .is_private = arguments.has("--private"),
        .judges_here = judges_here};
    add_provider(arguments, options);
    return options;
}

service::BackendOptions backend_options(const Arguments& arguments) {
    service::BackendOptions options{.data = arguments.text("--data"), .log = warn};
    options.submissions_a_minute = arguments.count("--rate-limit", 0, 1'000'000).value_or(options.submissions_a_minute);
    options.runs_a_minute = arguments.count("--run-limit", 0, 1'000'000).value_or(options.runs_a_minute);
    return options;
}

std::string welcome(store::Accounts& accounts, const std::string& url) {
    if (std::ranges::count(accounts.all(), course::Role::instructor, &store::User::role) > 0) {
        return "";
    }
    const auto added =
        accounts.add({{.name = first_instructor, .full_name = "Instructor", .role = course::Role::instructor}});
    return added.empty() ? "There is no instructor yet: `judge user add NAME --role instructor --data DIR` makes one.\n"
                         : fmt::format("\nSign in as the instructor at {}/sign-in\n  user name: {}\n  password:  {}\n"
                                       "This is shown once; `judge user reset` gives a new password.\n",
                                       url, first_instructor, added.front().password);
}

// A host that is only short of something may still show pages, and judges later.
void require_isolation(Runtime& runtime) {
    try {
        std::ignore = runtime.sandboxes().choice();
    } catch (const std::exception& error) {
        if (!sandbox::is_shortage(error)) {
            throw;
        }
        warn(std::string("judging has to wait: ") + error.what());
    }
}

// The log may lie on the disk that is full. That stops the server only if a password would be lost.
void greet(const std::string& greeting, const std::string& how_to_sign_in) {
    try {
        print(greeting + how_to_sign_in);
    } catch (const std::system_error& error) {
        if (!how_to_sign_in.empty() || !sandbox::is_shortage(error)) {
            throw;
        }
    }
}

ExitStatus serve(const Arguments& arguments) {
    // A limit on file sizes is a full disk, and a closed log is no reason to end. Ignoring them would be inherited.
    for (const int number : {SIGXFSZ, SIGPIPE}) {
        std::signal(number, [](int) {});
    }
    const auto course = course_or_starter(arguments);
    const auto broker = queue_address(arguments);
    const auto job_count = jobs(arguments);
    const auto port = static_cast<uint16_t>(arguments.count("--port", 0, UINT16_MAX).value_or(default_port));
    Runtime runtime(runtime_options(arguments, course));
    runtime.precompiled().make_in_background();
    web::HttpServer server(arguments.text("--listen", "127.0.0.1"), port);
    const auto options = site_options(arguments);
    service::Backend backend(runtime, course, backend_options(arguments));
    std::unique_ptr<service::Judges> judges;
    if (broker) {
        judges = std::make_unique<service::RemoteJudges>(backend.judging, backend.options.data, *broker,
                                                         lease(arguments), warn);
    } else {
        require_isolation(runtime);
        judges = std::make_unique<service::LocalJudges>(backend.judging, runtime, job_count, options.machine);
    }
    web::Site site(backend, *judges, options);
    greet(fmt::format("Serving {} at {}\n", count_of(backend.catalog.all().size(), "problem"), server.url()),
          welcome(backend.store.accounts, options.public_url.empty() ? server.url() : options.public_url));
    server.run(site);
    return success;
}

} // namespace

Command serve_command() {
    return {"serve",
            "Run the web site and its HTTP API",
            {},
            with_sender_options(with_grading_options(
                {data_option(),
                 course_option(),
                 {"--port", "N", "The port; 8080 by default, and 0 for any free one"},
                 {"--listen", "ADDRESS", "The address to listen on; 127.0.0.1 by default"},
                 {"--public-url", "URL", "The site's address, behind a reverse proxy"},
                 {"--title", "TEXT", "The site's name; by default, the title in course.yaml"},
                 {"--machine", "TEXT", "What to call the judging machine; by default, its processor"},
                 {"--private", "", "Show statements only to those who have signed in"},
                 {"--rate-limit", "N", "Submissions a minute for each user; 60, or 0 for no limit"},
                 {"--run-limit", "N", "Ungraded runs a minute for each user; 60, or 0 for no limit"},
                 {"--oidc-issuer", "URL", "Let people sign in with this OpenID Connect provider"},
                 {"--oidc-client", "ID", "The site's client id there; its secret is in JUDGE_OIDC_SECRET"},
                 {"--oidc-admit",
                  "WHO",
                  "Who gets in; by default as the Platforms page says, at first the roster",
                  {"roster", "anyone"}},
                 {"--oidc-claim", "NAME", "The claim that holds a person's user name here"},
                 {"--oidc-scope", "NAME", "A scope to ask for, beyond openid, profile and email"},
                 {"--oidc-name", "TEXT", "What the sign-in page calls the provider; by default, its host"}})),
            serve};
}

} // namespace judge::cli
