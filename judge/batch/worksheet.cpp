#include "judge/batch/worksheet.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/roster_columns.hpp"
#include "judge/batch/written_times.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace judge::batch {
namespace {

bool is_numeric(std::string_view cell) {
    return std::ranges::any_of(cell, is_digit) && cell.find_first_not_of("0123456789.,E+ ") == std::string_view::npos;
}

// Moodle writes "-" for "never".
bool is_moodle_time(std::string_view cell) {
    return cell == "-" || (contains(cell, ":") && std::ranges::count_if(cell, is_digit) >= 6 && !cell.ends_with('.'));
}

// Where the parts of a worksheet lie in a table.
class WorksheetTable {
public:
    WorksheetTable(const std::vector<CsvRow>& rows, std::filesystem::path file) : file_(std::move(file)) {
        find_identifiers(rows);
        const auto is_student = [&](const CsvRow& row) { return numbered_label(row.cell(identifier_)).word == word_; };
        const auto first = word_.empty() ? rows.end() : std::find_if(rows.begin() + 1, rows.end(), is_student);
        if (first == rows.end()) {
            return;
        }
        // A title may stand above the headings, and a remark below them.
        const auto headings = std::ranges::max_element(rows.begin(), first, {}, [](const CsvRow& row) {
            const auto is_known = [](const std::string& cell) { return heading_of(cell).has_value(); };
            return filled_cells(row) + static_cast<size_t>(std::ranges::count_if(row.cells, is_known));
        });
        headings_ = &*headings;
        for (auto row = headings + 1; row != rows.end(); ++row) {
            if (is_student(*row)) {
                students_.push_back(&*row);
            } else if (row->cells != headings_->cells) {
                others_.push_back(&*row);
            }
        }
        find_grade();
    }

    // An ordinary roster may have a column Grade too, and ids such as "s1001".
    [[nodiscard]] bool is_surely_a_worksheet() const {
        return grade_ && (is_participant_word(word_) || (*grade_ + 3 < width() && last_column_of_times()));
    }

    void require_worksheet() const {
        if (headings_ == nullptr) {
            fail(0, "there is no column Identifier, with a 'Participant <number>' for each student");
        }
        if (!grade_) {
            fail(headings_->line, "there is no column Grade, nor one with the same maximum grade in every row");
        }
    }

    [[nodiscard]] std::vector<RosterEntry> participants() const {
        const auto columns = person_columns();
        for (const auto* row : others_) {
            const auto name = entry_in(*row, columns, file_).name;
            const bool has_maximum = row->cell(maximum_) == students_[0]->cell(maximum_);
            if (!name.empty() && has_maximum && !is_numeric(name) && !is_summary(name) &&
                !is_summary(row->cell(identifier_))) {
                fail(row->line, fmt::format("{} has {} in place of a participant's number", in_quotes(name),
                                            in_quotes(row->cell(identifier_))));
            }
        }
        std::vector<RosterEntry> entries;
        for (const auto* row : students_) {
            auto entry = entry_in(*row, columns, file_);
            entry.participant = numbered_label(row->cell(identifier_)).number;
            entry.name = numbered_label(entry.name).word == word_ ? "" : entry.name;
            entries.push_back(std::move(entry));
        }
        add_times(entries);
        drop_repeated(entries);
        return entries;
    }

    [[nodiscard]] MoodleWorksheet sheet(std::optional<double> out_of, std::vector<std::string>& warnings) const {
        const auto maximum_cell = students_[0]->cell(maximum_);
        const auto mark = maximum_cell.find_last_of(".,");
        MoodleWorksheet sheet{.headings = headings_->cells,
                              .grade_column = *grade_,
                              .comment_column = comment_column(),
                              .maximum = maximum(out_of, warnings),
                              .has_decimal_comma = points_in(maximum_cell) && mark != std::string_view::npos &&
                                                   maximum_cell[mark] == ','};
        for (const auto* row : students_) {
            sheet.rows.push_back({numbered_label(row->cell(identifier_)).number, row->cells});
            sheet.rows.back().cells.resize(std::max(row->cells.size(), width()));
        }
        return sheet;
    }

private:
    [[noreturn]] void fail(int line, const std::string& cause) const {
        throw InputError({file_.string(), line}, cause + "; use the file from Moodle's 'Download grading worksheet'");
    }

    [[nodiscard]] size_t width() const { return headings_->cells.size(); }

