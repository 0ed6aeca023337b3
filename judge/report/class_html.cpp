#include "judge/report/class_html.hpp"

#include "judge/base/files.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/course/sentences.hpp"
#include "judge/report/class_html_overview.hpp"
#include "judge/report/class_html_panel.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <ostream>

namespace judge {
namespace {

// Those that need attention sort first, then the missing, then by score, with an accepted one above its equals.
double sort_key(const Mark& mark) {
    if (mark.score) {
        return *mark.score + (mark.verdict == Verdict::accepted ? 0.001 : 0);
    }
    return mark.needs_attention() ? -2 : -1;
}

// The ids that the name does not show already.
std::string numbers_of(const Student& student) {
    std::vector<std::string> numbers;
    if (name_and_id(student) != student.name) {
        numbers.push_back(student.id);
    }
    if (!student.roster_id.empty() && student.roster_id != student.id) {
        numbers.push_back(student.roster_id);
    }
    return join(numbers, " · ");
}

// Fills the templates in data/pages.
class ClassPage {
public:
    ClassPage(std::ostream& out, const ClassReport& report)
        : out_(out), report_(report), changes_(report.changes.value_or(std::vector<GradeChange>())),
          concerns_(concerns(report)), change_tags_(report.students.size()) {
        for (size_t student = 0; student < report.students.size(); ++student) {
            const auto& who = report.students[student].student;
            rows_[{who.id, who.name}] = student;
        }
        for (const auto& change : changes_) {
            add_change_tag(change, "changed");
        }
        for (const auto& past : report.earlier_changes) {
            add_change_tag(past.change, "earlier");
        }
    }

    void write() const {
        const auto source = fs::absolute(report_.source).lexically_normal();
        std::vector<Fields> above;
        add_notices(above);
        add_skipped(above, "Files that were not judged", false);
        std::vector<Fields> below;
        add_skipped(below, "Clutter, other files and earlier attempts", true);
        const Fields page{{"title", (source.has_filename() ? source : source.parent_path()).filename().native()},
                          {"problem_count", count_of(report_.problems.size(), "problem")},
                          {"one_problem", report_.has_one_score()},
                          {"layout", report_.layout_description},
                          {"similarity", report_.similarity ? report_.similarity->summary : ""},
                          {"lists_above", std::move(above)},
                          {"lists_below", std::move(below)},
                          {"style", Streamed{[&] { out_ << read_file(folder_ / "class.css"); }}},
                          {"script", Streamed{[&] { out_ << read_file(folder_ / "class.js"); }}},
                          {"rows", Streamed{[&] { write_rows(); }}},
                          {"submissions", Streamed{[&] { write_submissions(); }}}};
        templates_.write(out_, "class", page + overview_fields(report_));
    }

private:
    // The indices of the student and the problem, if the report still has both.
    [[nodiscard]] std::optional<std::pair<size_t, size_t>> cell_of(const GradeChange& change) const {
        const auto row = rows_.find({change.student.id, change.student.name});
        const auto problem = std::ranges::find(report_.problems, change.problem, &ClassProblem::id);
        if (row == rows_.end() || problem == report_.problems.end()) {
            return std::nullopt;
        }
        return std::pair(row->second, static_cast<size_t>(problem - report_.problems.begin()));
    }

    void add_change_tag(const GradeChange& change, std::string_view tag) {
        if (const auto cell = cell_of(change)) {
            change_tags_[cell->first] += fmt::format(" {0} p{1}{0}", tag, cell->second);
        }
    }

    void write_change(const GradeChange& change, std::string_view time) const {
        const auto cell = cell_of(change);
        templates_.write(out_, "class_change",
                         {{"student", cell ? std::to_string(cell->first) : ""},
                          {"problem", cell ? std::to_string(cell->second) : ""},
                          {"name", name_and_id(change.student)},
                          {"id", change.problem},
                          {"time", time},
                          {"before", changed_mark_text(change.before)},
                          {"after", changed_mark_text(change.after)}});
    }

    // An empty list is left out. One with a tone starts open, unless it is long.
    static void add_list(std::vector<Fields>& lists, std::string_view caption, std::string_view tone, size_t count,
                         std::function<void()> write_items) {
        constexpr size_t most_items_open = 8;
        if (count > 0) {
            lists.push_back({{"caption", caption},
                             {"tone", tone},
                             {"count", count},
                             {"open", !tone.empty() && count <= most_items_open},
                             {"items", Streamed{std::move(write_items)}}});
        }
    }

