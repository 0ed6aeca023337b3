#pragma once

#include "judge/base/csv.hpp"

#include <optional>

// What the cells of rosters, worksheets and gradebooks say, in the languages that are known.
namespace judge::batch {

// The rows of a CSV file, without comment lines. Throws InputError.
std::vector<CsvRow> read_table(const std::filesystem::path& file);

// Ids are in order of preference, and the parts of a name in the order in which they are written.
enum class Heading {
    id,
    number,
    user,
    email,
    name,
    first_name,
    particle,
    last_name,
    second_last_name,
    canvas_id,
    group,
    grade,
    maximum,
    scale,
    comments
};

std::optional<Heading> heading_of(std::string_view cell);

// Whether a word of plain_words or a name_key is in a list that has spaces between its words.
bool is_listed(std::string_view word, std::string_view list);

// "Participant 12" gives "participant" and "12". Both are empty for a cell of another form.
struct NumberedLabel {
    std::string word;
    std::string number;
};
NumberedLabel numbered_label(std::string_view cell);
// Whether this is what Moodle calls a student whom it does not name.
bool is_participant_word(std::string_view text);

// "Total: 25", "Class average", "25 students".
bool is_summary(std::string_view text);

std::string on_one_line(std::string_view text);
size_t filled_cells(const CsvRow& row);

// An id without what a spreadsheet put around it. Throws InputError for one that it rounded.
std::string id_in(const CsvRow& row, size_t column, const std::filesystem::path& file);

// A positive number: "20", "20,00", "1,000.00" or "1 000,5". Nothing for "1,000" or "1.000", which read in two ways.
std::optional<double> points_in(std::string_view cell);

} // namespace judge::batch
