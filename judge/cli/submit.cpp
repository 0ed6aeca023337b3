#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"
#include "judge/client/client.hpp"
#include "judge/report/result_text.hpp"
#include "judge/result/result_json.hpp"

#include <unistd.h>

namespace judge::cli {
namespace {

std::string from_environment(const char* name) {
    const char* value = std::getenv(name);
    return std::string(trim(value != nullptr ? value : ""));
}

client::Client given_client(const Arguments& arguments) {
    const auto server = arguments.text("--server", from_environment("JUDGE_SERVER"));
    if (server.empty()) {
        throw InputError("name the server with --server URL, or in JUDGE_SERVER");
    }
    const auto token = from_environment("JUDGE_TOKEN");
    if (token.empty()) {
        throw InputError("set JUDGE_TOKEN to the token from your account page on " + server);
    }
    return {server, token};
}

ExitStatus submit(const Arguments& arguments) {
    auto client = given_client(arguments);
    const auto course = given_course(arguments);
    const auto named = arguments.text("PROBLEM");
    const auto problem = contains(named, "/") || named == "." || named == ".." || named.ends_with(".yaml")
                             ? course.find(named).id
                             : named;
    const auto submission = given_submission(arguments, Languages(course.folder()));
    if (client.is_exposed()) {
        warn("warning: over http://, others on the network can read your token; use https://");
    }
    const auto tell = [](const std::string& state, bool is_warning) {
        if (is_warning || isatty(STDERR_FILENO) != 0) {
            warn(is_warning ? "warning: " + state : state);
        }
    };
    const auto [id, late_notice] = client.submit(problem, submission);
    tell("stored as " + client.page_of(id), false);
    if (!late_notice.empty()) {
        tell(late_notice, true);
    }
    const auto result = client.await_result(id, tell);
    print(arguments.text("--format") == "json" ? to_json(result).indented() : result_text(result, output_style()));
    return exit_status(result.verdict);
}

} // namespace

Command submit_command() {
    return {"submit",
            "Send a submission to a server, and print its result",
            {{"PROBLEM", "An id, or the path of a problem"},
             {"FILE", "The submission's files, or its folder", Operand::Count::one_or_more}},
            {{"--server", "URL", "The site, or else JUDGE_SERVER; the token is in JUDGE_TOKEN"},
             course_option(),
             format_option({"text", "json"}),
             language_option()},
            submit};
}

} // namespace judge::cli