    void add_notices(std::vector<Fields>& lists) const {
        add_list(lists, "Needs attention", "urgent", concerns_.size(), [this] {
            for (const auto& concern : concerns_) {
                templates_.write(out_, "class_concern",
                                 {{"student", concern.student},
                                  {"problem", concern.first_problem},
                                  {"name", name_and_id(report_.students[concern.student].student)},
                                  {"problems", concern.problems},
                                  {"message", concern.message}});
            }
        });
        add_list(lists, "Warnings", "notice", report_.warnings.size(), [this] {
            for (const auto& warning : report_.warnings) {
                templates_.write(out_, "class_warning", {Field("warning", warning)});
            }
        });
        add_list(lists, "Changed since the last run", "notice", changes_.size(), [this] {
            for (const auto& change : changes_) {
                write_change(change, "");
            }
        });
        add_list(lists, "Changed in earlier runs", changes_.empty() ? "notice" : "", report_.earlier_changes.size(),
                 [this] {
                     for (const auto& [time, change] : report_.earlier_changes) {
                         write_change(change, time);
                     }
                 });
    }

    void add_skipped(std::vector<Fields>& lists, std::string_view caption, bool routine) const {
        const auto count = static_cast<size_t>(std::ranges::count(report_.skipped, routine, &SkippedFile::routine));
        add_list(lists, caption, "", count, [this, routine] {
            for (const auto& file : report_.skipped) {
                if (file.routine == routine) {
                    templates_.write(out_, "class_skipped", {{"path", file.path}, {"reason", file.reason}});
                }
            }
        });
    }

    [[nodiscard]] Fields row_fields(size_t student) const {
        const auto& row = report_.students[student];
        std::vector<Fields> grades;
        for (const auto& grade : row.grades) {
            grades.push_back({{"problem", grades.size()},
                              {"sort_key", fmt::format("{}", sort_key(grade.mark))},
                              {"message", grade.message},
                              {"mark", mark_class(grade.mark)},
                              {"verdict_name", shown_verdict(grade.mark) ? full_name(*grade.mark.verdict) : ""},
                              {"score", grade.mark.score ? format_score(*grade.mark.score) : ""},
                              {"late", grade.late}});
        }
        const auto total = row.total();
        const double share = report_.max_total() > 0 ? 100 * total.value_or(0) / report_.max_total() : 0;
        return {{"student", student},
                {"tags", filter_tags(report_, row) + change_tags_[student]},
                {"name", row.student.name},
                {"id", row.student.id},
                {"numbers", numbers_of(row.student)},
                {"grades", std::move(grades)},
                {"one_problem", report_.has_one_score()},
                {"total", total ? format_score(*total) : ""},
                {"account", row.assignment ? join(course::account_of(*row.assignment), "\n") : ""},
                {"unmarked", row.assignment && row.assignment->status == course::GradeStatus::unmarked},
                {"width", fmt::format("{:.0f}", share)}};
    }

    void write_rows() const {
        for (size_t student = 0; student < report_.students.size(); ++student) {
            templates_.write(out_, "class_row", row_fields(student));
        }
    }

    // The page parses one of these only when it is opened. Without a "<", nothing can end the element early.
    void write_submissions() const {
        for (size_t student = 0; student < report_.students.size(); ++student) {
            for (size_t problem = 0; problem < report_.problems.size(); ++problem) {
                const auto json = replace_all(panel_json(report_, student, problem).compact(), "<", "\\u003c");
                templates_.write(out_, "class_submission",
                                 {{"student", student}, {"problem", problem}, {"json", json}});
            }
        }
    }

    std::ostream& out_;
    const ClassReport& report_;
    const std::vector<GradeChange> changes_;
    const std::vector<Concern> concerns_;
    // By id and name.
    std::map<std::pair<std::string_view, std::string_view>, size_t> rows_;
    // For each row.
    std::vector<std::string> change_tags_;
    const fs::path folder_ = data_folder("report");
    const Templates templates_{folder_ / "pages"};
};

} // namespace

void write_class_html(std::ostream& out, const ClassReport& report) {
    ClassPage(out, report).write();
}

} // namespace judge
