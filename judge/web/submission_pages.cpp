#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/web/hand_in.hpp"
#include "judge/web/times.hpp"
#include "judge/web/views.hpp"

#include <fmt/core.h>

namespace judge::web {
namespace {

constexpr size_t most_source_shown = 300 * kibibyte;

Fields listed(const Visit& visit, store::Filter filter) {
    const auto shown = static_cast<size_t>(filter.limit++);
    const auto entries = visit.site.store.submissions.list(filter);
    std::vector<Fields> rows;
    for (size_t i = 0; i < std::min(shown, entries.size()); ++i) {
        rows.push_back(entry_fields(visit, entries[i]));
    }
    const auto page = [&](const std::string& before) {
        return with_query(visit, {"user", "problem", "verdict", "lang"}, "before", before);
    };
    return {{"entries", std::move(rows)},
            {"first_page", filter.before ? page("") : ""},
            {"next_page", entries.size() > shown ? page(std::to_string(entries[shown - 1].id)) : ""}};
}

Response history(const Visit& visit) {
    const auto filter = filter_of(visit, visit.query);
    std::vector<Fields> problems;
    for (const auto& [exercise, times] : visit.exercises()) {
        problems.push_back({{"value", exercise->problem.id}, {"selected", exercise->key == filter.problem}});
    }
    std::vector<Fields> verdicts;
    for (int number = 0; number < static_cast<int>(Verdict::skipped); ++number) {
        const auto verdict = static_cast<Verdict>(number);
        verdicts.push_back(verdict_fields(verdict) + Fields{{"selected", verdict == filter.verdict}});
    }
    return visit.page("submissions", visit.is_instructor() ? "Submissions" : "My submissions",
                      listed(visit, filter) + Fields{{"with_problem", true},
                                                     {"with_author", visit.is_instructor()},
                                                     {"chosen_user", visit.query["user"]},
                                                     {"problems", std::move(problems)},
                                                     {"verdicts", std::move(verdicts)}});
}

Response all_submissions(const Visit& visit) {
    const auto exercise = visit.exercise(visit.parts[0]);
    const store::Filter filter{.problem = exercise->key,
                               .before = parse_integer(visit.query["before"]),
                               .for_student = !visit.is_instructor()};
    return visit.page("problem-submissions", "All submissions: " + in_locale(exercise->problem.title),
                      problem_head(visit, *exercise, "submissions") + listed(visit, filter) +
                          Fields{{"with_author", true}});
}

Response best_solutions(const Visit& visit) {
    const auto exercise = visit.exercise(visit.parts[0]);
    const Pager pager(visit);
    const auto entries =
        visit.site.store.submissions.fastest(exercise->key, Pager::rows + 1, static_cast<int64_t>(pager.first()));
    std::vector<Fields> rows;
    for (size_t i = 0; i < std::min(Pager::rows, entries.size()); ++i) {
        rows.push_back(entry_fields(visit, entries[i]) + Fields{{"rank", pager.first() + i + 1}});
    }
    return visit.page("best", "Best solutions: " + in_locale(exercise->problem.title),
                      problem_head(visit, *exercise, "best") + pager.fields(entries.size() > Pager::rows) +
                          Fields{{"entries", std::move(rows)}});
}

std::vector<Fields> source_files(const Visit& visit, int64_t id) {
    std::vector<Fields> files;
    size_t room = most_source_shown;
    for (const auto& file : visit.site.store.submissions.files(id)) {
        const auto text = decode_text(file.content);
        const auto shown = first_bytes(text, room);
        const auto* language = visit.site.runtime.languages().of_file(file.name);
        room -= shown.size();
        files.push_back({{"name", file.name},
                         {"number", files.size() + 1},
                         {"mode", language != nullptr ? language->id : ""},
                         {"content", trim_end(shown)},
                         {"cut_short", shown.size() < text.size()}});
    }
    return files;
}

Response submission_page(const Visit& visit) {
    const auto entry = visit.submission(visit.parts[0]);
    const bool as_student = !visit.is_instructor() || visit.query["view"] == "student";
    const auto files = source_files(visit, entry.id);
    auto fields =
        entry_fields(visit, entry) +
        Fields{{"editor", true}, {"files", files}, {"editable", files.size() == 1}, {"as_student", as_student}};
    if (const auto judgement = visit.site.store.submissions.judgement(entry.id); judgement && entry.verdict) {
        fields = fields + result_fields(in_view(judgement->result, as_student ? View::student : View::instructor)) +
                 Fields{{"machine", judgement->machine}, {"judged", shown_time(judgement->judged)}};
    }
    return visit.page("submission", fmt::format("Submission {}", entry.id), fields);
}

Response download(const Visit& visit) {
    const auto files = visit.site.store.submissions.files(visit.submission(visit.parts[0]).id);
    const auto number = parse_integer(visit.parts[1]).value_or(0);
    if (number < 1 || number > std::ssize(files)) {
        throw Refusal(404, "There is no such file.");
    }
    const auto& [name, content] = files[number - 1];
    const auto last_part = percent_encoded(name.substr(name.rfind('/') + 1));
    return {200,
            "application/octet-stream",
            content,
            {{"Content-Disposition", "attachment; filename*=UTF-8''" + last_part}}};
}

Response rejudge(const Visit& visit) {
    const auto id = visit.submission(visit.parts[0]).id;
    visit.site.store.jobs.rejudge(id);
    visit.site.judging.wake();
    return redirect(fmt::format("/submissions/{}", id));
}

} // namespace

void add_submission_pages(Site& site) {
    site.navigation.push_back({"Submissions", "/submissions", Access::user});
    site.routes.insert(site.routes.end(), {{"GET", "/problems/*/submissions", Access::user, all_submissions},
                                           {"GET", "/problems/*/best", Access::user, best_solutions},
                                           {"GET", "/submissions", Access::user, history},
                                           {"GET", "/submissions/*", Access::user, submission_page},
                                           {"GET", "/submissions/*/files/*", Access::user, download},
                                           {"POST", "/submissions/*/rejudge", Access::instructor, rejudge}});
}

} // namespace judge::web
