#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/outside/outside.hpp"
#include "judge/web/render/links.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {
namespace {

using store::Delivery;

// Why one student's grade is not on the platform.
struct Absence {
    std::string label;
    // The class of its colour.
    std::string hue;
    std::string detail;
    bool can_be_forced = false;
};

constexpr auto not_final = "not final";

std::string score_out_of(std::optional<course::Hundredths> points, course::Hundredths maximum) {
    return points ? fmt::format("{} / {}", course::points_text(*points), course::points_text(maximum)) : "";
}

std::optional<Absence> absence_of(const course::AssignmentGrade& grade, bool is_released,
                                  const store::QueuedScore* queued) {
    if (queued != nullptr && queued->state != Delivery::arrived) {
        const auto fault = queued->fault.empty() ? "" : "Last attempt: " + queued->fault;
        if (queued->state == Delivery::superseded) {
            return Absence{"newer there", "MLE", "The platform has a later score, which was left alone.", true};
        }
        return queued->state == Delivery::refused ? Absence{"refused", "WA", fault, true}
                                                  : Absence{"waiting", "TLE", fault};
    }
    const auto* there = queued != nullptr && queued->cell.score.points ? " The platform has an earlier grade." : "";
    if (grade.status == course::GradeStatus::provisional) {
        return Absence{not_final, "CE", fmt::format("It is provisional ({}).{}", names_of(grade.doubts), there)};
    }
    if (grade.status == course::GradeStatus::unmarked) {
        return Absence{not_final, "CE", is_released ? "The marking is not finished." : "The marks are not released."};
    }
    const auto due = service::score_for(grade).value();
    if (due.points != (queued != nullptr ? queued->cell.score.points : std::nullopt)) {
        return Absence{"waiting", "TLE", ""};
    }
    return std::nullopt;
}

class DeliveryTables {
public:
    DeliveryTables(const LinkPages& pages, const RequestContext& context)
        : store_(pages.store), book_(pages.catalog, pages.store), pager_(context) {}

    void add(const store::PlatformCourse& course, const store::PlatformColumn& column) {
        const auto* assignment = book_.plan().find(column.assignment);
        std::map<std::string, store::QueuedScore> queue;
        for (auto& queued : store_.score_queue.of_column(column.id)) {
            queue.emplace(queued.cell.subject, queued);
        }
        const auto absent_before = count_absent();
        size_t arrived = 0;
        if (assignment != nullptr) {
            const bool is_released = book_.is_released(*assignment);
            for (const auto& [subject, student] : store_.platform_courses.students_of(course.id)) {
                const auto found = queue.find(subject);
                const auto* queued = found == queue.end() ? nullptr : &found->second;
                const auto grade = book_.grade_of(student, *assignment, View::student);
                if (const auto absence = absence_of(grade, is_released, queued)) {
                    add_row(*assignment, student, grade, *absence, {{"column", column.id}, {"subject", subject}});
                } else {
                    arrived += grade.is_sure() ? 1 : 0;
                }
            }
        }
        columns_.push_back({{"column", column.id},
                            {"assignment_title", assignment != nullptr ? assignment->title : column.assignment},
                            {"course_title", course.title},
                            {"column_url", column.url},
                            {"is_unknown", assignment == nullptr},
                            {"is_unmade", column.url.empty()},
                            {"arrived", arrived},
                            {"absent", count_absent() - absent_before}});
        linked_.insert(column.assignment);
    }

    [[nodiscard]] Fields fields() const {
        std::vector<std::string> unlinked;
        for (const auto& assignment : book_.plan().assignments) {
            if (!linked_.contains(assignment.key)) {
                unlinked.push_back(assignment.title);
            }
        }
        std::vector<Fields> rows;
        for (size_t i = pager_.first(); i < std::min(count_absent(), pager_.end()); ++i) {
            rows.push_back(i < troubled_.size() ? troubled_[i] : unfinished_[i - troubled_.size()]);
        }
        return pager_.fields(count_absent() > pager_.end()) + Fields{{"columns", columns_},
                                                                     {"rows", rows},
                                                                     {"unlinked", join(unlinked, ", ")},
                                                                     {"strangers", students_of_no_course()}};
    }

private:
    [[nodiscard]] size_t count_absent() const { return troubled_.size() + unfinished_.size(); }

    void add_row(const course::Assignment& assignment, const store::User& student, const course::AssignmentGrade& grade,
                 const Absence& absence, const Fields& cell) {
        auto& rows = absence.label == not_final ? unfinished_ : troubled_;
        rows.push_back(cell + Fields{{"student", student.shown_name()},
                                     {"marking_path", marking_path(assignment, student)},
                                     {"assignment_title", assignment.title},
                                     {"score", score_out_of(grade.is_sure() ? std::optional(grade.score) : std::nullopt,
                                                            grade.max_score)},
                                     {"label", absence.label},
                                     {"hue", absence.hue},
                                     {"detail", absence.detail},
                                     {"can_be_forced", absence.can_be_forced}});
    }

    // Their grades go nowhere.
    [[nodiscard]] std::vector<Fields> students_of_no_course() const {
        std::set<int64_t> members;
        for (const auto& course : store_.platform_courses.all()) {
            for (const auto& [subject, student] : store_.platform_courses.students_of(course.id)) {
                members.insert(student.id);
            }
        }
        std::vector<Fields> strangers;
        for (const auto& student : columns_.empty() ? std::vector<store::User>() : store_.accounts.students()) {
            if (!members.contains(student.id) && !store_.standings.of(student).empty()) {
                strangers.push_back({{"student", student.shown_name()}, {"user", percent_encoded(student.name)}});
            }
        }
        return strangers;
    }

    const store::Store& store_;
    service::Gradebook book_;
    Pager pager_;
    std::vector<Fields> columns_;
    // The second come last, since a whole class may be waiting for its marks.
    std::vector<Fields> troubled_;
    std::vector<Fields> unfinished_;
    std::set<std::string> linked_;
};

Response deliveries_page(const LinkPages& pages, const RequestContext& context) {
    DeliveryTables tables(pages, context);
    for (const auto& column : pages.store.score_queue.columns()) {
        if (const auto course = pages.store.platform_courses.find(column.course)) {
            tables.add(*course, column);
        }
    }
    const auto* notice =
        context.query["done"] == "send" ? "That is being sent. Load this page again to see how it went." : "";
    return pages.renderer.page(context, "platform-grades", "Grades sent back",
                               tables.fields() + Fields{Field("notice", notice)});
}

Response change_deliveries(const LinkPages& pages, const RequestContext& context) {
    const auto action = context.form["action"];
    const auto column = parse_integer(context.form["column"]).value_or(0);
    if (action == "forget") {
        pages.store.score_queue.remove_column(column);
        return redirect("/platforms/grades");
    }
    if (action == "force") {
        pages.store.score_queue.renew(column, context.form["subject"]);
    } else if (action == "force_column") {
        for (const auto& queued : pages.store.score_queue.of_column(column)) {
            pages.store.score_queue.renew(column, queued.cell.subject);
        }
    } else if (action != "retry") {
        throw HttpError(400, "Nothing was asked for.");
    }
    pages.grades.hurry();
    return redirect("/platforms/grades?done=send");
}

} // namespace

std::vector<Route> delivery_routes(const LinkPages& pages) {
    return {{"GET", "/platforms/grades", Access::instructor, bound(pages, deliveries_page)},
            {"POST", "/platforms/grades", Access::instructor, bound(pages, change_deliveries)}};
}

} // namespace judge::web
