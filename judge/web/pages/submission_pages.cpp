#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/course/sentences.hpp"
#include "judge/web/editor_files.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/result_fields.hpp"
#include "judge/web/render/views.hpp"
#include "judge/web/submission_filter.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

constexpr size_t most_source_shown = 300 * kibibyte;

Fields listed(const SubmissionPages& pages, const RequestContext& context, store::Filter filter) {
    const auto shown = static_cast<size_t>(filter.limit++);
    const auto entries = pages.submissions.list(filter);
    const auto lateness = pages.visibility.lateness_of(entries);
    std::vector<Fields> rows;
    for (size_t i = 0; i < std::min(shown, entries.size()); ++i) {
        rows.push_back(entry_fields(context, entries[i], lateness[i], pages.catalog, pages.languages));
    }
    const auto page = [&](const std::string& before) {
        return with_query(context, {"user", "problem", "verdict", "unscored", "lang"}, "before", before);
    };
    return {{"entries", std::move(rows)},
            {"first_page", filter.before ? page("") : ""},
            {"next_page", entries.size() > shown ? page(std::to_string(entries[shown - 1].id)) : ""}};
}

// Where what staff typed is no user name, it is part of a name. Gives links to those whom it fits, if they are several.
std::vector<Fields> find_by_any_name(const SubmissionPages& pages, const RequestContext& context,
                                     store::Filter& filter) {
    constexpr size_t most_offered = 30;
    auto users = filter.user == 0 ? pages.accounts.all() : std::vector<store::User>();
    std::erase_if(users, [&](const store::User& user) { return !matches_search(user, context.query["user"]); });
    std::vector<Fields> links;
    if (users.size() == 1) {
        filter.user = users[0].id;
    }
    for (size_t i = 0; users.size() > 1 && i < std::min(users.size(), most_offered); ++i) {
        links.push_back({{"person", users[i].shown_name()},
                         {"user", users[i].name},
                         {"path", with_query(context, {"problem", "verdict"}, "user", users[i].name)}});
    }
    return links;
}

// Under `hidden`, a student's lists of a problem hold only their own work.
std::optional<int64_t> only_visible_author(const RequestContext& context) {
    return context.classmates() == course::Classmates::hidden ? std::optional(context.user->id) : std::nullopt;
}

Response history(const SubmissionPages& pages, const RequestContext& context) {
    const bool is_staff = context.may(course::Right::read_all_work);
    auto filter = filter_of(context.query, *context.user, pages.accounts, pages.visibility);
    const auto candidates = find_by_any_name(pages, context, filter);
    std::vector<Fields> problems;
    for (const auto& one : pages.visibility.problems(context.user)) {
        problems.push_back({{"value", one.loaded->problem.id}, {"selected", one.loaded->key == filter.problem}});
    }
    std::vector<Fields> verdicts;
    for (int number = 0; number < static_cast<int>(Verdict::skipped); ++number) {
        const auto verdict = static_cast<Verdict>(number);
        verdicts.push_back(verdict_fields(verdict) + Fields{{"selected", verdict == filter.verdict}});
    }
    return pages.renderer.page(context, "submissions", is_staff ? "Submissions" : "My submissions",
                               listed(pages, context, filter) + Fields{{"with_problem", true},
                                                                       {"with_author", is_staff},
                                                                       {"candidates", candidates},
                                                                       {"chosen_user", context.query["user"]},
                                                                       {"problems", std::move(problems)},
                                                                       {"verdicts", std::move(verdicts)}});
}

Response all_submissions(const SubmissionPages& pages, const RequestContext& context) {
    const auto scheduled = pages.visibility.problem(context.user, context.parts[0]);
    const store::Filter filter{.user = only_visible_author(context),
                               .problem = scheduled.loaded->key,
                               .before = parse_integer(context.query["before"]),
                               .only_of_students = !context.may(course::Right::read_all_work)};
    return pages.renderer.page(context, "problem-submissions",
                               "All submissions: " + in_locale(scheduled.loaded->problem.title),
                               problem_head(context, scheduled, "submissions") + listed(pages, context, filter) +
                                   Fields{{"with_author", true}});
}

Response best_solutions(const SubmissionPages& pages, const RequestContext& context) {
    const auto scheduled = pages.visibility.problem(context.user, context.parts[0]);
    const Pager pager(context);
    const auto entries = pages.submissions.fastest(scheduled.loaded->key, Pager::rows + 1,
                                                   static_cast<int64_t>(pager.first()), only_visible_author(context));
    std::vector<Fields> rows;
    for (size_t i = 0; i < std::min(Pager::rows, entries.size()); ++i) {
        rows.push_back(entry_fields(context, entries[i], {}, pages.catalog, pages.languages) +
                       Fields{{"rank", pager.first() + i + 1}});
    }
    return pages.renderer.page(context, "best", "Best solutions: " + in_locale(scheduled.loaded->problem.title),
                               problem_head(context, scheduled, "best") + pager.fields(entries.size() > Pager::rows) +
                                   Fields{{"entries", std::move(rows)}});
}

