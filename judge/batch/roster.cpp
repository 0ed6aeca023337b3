#include "judge/batch/roster.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/gradebook.hpp"
#include "judge/batch/roster_columns.hpp"
#include "judge/batch/worksheet.hpp"

#include <algorithm>

namespace judge::batch {
namespace {

constexpr size_t most_title_rows = 20;

struct RosterShape {
    RosterColumns columns;
    size_t first_student = 0;
};

InputError unknown_columns(const std::filesystem::path& file, int line) {
    return {{file.string(), line},
            "cannot tell which columns name the students; head them Name (or First name and Last name) and ID, "
            "Username or Email"};
}

// An address or a number, which no heading is.
bool is_plainly_id(std::string_view cell) {
    const auto digits = static_cast<size_t>(std::ranges::count_if(cell, is_digit));
    return contains(cell, "@") || (digits > 0 && 2 * digits >= cell.size());
}

RosterShape shape_by_headings(const std::vector<CsvRow>& rows) {
    RosterShape shape;
    for (size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
        // "Students:,25" is a title, and "Ann,Student,1001" a student.
        auto found = columns_headed(rows[i]);
        if (found.size() > shape.columns.size() &&
            (found.size() > 1 || std::ranges::none_of(rows[i].cells, is_plainly_id))) {
            shape = {std::move(found), i + 1};
        }
    }
    return shape;
}

// Without known headings, what the cells hold has to tell.
RosterShape shape_by_cells(const std::vector<CsvRow>& rows, const std::filesystem::path& file) {
    const auto fullness = [](const CsvRow& row) {
        return std::tuple(!is_summary(join(row.cells, " ")), filled_cells(row),
                          std::ranges::count_if(row.cells, is_plainly_id));
    };
    // Of equals the last, since the first may be the headings.
    const auto& sample = *std::ranges::max_element(rows.rbegin(), rows.rend(), {}, fullness);
    RosterColumns columns;
    std::vector<size_t> plain_ids;
    for (size_t column = 0; column < sample.cells.size(); ++column) {
        const auto cell = sample.cell(column);
        const bool is_like_id = to_lower(cell) == cell && count_characters(cell) == cell.size();
        if (is_plainly_id(cell)) {
            plain_ids.push_back(column);
        }
        if (contains(cell, "@")) {
            columns.emplace(Heading::email, column);
        } else if (contains(cell, " ") || (!is_like_id && std::ranges::none_of(cell, is_digit))) {
            columns.emplace(columns.contains(Heading::first_name) ? Heading::last_name : Heading::first_name, column);
        } else if (!cell.empty()) {
            columns.emplace(Heading::id, column);
        }
    }
    if (columns.size() > 4 || columns.count(Heading::last_name) > 1 || columns.count(Heading::id) > 2) {
        throw unknown_columns(file, rows[0].line);
    }
    // Over a column of numbers or addresses, a plain word is a heading.
    const auto is_heading = [&](const CsvRow& row) {
        const auto holds_word = [&](size_t column) {
            const auto cell = row.cell(column);
            return !cell.empty() && !contains(cell, "@") && std::ranges::none_of(cell, is_digit);
        };
        return !plain_ids.empty() && std::ranges::all_of(plain_ids, holds_word);
    };
    size_t first = 0;
    while (&rows[first] != &sample &&
           (is_heading(rows[first]) || (filled_cells(rows[first]) == 1 && filled_cells(sample) > 1))) {
        ++first;
    }
    return {columns, first};
}

// A total or a note under the list.
bool is_remark(const RosterEntry& entry, const CsvRow& row, const RosterColumns& columns) {
    if (!entry.participant.empty()) {
        return false;
    }
    const auto all = entry.name + " " + join(entry.ids, " ");
    const auto& first = *std::ranges::find_if(row.cells, [](const std::string& cell) { return !trim(cell).empty(); });
    if (trim(all).empty() || is_summary(all) || name_key(first) == "pointspossible") {
        return true;
    }
    const bool has_name = std::ranges::any_of(name_key(entry.name), [](char c) { return !is_digit(c); });
    // A word where the ids belong, beside a count; or a sentence that stands alone.
    return (!has_name && is_summary(first)) ||
           (!has_name && !entry.name.empty() && std::ranges::none_of(entry.ids, is_plainly_id)) ||
           (columns.size() > 1 && filled_cells(row) == 1 &&
            (contains(first, ":") || (entry.name.empty() && contains(trim(first), " "))));
}

// A total in any language: one word, and the number of students in place of their longer ids.
bool ends_with_count(const std::vector<RosterEntry>& entries) {
    if (entries.size() < 2 || contains(entries.back().name, " ")) {
        return false;
    }
    const auto count = std::to_string(entries.size() - 1);
    return entries.back().ids == std::vector{count} &&
           std::all_of(entries.begin(), entries.end() - 1, [&](const RosterEntry& entry) {
               return !entry.ids.empty() && entry.ids[0].size() > count.size() + 1;
           });
}

std::vector<RosterEntry> entries_in(std::vector<CsvRow>& rows, const RosterShape& shape,
                                    const std::filesystem::path& file) {
    const auto* headings = shape.first_student > 0 ? &rows[shape.first_student - 1] : nullptr;
    // In a list of one column, the comma of "Last, First" is no separator.
    const bool one_column = headings != nullptr && headings->cells.size() == 1 && shape.columns.contains(Heading::name);
    std::vector<RosterEntry> entries;
    for (size_t i = shape.first_student; i < rows.size(); ++i) {
        if (one_column && filled_cells(rows[i]) > 1) {
            rows[i].cells = {join(rows[i].cells, ",")};
        }
        auto entry = entry_in(rows[i], shape.columns, file);
        if (!is_remark(entry, rows[i], shape.columns) && (headings == nullptr || rows[i].cells != headings->cells)) {
            entries.push_back(std::move(entry));
        }
    }
    if (ends_with_count(entries)) {
        entries.pop_back();
    }
    drop_repeated(entries);
    return entries;
}

Roster roster_in(std::vector<CsvRow>& rows, const std::filesystem::path& file) {
    if (rows.empty()) {
        return {};
    }
    if (auto participants = worksheet_participants(rows, file)) {
        return {std::move(*participants)};
    }
    if (auto students = gradebook_students(rows, file)) {
        return {std::move(*students)};
    }
    if (const auto shape = shape_by_headings(rows); !shape.columns.empty()) {
        return {entries_in(rows, shape, file)};
    }
    const auto shape = shape_by_cells(rows, file);
    if (shape.first_student > 0) {
        return {entries_in(rows, shape, file), Roster::Headings::unknown, rows[shape.first_student - 1].line};
    }
    const bool is_sure = std::ranges::any_of(rows[0].cells, is_plainly_id);
    return {entries_in(rows, shape, file), is_sure ? Roster::Headings::none : Roster::Headings::perhaps_none,
            rows[0].line};
}

} // namespace

Roster read_roster_or_guess(const std::filesystem::path& file) {
    auto rows = read_table(file);
    auto roster = roster_in(rows, file);
    if (roster.entries.empty()) {
        throw InputError({file.string()}, "this roster lists no students");
    }
    return roster;
}

std::vector<RosterEntry> read_roster(const std::filesystem::path& file) {
    auto roster = read_roster_or_guess(file);
    if (roster.headings == Roster::Headings::unknown) {
        throw unknown_columns(file, roster.line);
    }
    return std::move(roster.entries);
}

} // namespace judge::batch
