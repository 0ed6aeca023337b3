#include "judge/batch/gradebook.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/roster_columns.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::batch {
namespace {

struct GradebookShape {
    size_t heading_row = 0;
    size_t id_column = 0;
    const CsvRow* points_possible = nullptr;
};

std::optional<size_t> column_with_key(const CsvRow& row, std::string_view keys) {
    for (size_t column = 0; column < row.cells.size(); ++column) {
        if (is_listed(name_key(row.cell(column)), keys)) {
            return column;
        }
    }
    return std::nullopt;
}

// A registrar's list may be headed "Student,ID,Section" too, so it takes something that only Canvas writes.
std::optional<GradebookShape> gradebook_shape(const std::vector<CsvRow>& rows) {
    constexpr size_t most_rows_above = 20;
    for (size_t i = 0; i < std::min(rows.size(), most_rows_above); ++i) {
        const auto id_column = column_with_key(rows[i], "id");
        if (!id_column) {
            continue;
        }
        GradebookShape shape{i, *id_column};
        bool is_canvas = column_with_key(rows[i], "sisuserid sisloginid").has_value();
        bool is_above_students = true;
        for (size_t below = i + 1; below < rows.size(); ++below) {
            const auto& row = rows[below];
            is_above_students = is_above_students && !is_number(row.cell(*id_column));
            if (row.cell(*id_column).empty() && column_with_key(row, "pointspossible")) {
                is_canvas = true;
                shape.points_possible = &row;
                break;
            }
            // In another language, it is the row of numbers above the students.
            if (is_above_students && row.cell(*id_column).empty() &&
                std::ranges::any_of(row.cells, [](const std::string& cell) { return points_in(cell).has_value(); })) {
                shape.points_possible = &row;
            }
        }
        if (is_canvas) {
            return shape;
        }
    }
    return std::nullopt;
}

// "Lab 1 (4711)" gives "Lab 1". Empty for a heading that is no assignment's.
std::string_view assignment_title(std::string_view heading) {
    const auto open = heading.rfind('(');
    const bool has_id = open != std::string_view::npos && heading.ends_with(')') &&
                        is_number(heading.substr(open + 1, heading.size() - open - 2));
    return has_id ? trim(heading.substr(0, open)) : "";
}

// Nothing for the title of an assignment that the import is to make.
std::optional<size_t> assignment_column(const CsvRow& headings, const std::string& wanted,
                                        const std::filesystem::path& file) {
    const auto key = fold_case(on_one_line(wanted));
    std::vector<std::string> assignments;
    std::vector<size_t> found;
    for (size_t column = 0; column < headings.cells.size(); ++column) {
        const auto heading = on_one_line(headings.cell(column));
        if (fold_case(heading) == key || fold_case(assignment_title(heading)) == key) {
            found.push_back(column);
        }
        if (!assignment_title(heading).empty()) {
            assignments.push_back(heading);
        }
    }
    const Location where{file.string(), headings.line};
    if (found.size() > 1) {
        throw InputError(where, fmt::format("several columns are called {}; give --canvas a whole heading, such as {}",
                                            in_quotes(wanted), in_quotes(headings.cell(found[0]))));
    }
    if (found.empty() && !assignments.empty() && !assignment_title(wanted).empty()) {
        const auto guess = nearest(wanted, assignments);
        throw InputError(where, "this gradebook has no column " + in_quotes(wanted) +
                                    (guess.empty() ? "" : "; did you mean " + in_quotes(guess) + "?"));
    }
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

} // namespace

std::optional<std::vector<RosterEntry>> gradebook_students(const std::vector<CsvRow>& rows,
                                                           const std::filesystem::path& file) {
    const auto shape = gradebook_shape(rows);
    if (!shape) {
        return std::nullopt;
    }
    // An assignment may have a title such as "Team" or "Login".
    auto columns = columns_headed(rows[shape->heading_row]);
    std::erase_if(columns, [&](const auto& column) {
        return !assignment_title(rows[shape->heading_row].cell(column.second)).empty();
    });
    columns.emplace(Heading::canvas_id, shape->id_column);
    std::vector<RosterEntry> students;
    for (size_t i = shape->heading_row + 1; i < rows.size(); ++i) {
        auto entry = entry_in(rows[i], columns, file);
        // Canvas makes up this student for an instructor's own trials.
        const bool is_made_up = entry.name == "Student, Test";
        const bool has_id = !entry.canvas_id.empty() || entry.ids.size() > 1;
        if (has_id && !is_made_up && !is_summary(entry.name) && rows[i].cells != rows[shape->heading_row].cells) {
            students.push_back(std::move(entry));
        }
    }
    drop_repeated(students);
    return students;
}

CanvasColumn find_canvas_column(const std::filesystem::path& roster, const std::string& wanted,
                                std::optional<double> out_of, std::vector<std::string>& warnings) {
    const auto rows = roster.empty() ? std::vector<CsvRow>() : read_table(roster);
    const auto shape = gradebook_shape(rows);
    const auto column = shape ? assignment_column(rows[shape->heading_row], wanted, roster) : std::nullopt;
    CanvasColumn found{column ? on_one_line(rows[shape->heading_row].cell(*column)) : wanted, out_of};
    if (!column || shape->points_possible == nullptr) {
        if (!out_of) {
            warnings.push_back(fmt::format(
                "Nothing tells how many points {} is worth, so canvas.csv holds the totals unscaled, and Canvas will "
                "not scale them. Give --out-of, or pass Canvas's gradebook export as --roster.",
                in_quotes(wanted)));
        }
        return found;
    }
    const Location where{roster.string(), shape->points_possible->line};
    const auto cell = shape->points_possible->cell(*column);
    const auto maximum = points_in(cell);
    if (!maximum && !out_of) {
        throw InputError(where, fmt::format("cannot read {} as the points possible for {}; give them with --out-of",
                                            in_quotes(cell), in_quotes(found.heading)));
    }
    if (maximum && out_of && *out_of != *maximum) {
        const auto facts =
            fmt::format("{} is worth {} points, but --out-of is {}", in_quotes(found.heading), *maximum, *out_of);
        if (*out_of > *maximum) {
            throw InputError(where, facts + "; leave --out-of out");
        }
        warnings.push_back(facts + ", so nobody gets full marks in canvas.csv.");
    }
    found.maximum = out_of ? out_of : maximum;
    return found;
}

} // namespace judge::batch