std::vector<Fields> source_files(const SubmissionPages& pages, int64_t id) {
    std::vector<Fields> files;
    size_t bytes_left = most_source_shown;
    for (const auto& file : pages.submissions.files(id)) {
        const auto text = decode_text(file.content);
        const auto shown = first_bytes(text, bytes_left);
        const auto* language = pages.languages.of_file(file.name);
        bytes_left -= shown.size();
        files.push_back({{"name", file.name},
                         {"number", files.size() + 1},
                         {"mode", language != nullptr ? language->traits().editor.mode : ""},
                         {"content", trim_end(shown)},
                         {"cut_short", shown.size() < text.size()}});
    }
    return files;
}

// The assignments that it is for: where staff mark it, and where its author reads the comments.
std::vector<Fields> assignment_links(const SubmissionPages& pages, const RequestContext& context,
                                     const store::SubmissionSummary& entry) {
    const bool has_comments = !pages.comments.released_on(entry.id).empty();
    std::vector<Fields> links;
    for (const auto* assignment : service::Visibility::assignments(*context.user, context.rules->plan)) {
        if (assignment->has_problem(entry.problem) && entry.user.is_student()) {
            links.push_back(
                {{"assignment_title", assignment->title},
                 {"has_comments", has_comments},
                 {"path", context.may(course::Right::mark)
                              ? fmt::format("{}&submission={}", marking_path(*assignment, entry.user), entry.id)
                              : assignment_path(assignment->id)}});
        }
    }
    return links;
}

store::SubmissionSummary addressed_submission(const SubmissionPages& pages, const RequestContext& context) {
    return pages.visibility.submission(*context.user, parse_integer(context.parts[0]).value_or(0));
}

Response submission_page(const SubmissionPages& pages, const RequestContext& context) {
    const auto entry = addressed_submission(pages, context);
    const bool as_student = !context.may(course::Right::read_all_work) || context.query["view"] == "student";
    const auto files = source_files(pages, entry.id);
    const auto view = as_student ? View::student : View::instructor;
    const bool is_cut = !pages.submissions.refusal(entry.id).empty();
    const auto schedule = pages.visibility.schedule_of(entry);
    auto fields = entry_fields(context, entry, schedule.lateness(entry.submitted), pages.catalog, pages.languages) +
                  Fields{{"editor", true},
                         {"late_notice", late_notice(schedule, entry.submitted, context.zone())},
                         {"assignments", assignment_links(pages, context, entry)},
                         {"files", files},
                         {"editable", !files.empty() && files.size() <= most_files_in_a_form && !is_cut},
                         {"only_start_kept", is_cut},
                         {"as_student", as_student}};
    if (const auto failed = pages.submissions.failed_rejudge(entry.id)) {
        const auto result = in_view(failed->result, view);
        const bool is_judge_error = result.verdict == Verdict::judge_error;
        fields = fields + Fields{{"rejudged", context.zone().shown(failed->judged)},
                                 {"rejudge_message", is_judge_error ? result.message : ""},
                                 {"rejudge_details", is_judge_error ? details_text(result.details) : ""}};
    }
    if (const auto judgement = pages.submissions.judgement(entry.id); judgement && entry.verdict) {
        fields = fields + result_fields(in_view(judgement->result, view)) +
                 Fields{{"machine", judgement->machine},
                        {"judged", context.zone().shown(judgement->judged)},
                        {"explaining",
                         entry.status == store::Status::done && pages.judging.is_explaining(entry.id, *judgement)}};
    }
    return pages.renderer.page(context, "submission", fmt::format("Submission {}", entry.id), fields);
}

Response download(const SubmissionPages& pages, const RequestContext& context) {
    const auto files = pages.submissions.files(addressed_submission(pages, context).id);
    const auto number = parse_integer(context.parts[1]).value_or(0);
    if (number < 1 || number > std::ssize(files)) {
        throw HttpError(404, "There is no such file.");
    }
    const auto& [name, content] = files[number - 1];
    const auto last_part = percent_encoded(name.substr(name.rfind('/') + 1));
    return {200,
            "application/octet-stream",
            content,
            {{"Content-Disposition", "attachment; filename*=UTF-8''" + last_part}}};
}

Response rejudge_one(const SubmissionPages& pages, const RequestContext& context) {
    const auto id = addressed_submission(pages, context).id;
    pages.judging.rejudge(id, {context.user->id, "Rejudge of this submission"});
    return redirect(fmt::format("/submissions/{}", id));
}

} // namespace

std::vector<Route> submission_routes(const SubmissionPages& pages) {
    return {{"GET", "/problems/*/submissions", Access::user, bound(pages, all_submissions)},
            {"GET", "/problems/*/best", Access::user, bound(pages, best_solutions)},
            {"GET", "/submissions", Access::user, bound(pages, history)},
            {"GET", "/submissions/*", Access::user, bound(pages, submission_page)},
            {"GET", "/submissions/*/files/*", Access::user, bound(pages, download)},
            {"POST", "/submissions/*/rejudge", Access::instructor, bound(pages, rejudge_one)}};
}

} // namespace judge::web