    template <typename Predicate>
    [[nodiscard]] bool all_in(size_t column, const Predicate& holds) const {
        return std::ranges::all_of(students_, [&](const CsvRow* row) { return holds(row->cell(column)); });
    }

    [[nodiscard]] std::optional<size_t> headed(Heading wanted) const {
        for (size_t column = 0; column < width(); ++column) {
            if (heading_of(headings_->cell(column)) == wanted) {
                return column;
            }
        }
        return std::nullopt;
    }

    // A known word for "Participant" in any column; or else the word that starts the most rows, where a title such as
    // "Lab 1" counts for little.
    void find_identifiers(const std::vector<CsvRow>& rows) {
        constexpr size_t most_rows_tried = 25;
        std::map<std::pair<size_t, std::string>, size_t> weights;
        for (size_t i = 1; i < std::min(rows.size(), most_rows_tried); ++i) {
            const auto& cells = rows[i].cells;
            const auto first = static_cast<size_t>(
                std::ranges::find_if(cells, [](const std::string& cell) { return !trim(cell).empty(); }) -
                cells.begin());
            for (size_t column = first; column < cells.size(); ++column) {
                const auto word = numbered_label(rows[i].cell(column)).word;
                if (is_participant_word(word)) {
                    identifier_ = column;
                    word_ = word;
                    return;
                }
                if (column == first && !word.empty()) {
                    weights[{column, word}] += filled_cells(rows[i]);
                }
            }
        }
        if (!weights.empty()) {
            const auto heaviest = std::ranges::max_element(weights, {}, [](const auto& each) { return each.second; });
            std::tie(identifier_, word_) = heaviest->first;
        }
    }

    // The grade is followed by its maximum or its scale, which is the same all the way down.
    void find_grade() {
        const auto maximum = headed(Heading::maximum) ? headed(Heading::maximum) : headed(Heading::scale);
        grade_ = headed(Heading::grade);
        if (!grade_ && maximum.value_or(0) > identifier_ + 1) {
            grade_ = *maximum - 1;
        }
        for (size_t column = width() - 1; !grade_ && column > identifier_ + 1; --column) {
            const auto first = students_[0]->cell(column);
            const bool is_maximum = is_numeric(first) && all_in(column - 1, [](std::string_view cell) {
                                        return cell.empty() || is_numeric(cell);
                                    });
            const bool is_scale = contains(first, "\n") &&
                                  all_in(column - 1, [&](std::string_view cell) { return contains(first, cell); });
            if ((is_maximum || is_scale) && all_in(column, [&](std::string_view cell) { return cell == first; })) {
                grade_ = column - 1;
            }
        }
        maximum_ = maximum.value_or(grade_.value_or(0) + 1);
    }

    [[nodiscard]] std::optional<size_t> last_column_of_times() const {
        for (size_t column = width() - 1; column > *grade_ + 1; --column) {
            if (all_in(column, is_moodle_time)) {
                return column;
            }
        }
        return std::nullopt;
    }

    // The time of the submission is the first of the two columns of times that follow the grade.
    [[nodiscard]] std::optional<size_t> submission_time_column() const {
        for (size_t column = 0; column < width(); ++column) {
            if (name_key(headings_->cell(column)) == "lastmodifiedsubmission") {
                return column;
            }
        }
        const auto last = last_column_of_times().value_or(0);
        for (size_t column = *grade_ + 2; column < last; ++column) {
            if (all_in(column, is_moodle_time)) {
                return column;
            }
        }
        return std::nullopt;
    }

    // A status reads "Submitted for grading - 2 days 3 hours late".
    [[nodiscard]] bool says_late(const CsvRow& row) const {
        for (size_t column = identifier_ + 2; column < *grade_; ++column) {
            const auto is_telling = [](const std::string& word) {
                return is_listed(
                    word, "late laat spat verspatet retard retraso tarde ritardo atraso atrasado terminie опозданием");
            };
            if (contains(row.cell(column), " - ") && std::ranges::any_of(plain_words(row.cell(column)), is_telling)) {
                return true;
            }
        }
        return false;
    }

    void add_times(std::vector<RosterEntry>& entries) const {
        const auto column = submission_time_column();
        std::vector<std::string> cells;
        for (const auto* row : students_) {
            cells.emplace_back(column && row->cell(*column) != "-" ? row->cell(*column) : "");
        }
        const auto times = standard_times(cells);
        for (size_t i = 0; i < entries.size(); ++i) {
            entries[i].submitted = times[i];
            entries[i].is_late = says_late(*students_[i]);
        }
    }

