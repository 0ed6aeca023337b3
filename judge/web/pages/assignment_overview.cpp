#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/service/site_exports.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/assignment_fields.hpp"
#include "judge/web/render/doubts.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/views.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {
namespace {

// One assignment's grades for the whole class. Each figure, bar and failure is a tag that students carry, and ?show
// narrows the table to one.
class AssignmentOverview {
public:
    AssignmentOverview(const AssignmentPages& pages, const RequestContext& context)
        : pages_(pages), context_(context), book_(service::Gradebook::of_latest_files(pages.catalog, pages.store)),
          assignment_(service::Visibility::assignment(*context.user, book_.plan(), context.parts[0])),
          grades_(class_grades(book_, assignment_, pages.store.accounts)),
          report_(report_of(book_, assignment_, grades_)), failures_(pages.failures.among(grades_, book_)),
          progress_(pages.marking.progress(book_, assignment_)) {
        for (size_t i = 0; i < grades_.size(); ++i) {
            tag_student(i);
        }
        for (const auto& failure : failures_) {
            for (const auto& member : failure.members) {
                tagged_[failure.key].insert(member.student);
            }
        }
    }

    Response page(const Fields& error) {
        const auto totals = summarise_totals(report_);
        const auto average = [&](double score) { return totals.count == 0 ? "" : fmt::format("{:.1f}", score); };
        return pages_.renderer.page(
            context_, "overview", assignment_.title,
            assignment_head(assignment_, book_.plan().zone, "overview") + error + table_fields() +
                Fields{{"notice", notice()},
                       {"mean", average(totals.mean)},
                       {"median", average(totals.median)},
                       {"max_score", course::points_text(report_.assignment->max_score)},
                       {"with_work", progress_.students.size()},
                       {"marked", progress_.students.size() - progress_.unmarked.size()},
                       {"to_mark", progress_.unmarked.empty() ? "" : count_of(progress_.unmarked.size(), "student")},
                       {"released", book_.is_released(assignment_)},
                       {"doubts", doubt_labels(report_.assignment->doubts)},
                       {"filters", filter_fields()},
                       {"bars", bar_fields()},
                       {"failures", failure_fields()}});
    }

    Response comment_on_failure() {
        const auto text = service::typed_text(context_.form["text"]);
        const auto failure = std::ranges::find(failures_, context_.form["failure"], &service::CommonFailure::key);
        if (text.empty()) {
            throw HttpError(400, "Write the comment first.");
        }
        if (failure == failures_.end()) {
            throw HttpError(409, "These students no longer fail in that way, so nobody got this comment:\n" + text);
        }
        std::vector<store::Comment> comments;
        for (const auto& member : failure->members) {
            comments.push_back({.submission = member.submission, .text = text});
        }
        return redirect(fmt::format("{}?commented={}", overview_path(assignment_),
                                    pages_.store.comments.add(assignment_.key, comments, *context_.user)));
    }

private:
    void tag_student(size_t index) {
        const auto& [student, grade] = grades_[index];
        const auto bar = spread_bar(report_, report_.students[index]);
        for (const auto& [tag, holds] : {std::pair{std::string(), true},
                                         {"unmarked", progress_.unmarked.contains(student.id)},
                                         {"provisional", grade.status == course::GradeStatus::provisional},
                                         {"late", grade.is_late()},
                                         {"extended", grade.terms.is_extended},
                                         {"missing", grade.status == course::GradeStatus::missing},
                                         {fmt::format("bar{}", bar.value_or(0)), bar.has_value()}}) {
            if (holds) {
                tagged_[tag].insert(student.id);
            }
        }
    }

    Fields tag_link(const std::string& tag) {
        return {{"path", overview_path(assignment_) + (tag.empty() ? "" : "?show=" + tag) + "#students"},
                {"count", tagged_[tag].size()},
                {"current", context_.query["show"] == tag}};
    }

    [[nodiscard]] std::string notice() const {
        if (const auto count = parse_integer(context_.query["commented"])) {
            return "The comment was added for " + count_of(*count, "student") + ".";
        }
        return context_.query["done"] == "marking" ? "There is nobody else to mark." : "";
    }

    std::vector<Fields> filter_fields() {
        std::vector<Fields> filters;
        for (const auto& [tag, label] : {std::pair{"", "All"},
                                         {"unmarked", "To mark"},
                                         {"provisional", "Provisional"},
                                         {"late", "Late"},
                                         {"extended", "With an extension"},
                                         {"missing", "Handed in nothing"}}) {
            filters.push_back(tag_link(tag) + Fields{Field("label", label)});
        }
        return filters;
    }

