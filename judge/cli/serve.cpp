#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"
#include "judge/cli/queue_options.hpp"
#include "judge/web/remote_judges.hpp"

#include <algorithm>
#include <csignal>
#include <fmt/core.h>

namespace judge::cli {
namespace {

constexpr auto first_instructor = "judge-admin";
constexpr size_t default_port = 8080;

std::string public_url(const Arguments& arguments) {
    auto url = arguments.text("--public-url");
    url.erase(url.find_last_not_of('/') + 1);
    const bool has_scheme = url.starts_with("https://") || url.starts_with("http://");
    if (arguments.has("--public-url") && (!has_scheme || std::ranges::count(url, '/') != 2)) {
        throw InputError("--public-url takes a host with no path, such as https://judge.example.edu; not " +
                         in_quotes(url));
    }
    return url;
}

web::SiteOptions site_options(const Arguments& arguments) {
    web::SiteOptions options{.data = arguments.text("--data"),
                             .public_url = public_url(arguments),
                             .machine =
                                 arguments.text("--machine", arguments.has("--queue") ? "one of the site's workers"
                                                                                      : web::describe_machine()),
                             .is_private = arguments.has("--private"),
                             .judges_here = !arguments.has("--queue"),
                             .log = warn};
    options.title = arguments.text("--title", options.title);
    options.submissions_a_minute = arguments.count("--rate-limit", 0, 1'000'000).value_or(options.submissions_a_minute);
    return options;
}

std::string welcome(store::Accounts& accounts, const std::string& url) {
    if (std::ranges::any_of(accounts.all(), &store::User::is_instructor)) {
        return "";
    }
    const auto added = accounts.add({{.name = first_instructor, .full_name = "Instructor", .is_instructor = true}});
    return added.empty() ? "There is no instructor yet: `judge user add NAME --role instructor --data DIR` makes one.\n"
                         : fmt::format("\nSign in as the instructor at {}/sign-in\n  user name: {}\n  password:  {}\n"
                                       "This is shown once; `judge user reset` gives a new password.\n",
                                       url, first_instructor, added.front().password);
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
    web::HttpServer server(arguments.text("--listen", "127.0.0.1"), port);
    web::Site site(runtime, course, site_options(arguments));
    std::optional<web::RemoteJudges> remote;
    std::optional<web::LocalJudges> local;
    if (broker) {
        remote.emplace(site, *broker, lease(arguments));
    } else {
        std::ignore = runtime.sandboxes().choice(); // Throws where the host allows no isolation.
        local.emplace(site.judging, job_count, site.options.machine);
    }
    web::add_worker_pages(site, remote ? &*remote : nullptr, job_count);
    const auto& public_address = site.options.public_url;
    print(fmt::format("Serving {} at {}\n{}", count_of(site.catalog.all().size(), "problem"), server.url(),
                      welcome(site.store.accounts, public_address.empty() ? server.url() : public_address)));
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
                 {"--title", "TEXT", "The site's name"},
                 {"--machine", "TEXT", "What to call the judging machine; by default, its processor"},
                 {"--private", "", "Show statements only to those who have signed in"},
                 {"--rate-limit", "N", "Submissions a minute for each user; 60, or 0 for no limit"}})),
            serve};
}

} // namespace judge::cli
