#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/service/local_time.hpp"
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
    std::vector<Fields> rows;
    for (size_t i = 0; i < std::min(shown, entries.size()); ++i) {
        rows.push_back(entry_fields(context, entries[i], pages.catalog, pages.languages));
    }
    const auto page = [&](const std::string& before) {
        return with_query(context, {"user", "problem", "verdict", "unscored", "lang"}, "before", before);
    };
    return {{"entries", std::move(rows)},
            {"first_page", filter.before ? page("") : ""},
            {"next_page", entries.size() > shown ? page(std::to_string(entries[shown - 1].id)) : ""}};
}

Response history(const SubmissionPages& pages, const RequestContext& context) {
    const auto filter = filter_of(context.query, *context.user, pages.accounts);
    std::vector<Fields> problems;
    for (const auto& [loaded, times] : pages.visibility.problems(context.user)) {
        problems.push_back({{"value", loaded->problem.id}, {"selected", loaded->key == filter.problem}});
    }
    std::vector<Fields> verdicts;
    for (int number = 0; number < static_cast<int>(Verdict::skipped); ++number) {
        const auto verdict = static_cast<Verdict>(number);
        verdicts.push_back(verdict_fields(verdict) + Fields{{"selected", verdict == filter.verdict}});
    }
    return pages.renderer.page(context, "submissions", context.is_instructor() ? "Submissions" : "My submissions",
                               listed(pages, context, filter) + Fields{{"with_problem", true},
                                                                       {"with_author", context.is_instructor()},
                                                                       {"chosen_user", context.query["user"]},
                                                                       {"problems", std::move(problems)},
                                                                       {"verdicts", std::move(verdicts)}});
}

Response all_submissions(const SubmissionPages& pages, const RequestContext& context) {
    const auto scheduled = pages.visibility.problem(context.user, context.parts[0]);
    const store::Filter filter{.problem = scheduled.loaded->key,
                               .before = parse_integer(context.query["before"]),
                               .for_student = !context.is_instructor()};
    return pages.renderer.page(context, "problem-submissions",
                               "All submissions: " + in_locale(scheduled.loaded->problem.title),
                               problem_head(context, scheduled, "submissions") + listed(pages, context, filter) +
                                   Fields{{"with_author", true}});
}

Response best_solutions(const SubmissionPages& pages, const RequestContext& context) {
    const auto scheduled = pages.visibility.problem(context.user, context.parts[0]);
    const Pager pager(context);
    const auto entries =
        pages.submissions.fastest(scheduled.loaded->key, Pager::rows + 1, static_cast<int64_t>(pager.first()));
    std::vector<Fields> rows;
    for (size_t i = 0; i < std::min(Pager::rows, entries.size()); ++i) {
        rows.push_back(entry_fields(context, entries[i], pages.catalog, pages.languages) +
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

store::SubmissionSummary addressed_submission(const SubmissionPages& pages, const RequestContext& context) {
    return pages.visibility.submission(*context.user, parse_integer(context.parts[0]).value_or(0));
}

Response submission_page(const SubmissionPages& pages, const RequestContext& context) {
    const auto entry = addressed_submission(pages, context);
    const bool as_student = !context.is_instructor() || context.query["view"] == "student";
    const auto files = source_files(pages, entry.id);
    const auto view = as_student ? View::student : View::instructor;
    const bool is_cut = !pages.submissions.refusal(entry.id).empty();
    auto fields = entry_fields(context, entry, pages.catalog, pages.languages) +
                  Fields{{"editor", true},
                         {"files", files},
                         {"editable", files.size() == 1 && !is_cut},
                         {"only_start_kept", is_cut},
                         {"as_student", as_student}};
    if (const auto failed = pages.submissions.failed_rejudge(entry.id)) {
        const auto result = in_view(failed->result, view);
        const bool is_judge_error = result.verdict == Verdict::judge_error;
        fields = fields + Fields{{"rejudged", service::shown_time(failed->judged)},
                                 {"rejudge_message", is_judge_error ? result.message : ""},
                                 {"rejudge_details", is_judge_error ? details_text(result.details) : ""}};
    }
    if (const auto judgement = pages.submissions.judgement(entry.id); judgement && entry.verdict) {
        fields = fields + result_fields(in_view(judgement->result, view)) +
                 Fields{{"machine", judgement->machine}, {"judged", service::shown_time(judgement->judged)}};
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
    pages.judging.rejudge(id);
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
