#include "judge/batch/roster.hpp"

#include "judge/base/csv.hpp"
#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace judge::batch {
namespace {

// Ids are in order of preference.
enum class Role { participant, id, number, user, email, name, first_name, middle_name, last_name };
using Columns = std::multimap<Role, size_t>;

// Headings as name_key writes them, in English, Dutch, German, French and Spanish.
constexpr std::array<std::pair<Role, std::string_view>, 9> headings{
    {{Role::participant, "identifier"},
     {Role::id, "id studentid userid"},
     {Role::number, "sid idnumber studentnumber studentno studentnr number sisuserid orgdefinedid rollno rollnumber "
                    "matriculationnumber studentnummer studentennummer idnummer nummer matrikelnummer matrikelnr "
                    "numeroetudiant numerodidentification matricule matricula rosteridentifier"},
     {Role::user, "username user login loginid sisloginid netid github githubusername githubid gebruikersnaam "
                  "benutzername anmeldename nomdutilisateur usuario"},
     {Role::email, "email emailaddress mail studentemail emailadres emailadresse courriel adressedecourriel correo"},
     {Role::name, "name student fullname studentname displayname naam volledigenaam vollstandigername nom nomcomplet "
                  "nombre nombrecompleto etudiant estudiante"},
     {Role::first_name, "firstname first givenname forename voornaam roepnaam vorname prenom"},
     {Role::middle_name, "tussenvoegsel voorvoegsel"},
     {Role::last_name, "lastname last surname familyname achternaam familienaam nachname familienname nomdefamille "
                       "apellido apellidos"}}};
constexpr size_t most_title_rows = 20;

Columns columns_in(const CsvRow& row) {
    Columns columns;
    for (size_t column = 0; column < row.cells.size(); ++column) {
        const auto key = name_key(row.cell(column).substr(0, row.cell(column).find('(')));
        for (const auto& [role, words] : headings) {
            if (!key.empty() && contains(" " + std::string(words) + " ", " " + key + " ")) {
                columns.emplace(role, column);
            }
        }
    }
    // Beside "Vorname", "Name" is the last name, and beside "Apellidos", "Nombre" is the first.
    if (columns.contains(Role::name) && columns.contains(Role::first_name) != columns.contains(Role::last_name)) {
        auto node = columns.extract(Role::name);
        node.key() = columns.contains(Role::first_name) ? Role::last_name : Role::first_name;
        columns.insert(std::move(node));
    }
    return columns;
}

size_t filled_cells(const CsvRow& row) {
    return std::ranges::count_if(row.cells, [](const std::string& cell) { return !trim(cell).empty(); });
}

// Without headings, what the cells hold has to tell.
Columns guess_columns(const std::vector<CsvRow>& rows, const std::filesystem::path& file) {
    Columns columns;
    const auto& sample = rows.back();
    for (size_t column = 0; column < sample.cells.size(); ++column) {
        const auto cell = sample.cell(column);
        if (contains(cell, "@")) {
            columns.emplace(Role::email, column);
        } else if (contains(cell, " ") ||
                   (!cell.empty() && to_lower(cell) != cell && std::ranges::none_of(cell, is_digit))) {
            columns.emplace(columns.contains(Role::first_name) ? Role::last_name : Role::first_name, column);
        } else if (!cell.empty()) {
            columns.emplace(Role::id, column);
        }
    }
    // Over a column of numbers or addresses, a plain word is a heading that is not known here.
    const auto is_data = [](std::string_view cell) {
        return contains(cell, "@") || std::ranges::any_of(cell, is_digit);
    };
    bool unknown_heading = false;
    for (size_t column = 0; column < sample.cells.size() && rows.size() > 2; ++column) {
        unknown_heading =
            unknown_heading ||
            (!is_data(rows[0].cell(column)) &&
             std::all_of(rows.begin() + 1, rows.end(), [&](const CsvRow& row) { return is_data(row.cell(column)); }));
    }
    if (unknown_heading || columns.size() > 4 || columns.count(Role::last_name) > 1 || columns.count(Role::id) > 2) {
        throw InputError({file.string(), rows[0].line},
                         "cannot tell which columns name the students; head them Name (or First name and Last name) "
                         "and ID, Username or Email");
    }
    return columns;
}

// A spreadsheet may have written 00123 as '00123 or ="00123", and 123 as 123.0. Brightspace puts # before an id.
std::string plain_id(std::string_view cell) {
    if (cell.starts_with("=\"") && cell.ends_with('"') && cell.size() > 2) {
        cell = cell.substr(2, cell.size() - 3);
    }
    cell.remove_prefix(cell.starts_with('\'') || cell.starts_with('#') ? 1 : 0);
    const auto point = cell.find_first_of(".,");
    const bool whole = point != std::string_view::npos && is_number(cell.substr(0, point)) &&
                       (cell.substr(point + 1) == "0" || cell.substr(point + 1) == "00");
    return std::string(whole ? cell.substr(0, point) : cell);
}

std::string on_one_line(std::string_view text) {
    std::string line;
    for (const char c : replace_all(text, "\u00a0", " ")) {
        if (!is_space(c) || (!line.empty() && line.back() != ' ')) {
            line += is_space(c) ? ' ' : c;
        }
    }
    return std::string(trim(line));
}

RosterEntry entry_in(const CsvRow& row, const Columns& columns, const std::filesystem::path& file) {
    RosterEntry entry;
    std::string parts;
    for (const auto& [role, column] : columns) {
        const auto cell = on_one_line(row.cell(column));
        const auto words = split(cell, ' ');
        if (cell.empty()) {
            continue;
        }
        if (role == Role::name) {
            entry.name = entry.name.empty() ? cell : entry.name;
        } else if (role > Role::name) {
            parts += " " + cell;
        } else if (words.size() == 2 && is_number(words[1]) && role <= Role::id) {
            entry.participant = words[1];
        } else if (role == Role::participant && cell.starts_with("Teilnehmer/in")) {
            entry.participant = cell.substr(cell.find_last_not_of("0123456789") + 1);
        } else if (is_digit(cell[0]) && contains(cell, "E+")) {
            throw InputError({file.string(), row.line}, "a spreadsheet has rounded the id " + in_quotes(cell) +
                                                            "; format its column as text and save again");
        } else if (auto id = plain_id(cell); !id.empty()) {
            entry.ids.push_back(std::move(id));
        }
    }
    entry.name = entry.name.empty() ? std::string(trim(parts)) : entry.name;
    return entry;
}

// Canvas's row of maximum scores, and the total under a list.
bool is_remark(const RosterEntry& entry, const CsvRow& row) {
    const auto first = *std::ranges::find_if(row.cells, [](const std::string& cell) { return !trim(cell).empty(); });
    const auto key = name_key(first);
    return (entry.name.empty() && entry.ids.empty() && entry.participant.empty()) || key == "pointspossible" ||
           key == "total" || key == "totals" || key == "totaal" || key == "grandtotal";
}

} // namespace