    std::vector<Fields> bar_fields() {
        const auto count = [&](size_t bar) { return tagged_[fmt::format("bar{}", bar)].size(); };
        size_t tallest = 1;
        for (size_t bar = 0; bar < spread_bars; ++bar) {
            tallest = std::max(tallest, count(bar));
        }
        std::vector<Fields> bars;
        for (size_t bar = 0; bar < spread_bars; ++bar) {
            const auto height = 1 + 79 * count(bar) / tallest;
            bars.push_back(tag_link(fmt::format("bar{}", bar)) +
                           Fields{{"label", fmt::format("{}% to {}%", bar * 10, bar * 10 + 10)}, {"height", height}});
        }
        return bars;
    }

    std::vector<Fields> failure_fields() {
        constexpr size_t most_shown = 12;
        std::vector<Fields> failures;
        for (size_t i = 0; i < std::min(failures_.size(), most_shown); ++i) {
            const auto& failure = failures_[i];
            failures.push_back(tag_link(failure.key) +
                               Fields{{"key", failure.key},
                                      {"problem", failure.problem_id},
                                      {"description", failure.way.heading(View::instructor)},
                                      {"typed", context_.form["failure"] == failure.key ? context_.form["text"] : ""}});
        }
        return failures;
    }

    [[nodiscard]] Fields row_fields(const service::StudentGrade& row) const {
        const auto& [student, grade] = row;
        std::vector<Fields> cells;
        for (const auto& line : grade.lines) {
            cells.push_back({{"points", line.points() ? course::points_text(*line.points()) : ""},
                             {"by_hand", line.is_overridden()}});
        }
        return {{"student", student.shown_name()},
                {"name", student.full_name.empty() ? "" : student.name},
                {"path", marking_path(assignment_, student)},
                {"cells", std::move(cells)},
                {"score", course::points_text(grade.score)},
                {"missing", grade.status == course::GradeStatus::missing},
                {"unmarked", progress_.unmarked.contains(student.id)},
                {"late", grade.is_late()},
                {"extended", grade.terms.is_extended},
                {"labels",
                 doubt_labels(grade.status == course::GradeStatus::provisional ? grade.doubts : course::Doubts())}};
    }

    Fields table_fields() {
        const auto& wanted = tagged_[context_.query["show"]];
        const Pager pager(context_);
        size_t found = 0;
        std::vector<Fields> rows;
        for (const auto& row : grades_) {
            if (wanted.contains(row.student.id) && matches_search(row.student, context_.query["q"]) &&
                ++found > pager.first() && found <= pager.end()) {
                rows.push_back(row_fields(row));
            }
        }
        std::vector<Fields> columns;
        for (const auto& line : report_.assignment->lines) {
            columns.push_back({{"id", line.id}, {"worth", course::points_text(line.worth)}});
        }
        return pager.fields(found > pager.end()) +
               Fields{{"students", std::move(rows)}, {"columns", std::move(columns)}, {"search", context_.query["q"]}};
    }

    const AssignmentPages& pages_;
    const RequestContext& context_;
    const service::Gradebook book_;
    const course::Assignment& assignment_;
    const std::vector<service::StudentGrade> grades_;
    const ClassReport report_;
    const std::vector<service::CommonFailure> failures_;
    const service::MarkingProgress progress_;
    // The ids of the students with each tag.
    std::map<std::string, std::set<int64_t>> tagged_;
};

Response overview_page(const AssignmentPages& pages, const RequestContext& context) {
    return AssignmentOverview(pages, context).page({});
}

Response post_failure_comment(const AssignmentPages& pages, const RequestContext& context) {
    AssignmentOverview overview(pages, context);
    return act_or_show_form(
        context, [&] { return overview.comment_on_failure(); },
        [&](const Fields& error) { return overview.page(error); });
}

Response release_marks(const AssignmentPages& pages, const RequestContext& context) {
    const auto& assignment = service::Visibility::assignment(*context.user, context.rules->plan, context.parts[0]);
    const auto wanted = context.form["marks"];
    if (wanted != "released" && wanted != "hidden") {
        throw HttpError(400, "The field marks must be released or hidden.");
    }
    pages.store.marks.set_released(assignment.key, wanted == "released", {context.user->id});
    return redirect(overview_path(assignment));
}

} // namespace

std::vector<Route> assignment_overview_routes(const AssignmentPages& pages) {
    return {{"GET", "/grades/assignments/*", Access::staff, bound(pages, overview_page)},
            {"POST", "/grades/assignments/*/failures", Access::marker, bound(pages, post_failure_comment)},
            {"POST", "/grades/assignments/*/release", Access::instructor, bound(pages, release_marks)}};
}

} // namespace judge::web