    // The name follows the identifier. Then come the site's choice of ids, the status, and the group of a team.
    [[nodiscard]] RosterColumns person_columns() const {
        auto columns = columns_headed(*headings_);
        std::erase_if(columns, [&](const auto& column) { return column.second == identifier_; });
        const bool has_name = columns.contains(Heading::name) || columns.contains(Heading::first_name);
        const bool has_group = columns.contains(Heading::group);
        for (size_t column = identifier_ + 1; column < *grade_; ++column) {
            if (heading_of(headings_->cell(column)) || name_key(headings_->cell(column)) == "status") {
                continue;
            }
            std::set<std::string_view> values;
            const bool is_distinct = all_in(column, [&](std::string_view cell) { return values.insert(cell).second; });
            const auto is_address = [](std::string_view cell) { return contains(cell, "@"); };
            if (column == identifier_ + 1 && !has_name) {
                columns.emplace(Heading::name, column);
            } else if (all_in(column, is_address)) {
                columns.emplace(Heading::email, column);
            } else if (is_distinct && column + 1 < *grade_ && all_in(column, is_number)) {
                columns.emplace(Heading::number, column);
            } else if (!has_group) {
                columns.emplace(Heading::group, column);
            }
        }
        return columns;
    }

    [[nodiscard]] double maximum(std::optional<double> out_of, std::vector<std::string>& warnings) const {
        const auto* first = students_[0];
        if (headed(Heading::scale) || contains(first->cell(maximum_), "\n")) {
            throw InputError({file_.string(), headings_->line},
                             "this assignment is graded on a scale; only points can be filled in");
        }
        const CsvRow* telling = nullptr;
        for (const auto* row : students_) {
            const auto points = points_in(row->cell(maximum_));
            if (!points && !out_of) {
                throw InputError(
                    {file_.string(), row->line},
                    maximum_ < width()
                        ? fmt::format("cannot read {} under {} as the maximum grade; give it with --out-of",
                                      in_quotes(row->cell(maximum_)), in_quotes(headings_->cell(maximum_)))
                        : "there is no column Maximum grade; give the maximum with --out-of");
            }
            if (points && telling != nullptr && points != points_in(telling->cell(maximum_))) {
                fail(row->line,
                     fmt::format("the maximum grade is {} here, but {} on line {}", in_quotes(row->cell(maximum_)),
                                 in_quotes(telling->cell(maximum_)), telling->line));
            }
            telling = points && telling == nullptr ? row : telling;
        }
        const auto points = telling == nullptr ? *out_of : *points_in(telling->cell(maximum_));
        if (out_of && *out_of != points) {
            warnings.push_back(
                fmt::format("moodle.csv is scaled to the worksheet's maximum grade of {}, and not to --out-of {}.",
                            points, *out_of));
        }
        return points;
    }

    // The comments follow the time of the grade, which is the last column of times.
    [[nodiscard]] std::optional<size_t> comment_column() const {
        if (headed(Heading::comments) || name_key(headings_->cell(*grade_)) == "grade") {
            return headed(Heading::comments);
        }
        const auto times = last_column_of_times();
        return times && !headings_->cell(*times + 1).empty() ? std::optional(*times + 1) : std::nullopt;
    }

    std::filesystem::path file_;
    const CsvRow* headings_ = nullptr;
    std::vector<const CsvRow*> students_;
    // Rows below the headings that have no participant.
    std::vector<const CsvRow*> others_;
    size_t identifier_ = 0;
    // "participant", in the site's language.
    std::string word_;
    std::optional<size_t> grade_;
    // May lie past the last column.
    size_t maximum_ = 0;
};

} // namespace

WorksheetFile read_worksheet(const std::filesystem::path& file, std::optional<double> out_of,
                             std::vector<std::string>& warnings) {
    const auto rows = read_table(file);
    if (rows.size() < 2) {
        throw InputError({file.string()}, "this worksheet lists no students");
    }
    const WorksheetTable table(rows, file);
    table.require_worksheet();
    return {table.sheet(out_of, warnings), table.participants()};
}

std::optional<std::vector<RosterEntry>> worksheet_participants(const std::vector<CsvRow>& rows,
                                                               const std::filesystem::path& file) {
    const WorksheetTable table(rows, file);
    return table.is_surely_a_worksheet() ? std::optional(table.participants()) : std::nullopt;
}

} // namespace judge::batch