std::vector<RosterEntry> read_roster(const std::filesystem::path& file) {
    auto rows = read_csv(file).rows;
    std::erase_if(rows,
                  [](const CsvRow& row) { return row.cell(0).starts_with("# ") || row.cell(0).starts_with("```"); });
    Columns columns;
    size_t first_student = 0;
    for (size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
        if (auto found = columns_in(rows[i]); found.size() > columns.size()) {
            columns = std::move(found);
            first_student = i + 1;
        }
    }
    if (first_student == rows.size()) {
        throw InputError({file.string()}, "this roster lists no students");
    }
    // In a list of one column, the comma of "Last, First" is no separator.
    const bool one_column = first_student > 0 && rows[first_student - 1].cells.size() == 1;
    columns = columns.empty() ? guess_columns(rows, file) : columns;
    std::vector<RosterEntry> roster;
    std::set<std::vector<std::string>> seen;
    for (size_t i = first_student; i < rows.size(); ++i) {
        if (one_column && columns.contains(Role::name) && filled_cells(rows[i]) > 1) {
            rows[i].cells = {join(rows[i].cells, ",")};
        }
        auto entry = entry_in(rows[i], columns, file);
        auto identity = entry.ids;
        identity.insert(identity.end(), {entry.name, entry.participant});
        const bool has_id = !entry.ids.empty() || !entry.participant.empty();
        const bool heading_again = first_student > 0 && rows[i].cells == rows[first_student - 1].cells;
        // A student in two sections is listed twice; without ids, two rows may be two people.
        if (!is_remark(entry, rows[i]) && !heading_again && (seen.insert(identity).second || !has_id)) {
            roster.push_back(std::move(entry));
        }
    }
    return roster;
}

} // namespace judge::batch
