#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/course/sentences.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/pages/marking_form.hpp"
#include "judge/web/render/assignment_fields.hpp"
#include "judge/web/render/commented_source.hpp"
#include "judge/web/render/doubts.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/views.hpp"

#include <algorithm>

namespace judge::web {
namespace {

// One student's work for one assignment, with the form to mark it.
class MarkingPage {
public:
    MarkingPage(const AssignmentPages& pages, const RequestContext& context, const service::Gradebook& book,
                const course::Assignment& assignment, store::User student, MarkingTroubles troubles = {})
        : pages_(pages), context_(context), book_(book), assignment_(assignment), student_(std::move(student)),
          troubles_(std::move(troubles)), grade_(book.grade_of(student_, assignment, View::instructor)),
          marks_(pages.store.marks.of(student_, assignment.key)),
          comments_(pages.store.comments.of(student_, assignment.key)) {}

    [[nodiscard]] Response response() const {
        std::vector<Fields> rubric;
        std::vector<Fields> problems;
        for (const auto& line : grade_.lines) {
            (line.is_problem ? problems : rubric).push_back(line_fields(line));
        }
        const auto& form = context_.form;
        const auto typed = [&](const std::string& name) { return troubles_.comment.empty() ? "" : form[name]; };
        const auto others = pages_.marking.visit(*context_.user, assignment_, student_);
        const int status = !troubles_.collided.empty() ? 409 : troubles_.any() ? 400 : 200;
        return pages_.renderer.page(
            context_, "marking", "Marking: " + student_.shown_name(),
            assignment_head(assignment_, book_.plan().zone, "marking") + progress_fields() +
                Fields{{"commented", true},
                       {"marking", true},
                       {"student", student_.shown_name()},
                       {"user", student_.name},
                       {"encoded_user", percent_encoded(student_.name)},
                       {"own_path", own_path()},
                       {"extension", grade_.terms.is_extended ? book_.plan().zone.shown(grade_.terms.due) : ""},
                       {"score", course::points_text(grade_.score)},
                       {"max_score", course::points_text(grade_.max_score)},
                       {"labels", doubt_labels(grade_.doubts)},
                       {"released", book_.is_released(assignment_)},
                       {"others", join(others, " and ")},
                       {"saved", !context_.query["saved"].empty() && !troubles_.any()},
                       {"unsaved", troubles_.any()},
                       {"reason", troubles_.any() ? form["reason"] : ""},
                       {"rubric", std::move(rubric)},
                       {"problems", std::move(problems)},
                       {"overall", std::vector<Fields>{mark_fields("")}},
                       {"work", work_fields()},
                       {"reusable", reusable_comments()},
                       {"comment_error", troubles_.comment},
                       {"typed_text", typed("text")},
                       {"typed_line", typed("line")},
                       {"typed_replaces", typed("replaces")}},
            status);
    }

private:
    [[nodiscard]] std::string own_path() const {
        const auto chosen = parse_integer(context_.query["submission"]);
        return marking_path(assignment_, student_) + (chosen ? "&submission=" + std::to_string(*chosen) : "");
    }

    [[nodiscard]] store::StoredMark stored(const std::string& key) const {
        const auto found = marks_.find(key);
        return found == marks_.end() ? store::StoredMark() : found->second;
    }

    // After a collision the fields keep what this marker typed, beside what the other one saved. Saving again then
    // replaces that, since the revision is now the other's.
    [[nodiscard]] Fields mark_fields(const std::string& key) const {
        const auto& form = context_.form;
        const auto [mark, marker, marked, revision] = stored(key);
        const auto points = mark.points ? course::points_text(*mark.points) : "";
        const auto refusal = troubles_.refused.find(key);
        const bool is_refused = refusal != troubles_.refused.end();
        const bool has_collided = troubles_.collided.contains(key);
        const bool keeps_typed = is_refused || has_collided;
        return {{"key", key},
                {"points", keeps_typed ? form["points:" + key] : points},
                {"comment", keeps_typed ? form["comment:" + key] : mark.comment},
                {"revision", is_refused ? form["revision:" + key] : std::to_string(revision)},
                {"was", is_refused ? form["was:" + key] : mark_fingerprint(points, mark.comment)},
                {"is_in_use", keeps_typed || mark != course::HandMark()},
                {"refusal", is_refused ? refusal->second : ""},
                {"collided", has_collided},
                {"their_points", points},
                {"their_comment", mark.comment},
                {"marker", mark == course::HandMark() && !has_collided ? ""
                           : marker.empty()                            ? "A deleted account"
                                                                       : marker},
                {"marked_at", book_.plan().zone.shown(marked)}};
    }

    [[nodiscard]] Fields line_fields(const course::GradeLine& line) const {
        return mark_fields(line.key) + Fields{{"item", item_title(context_, book_, line)},
                                              {"worth", course::points_text(line.worth)},
                                              {"earned", line.points() ? course::points_text(*line.points()) : ""},
                                              {"account", account_of(line)}};
    }

