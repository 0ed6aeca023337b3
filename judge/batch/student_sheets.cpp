#include "judge/batch/student_sheets.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/sheet_cells.hpp"
#include "judge/batch/written_times.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::batch {
namespace {

// A spreadsheet takes 00123 for a number, and saves it as 123.
std::string without_leading_zeros(const std::string& id) {
    return is_number(id) ? id.substr(std::min(id.find_first_not_of('0'), id.size() - 1)) : id;
}

class StudentSheet {
public:
    // `required` are the headings besides student_id.
    StudentSheet(std::filesystem::path file, const SheetContext& context, const std::vector<std::string>& required)
        : file_(std::move(file)), context_(context), rows_(read_table(file_)) {
        find_headings(required);
        for (size_t i = 0; i < context.students.size(); ++i) {
            for (const auto& id : {context.students[i].id, context.students[i].roster_id}) {
                by_id_[fold_case(composed(id))].insert(i);
                by_number_[without_leading_zeros(id)].insert(i);
            }
        }
    }

    [[nodiscard]] const std::vector<CsvRow>& rows() const { return rows_; }

    // Empty where there is no such column.
    [[nodiscard]] std::string cell(const CsvRow& row, const std::string& heading) const {
        const auto column = columns_.find(name_key(heading));
        return column == columns_.end() ? "" : std::string(row.cell(column->second));
    }

    // `read` gets the index of each row of this assignment, its student and its place.
    void each(const std::function<void(size_t, size_t, const Location&)>& read) const {
        constexpr size_t most_faults = 50;
        std::vector<Diagnostic> faults;
        for (size_t i = 0; i < rows_.size() && faults.size() < most_faults; ++i) {
            const Location where{file_.string(), rows_[i].line};
            try {
                if (is_of_this_assignment(rows_[i])) {
                    require_no_stray_cells(rows_[i]);
                    read(i, student_in(rows_[i]), where);
                }
            } catch (const InputError& error) {
                faults.push_back({where, error.diagnostics().front().cause});
            }
        }
        if (!faults.empty()) {
            throw InputError(std::move(faults));
        }
    }

private:
    // A title may stand above the headings, and they may be repeated where two files were joined.
    void find_headings(const std::vector<std::string>& required) {
        for (auto row = rows_.begin(); row != rows_.end(); ++row) {
            columns_.clear();
            std::optional<size_t> other_id;
            for (size_t column = 0; column < row->cells.size(); ++column) {
                const auto key = name_key(row->cell(column));
                columns_.emplace(key == "comments" ? "comment" : key, column);
                if (!other_id && heading_of(row->cell(column)).value_or(Heading::name) <= Heading::email) {
                    other_id = column;
                }
            }
            if (other_id) {
                columns_.emplace("studentid", *other_id);
            }
            if (other_id &&
                std::ranges::all_of(required, [&](const std::string& name) { return columns_.contains(name); })) {
                const auto headings = row->cells;
                width_ = headings.size();
                rows_.erase(rows_.begin(), row + 1);
                std::erase_if(rows_, [&](const CsvRow& other) { return other.cells == headings; });
                return;
            }
        }
        throw InputError({file_.string(), rows_.empty() ? 0 : rows_[0].line},
                         "expected a row with the headings student_id," + join(required, ","));
    }

    // 7,5 without quotes would otherwise be 7 points.
    void require_no_stray_cells(const CsvRow& row) const {
        for (size_t column = width_; column < row.cells.size(); ++column) {
            if (!row.cell(column).empty()) {
                throw InputError(
                    "this row has more cells than there are headings; put quotes around a cell that holds a comma");
            }
        }
    }

    [[nodiscard]] bool is_of_this_assignment(const CsvRow& row) const {
        const auto id = cell(row, "assignment");
        return id.empty() || context_.plan.at(id).key == context_.assignment.key;
    }

