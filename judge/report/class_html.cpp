#include "judge/report/class_html.hpp"

#include "judge/base/files.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/report/class_html_overview.hpp"
#include "judge/report/class_html_panel.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <ostream>
#include <set>

namespace judge {
namespace {

// Those that need attention sort first, then the missing, then by score, with an accepted one above its equals.
double sort_key(const Mark& mark) {
    if (mark.score) {
        return *mark.score + (mark.verdict == Verdict::accepted ? 0.001 : 0);
    }
    return mark.needs_attention() ? -2 : -1;
}

// Fills the templates in data/pages.
class ClassPage {
public:
    ClassPage(std::ostream& out, const ClassReport& report)
        : out_(out), report_(report), changes_(report.changes.value_or(std::vector<GradeChange>())),
          concerns_(concerns(report)) {}

    void write() const {
        const auto source = fs::absolute(report_.source).lexically_normal();
        std::vector<Fields> above;
        add_notices(above);
        add_skipped(above, "Files that were not judged", false);
        std::vector<Fields> below;
        add_skipped(below, "Clutter, other files and earlier attempts", true);
        const Fields page{{"title", (source.has_filename() ? source : source.parent_path()).filename().native()},
                          {"problem_count", count_of(report_.problems.size(), "problem")},
                          {"one_problem", report_.problems.size() == 1},
                          {"layout", report_.layout_description},
                          {"lists_above", std::move(above)},
                          {"lists_below", std::move(below)},
                          {"style", Streamed{[&] { out_ << read_file(folder_ / "class.css"); }}},
                          {"script", Streamed{[&] { out_ << read_file(folder_ / "class.js"); }}},
                          {"rows", Streamed{[&] { write_rows(); }}},
                          {"submissions", Streamed{[&] { write_submissions(); }}}};
        templates_.write(out_, "class", page + overview_fields(report_));
    }

private:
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
                templates_.write(out_, "class_change",
                                 {{"name", name_and_id(change.student)},
                                  {"problem", change.problem},
                                  {"before", changed_mark_text(change.before)},
                                  {"after", changed_mark_text(change.after)}});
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

    [[nodiscard]] Fields row_fields(size_t student, bool has_changed) const {
        const auto& row = report_.students[student];
        std::vector<Fields> grades;
        for (const auto& grade : row.grades) {
            grades.push_back({{"problem", grades.size()},
                              {"sort_key", fmt::format("{}", sort_key(grade.mark))},
                              {"message", grade.message},
                              {"mark", mark_class(grade.mark)},
                              {"score", grade.mark.score ? format_score(*grade.mark.score) : ""},
                              {"late", grade.late}});
        }
        const auto total = row.total();
        const double share = report_.max_total() > 0 ? 100 * total.value_or(0) / report_.max_total() : 0;
        return {{"student", student},
                {"tags", filter_tags(report_, row, has_changed)},
                {"name", row.student.name},
                {"id", name_and_id(row.student) == row.student.name ? "" : row.student.id},
                {"grades", std::move(grades)},
                {"one_problem", report_.problems.size() == 1},
                {"total", total ? format_score(*total) : ""},
                {"width", fmt::format("{:.0f}", share)}};
    }

    void write_rows() const {
        std::set<std::string_view> changed;
        for (const auto& change : changes_) {
            changed.insert(change.student.id);
        }
        for (size_t student = 0; student < report_.students.size(); ++student) {
            templates_.write(out_, "class_row",
                             row_fields(student, changed.contains(report_.students[student].student.id)));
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
    const fs::path folder_ = data_folder("report");
    const Templates templates_{folder_ / "pages"};
};

} // namespace

void write_class_html(std::ostream& out, const ClassReport& report) {
    ClassPage(out, report).write();
}

} // namespace judge