    // The submission that was asked for or that counts, or else the latest; and any others that have comments.
    [[nodiscard]] std::vector<store::SubmissionSummary> shown_submissions(const course::GradeLine& line) const {
        const auto& submissions = pages_.store.submissions;
        std::vector<int64_t> ids{parse_integer(context_.query["submission"]).value_or(0),
                                 line.counted ? line.counted->id : 0};
        std::ranges::transform(comments_, std::back_inserter(ids), &store::Comment::submission);
        std::vector<store::SubmissionSummary> shown;
        for (const auto id : ids) {
            const auto entry =
                std::ranges::count(shown, id, &store::SubmissionSummary::id) == 0 ? submissions.find(id) : std::nullopt;
            if (entry && entry->user.id == student_.id && entry->problem == line.key) {
                shown.push_back(*entry);
            }
        }
        return shown.empty() ? submissions.list({.user = student_.id, .problem = line.key, .limit = 1}) : shown;
    }

    [[nodiscard]] std::vector<Fields> work_fields() const {
        store::Time last_marked = 0;
        for (const auto& [key, mark] : marks_) {
            last_marked = std::max(last_marked, mark.marked);
        }
        std::vector<Fields> sections;
        for (const auto& line : grade_.lines) {
            for (const auto& entry :
                 line.attempts > 0 ? shown_submissions(line) : std::vector<store::SubmissionSummary>()) {
                const bool counts = line.counted && line.counted->id == entry.id;
                const auto judgement =
                    entry.verdict != Verdict::accepted ? pages_.store.submissions.judgement(entry.id) : std::nullopt;
                sections.push_back(commented_source(pages_.store.submissions, entry.id, comments_, pages_.languages,
                                                    View::instructor) +
                                   verdict_fields(entry.verdict) +
                                   Fields{{"item", item_title(context_, book_, line)},
                                          {"problem", percent_encoded(line.id)},
                                          {"submitted", book_.plan().zone.shown(entry.submitted, true)},
                                          {"attempts", count_of(line.attempts, "submission")},
                                          {"counts", counts},
                                          {"is_newer", counts && last_marked > 0 && entry.submitted > last_marked},
                                          {"late", counts && line.lateness.is_late()},
                                          {"message", judgement ? judgement->result.message : ""}});
            }
        }
        return sections;
    }

    [[nodiscard]] std::vector<Fields> reusable_comments() const {
        constexpr int64_t most_offered = 60;
        std::vector<Fields> offered;
        for (const auto& text : pages_.store.comments.most_used(assignment_.key, most_offered)) {
            offered.push_back(
                {{"text", text}, {"digit", offered.size() < 9 ? std::to_string(offered.size() + 1) : ""}});
        }
        return offered;
    }

    [[nodiscard]] Fields progress_fields() const {
        const auto [students, unmarked] = pages_.marking.progress(book_, assignment_);
        const auto here = std::ranges::find(students, student_.id, &store::User::id);
        const bool is_listed = here != students.end();
        return {{"with_work", students.size()},
                {"marked", students.size() - unmarked.size()},
                {"previous_user", is_listed && here != students.begin() ? (here - 1)->name : ""},
                {"next_user", is_listed && here + 1 != students.end() ? (here + 1)->name : ""}};
    }

    const AssignmentPages& pages_;
    const RequestContext& context_;
    const service::Gradebook& book_;
    const course::Assignment& assignment_;
    const store::User student_;
    const MarkingTroubles troubles_;
    const course::AssignmentGrade grade_;
    const store::StoredMarks marks_;
    const std::vector<store::Comment> comments_;
};

Response to_next_unmarked(const AssignmentPages& pages, const RequestContext& context, const service::Gradebook& book,
                          const course::Assignment& assignment, int64_t after) {
    const auto next =
        pages.marking.next_unmarked(pages.marking.progress(book, assignment), *context.user, assignment, after);
    return redirect(next ? marking_path(assignment, *next) : overview_path(assignment) + "?done=marking");
}

Response show_marking(const AssignmentPages& pages, const RequestContext& context) {
    const service::Gradebook book(pages.catalog, pages.store);
    const auto& assignment = service::Visibility::assignment(*context.user, book.plan(), context.parts[0]);
    if (context.query["user"].empty()) {
        return to_next_unmarked(pages, context, book, assignment, 0);
    }
    return MarkingPage(pages, context, book, assignment, student_named(pages.store.accounts, context.query["user"]))
        .response();
}

// Every button saves the whole form. Then `next` goes on to whoever is unmarked, and `to` to the student that it names.
Response post_marking(const AssignmentPages& pages, const RequestContext& context) {
    const service::Gradebook book(pages.catalog, pages.store);
    const auto& assignment = service::Visibility::assignment(*context.user, book.plan(), context.parts[0]);
    const auto student = student_named(pages.store.accounts, context.query["user"]);
    if (auto troubles = save_marking_form(pages, context, book, assignment, student); troubles.any()) {
        return MarkingPage(pages, context, book, assignment, student, std::move(troubles)).response();
    }
    if (!context.form["next"].empty()) {
        pages.store.marks.note_finished(student, assignment.key, *context.user);
        return to_next_unmarked(pages, context, book, assignment, student.id);
    }
    if (!context.form["to"].empty()) {
        return redirect(marking_path(assignment, {.name = context.form["to"]}));
    }
    return redirect(with_query(context, {"user", "submission"}, "saved", "1"));
}

} // namespace

std::vector<Route> marking_routes(const AssignmentPages& pages) {
    return {{"GET", "/grades/assignments/*/marking", Access::staff, bound(pages, show_marking)},
            {"POST", "/grades/assignments/*/marking", Access::marker, bound(pages, post_marking)}};
}

} // namespace judge::web