    [[nodiscard]] size_t student_in(const CsvRow& row) const {
        const auto id = id_in(row, columns_.at("studentid"), file_);
        if (id.empty()) {
            throw InputError("this row has no student_id");
        }
        const auto exact = by_id_.find(fold_case(composed(id)));
        const auto loose = by_number_.find(without_leading_zeros(id));
        if (exact == by_id_.end() && loose == by_number_.end()) {
            throw InputError(fmt::format("no student has the id {}; {}", in_quotes(id), context_.advice));
        }
        const auto& found = exact != by_id_.end() ? exact->second : loose->second;
        if (found.size() > 1) {
            throw InputError(fmt::format("the id {} may be that of {} or of {}", in_quotes(id),
                                         context_.students[*found.begin()].name,
                                         context_.students[*found.rbegin()].name));
        }
        return *found.begin();
    }

    std::filesystem::path file_;
    const SheetContext& context_;
    std::vector<CsvRow> rows_;
    // By the name_key of their headings.
    std::map<std::string, size_t> columns_;
    size_t width_ = 0;
    std::map<std::string, std::set<size_t>> by_id_;
    std::map<std::string, std::set<size_t>> by_number_;
};

std::vector<TimeRow> read_time_rows(const std::filesystem::path& file, const SheetContext& context,
                                    const std::string& heading, course::BareDate bare_date) {
    const StudentSheet sheet(file, context, {heading});
    std::vector<std::string> cells;
    for (const auto& row : sheet.rows()) {
        cells.push_back(sheet.cell(row, heading));
    }
    const auto times = standard_times(cells);
    std::vector<TimeRow> rows;
    std::map<size_t, size_t> row_of_student;
    sheet.each([&](size_t i, size_t student, const Location& where) {
        // A class list in which only some have a time.
        if (times[i].empty()) {
            return;
        }
        const auto time = context.plan.zone.parse(times[i], bare_date);
        if (const auto [earlier, is_new] = row_of_student.emplace(student, rows.size()); is_new) {
            rows.push_back({student, time, sheet.cell(sheet.rows()[i], "reason"), where});
        } else if (rows[earlier->second].time != time) {
            throw InputError(fmt::format("line {} gives this student another time", rows[earlier->second].where.line));
        }
    });
    return rows;
}

} // namespace

std::vector<TimeRow> read_extensions(const std::filesystem::path& file, const SheetContext& context) {
    return read_time_rows(file, context, "due", course::BareDate::last_minute);
}

std::vector<TimeRow> read_hand_in_times(const std::filesystem::path& file, const SheetContext& context) {
    return read_time_rows(file, context, "submitted", course::BareDate::refused);
}

std::vector<MarkRow> read_hand_marks(const std::filesystem::path& file, const SheetContext& context,
                                     const course::AssignmentGrade& blank) {
    const StudentSheet sheet(file, context, {"item", "points"});
    std::vector<MarkRow> rows;
    std::map<std::pair<size_t, std::string>, size_t> row_of_item;
    sheet.each([&](size_t i, size_t student, const Location& where) {
        const auto cell = [&](const std::string& heading) { return sheet.cell(sheet.rows()[i], heading); };
        MarkRow row{student, "", {.comment = printable(cell("comment"))}, where};
        if (!cell("points").empty()) {
            row.mark.points = course::parse_points(cell("points"));
        }
        if (!cell("item").empty() || row.mark.points) {
            const auto& line = blank.line(cell("item"));
            course::check_points(line, row.mark.points);
            row.item = line.key;
        }
        if (row.mark == course::HandMark()) {
            return;
        }
        if (const auto [earlier, is_new] = row_of_item.emplace(std::pair(student, row.item), rows.size()); is_new) {
            rows.push_back(std::move(row));
        } else if (rows[earlier->second].mark != row.mark) {
            throw InputError(fmt::format("line {} gives this student another mark for the same item",
                                         rows[earlier->second].where.line));
        }
    });
    return rows;
}

} // namespace judge::batch
