#include "judge/batch/sheet_cells.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <array>

namespace judge::batch {
namespace {

// As name_key writes them, in English, Dutch, German, French, Spanish, Italian, Portuguese, Polish and Russian.
constexpr std::array<std::pair<Heading, std::string_view>, 15> known_headings{
    {{Heading::id, "id identifier studentid userid identificatie identifiant identificador identificativo "
                   "identyfikator идентификатор"},
     {Heading::number,
      "sid idnumber studentnumber studentno studentnr number sisuserid orgdefinedid rollno rollnumber "
      "matriculationnumber rosteridentifier studentnummer studentennummer idnummer nummer matrikelnummer matrikelnr "
      "numeroetudiant numerodidentification matricule matricula numerodeid dni nia matricola codiceidentificativo "
      "numerodeidentificacao numeralbumu nralbumu numerindeksu nrindeksu numerid индивидуальныйномер "
      "номерзачетнойкнижки номерзачётнойкнижки"},
     {Heading::user, "username user login loginid sisloginid netid github githubusername githubid gebruikersnaam "
                     "benutzername anmeldename nomdutilisateur usuario nombredeusuario nomeutente nomedeusuario "
                     "nazwauzytkownika логин"},
     {Heading::email, "email emailaddress mail studentemail emailadres emailadresse courriel adressedecourriel "
                      "adresseemail correo correoelectronico direcciondecorreo indirizzoemail enderecodeemail "
                      "adresemail почта электроннаяпочта адресэлектроннойпочты"},
     {Heading::name, "name student fullname studentname displayname naam volledigenaam vollstandigername nom "
                     "nomcomplet nometprenom etudiant nombre nombrecompleto nombreyapellidos apellidosynombre "
                     "estudiante alumno nome nomecompleto nomeecognome cognomeenome nominativo studente aluno "
                     "imieinazwisko nazwiskoiimie имя фио полноеимя студент"},
     {Heading::first_name, "firstname first givenname forename voornaam roepnaam vorname prenom nombres imie imiona"},
     {Heading::particle, "tussenvoegsel voorvoegsel"},
     {Heading::last_name, "lastname last surname familyname firstsurname surname1 lastname1 achternaam familienaam "
                          "nachname familienname nomdefamille apellido apellidos primerapellido 1erapellido apellido1 "
                          "apellidopaterno cognome sobrenome apelido nazwisko фамилия"},
     {Heading::second_last_name, "secondsurname secondlastname surname2 lastname2 segundoapellido 2oapellido "
                                 "2ºapellido 2doapellido apellido2 apellidomaterno"},
     {Heading::canvas_id, "canvasid canvasuserid"},
     {Heading::group, "group team groep gruppe groupe equipe grupo equipo gruppo grupa группа"},
     {Heading::grade, "grade cijfer bewertung note calificacion valutazione nota ocena оценка"},
     {Heading::maximum, "maximumgrade maximumcijfer bestwertung notemaximale calificacionmaxima votomassimo "
                        "notamaxima maksymalnaocena максимальнаяоценка"},
     {Heading::scale, "scale schaal skala bareme escala scala шкала"},
     {Heading::comments, "feedbackcomments feedbackalskommentar feedbackparcommentaires "
                         "comentariosderetroalimentacion"}}};

// "1,000" and "12 345" without their marks. Empty unless the marks stand between groups of three.
std::string without_grouping(std::string_view whole) {
    const auto mark = whole.find_first_not_of("0123456789");
    if (mark == std::string_view::npos) {
        return std::string(whole);
    }
    const auto groups = split(whole, whole[mark]);
    const bool is_grouped = mark >= 1 && mark <= 3 && contains(",. '", whole.substr(mark, 1)) &&
                            std::all_of(groups.begin() + 1, groups.end(),
                                        [](std::string_view group) { return group.size() == 3 && is_number(group); });
    return is_grouped ? replace_all(whole, whole.substr(mark, 1), "") : "";
}

} // namespace

std::vector<CsvRow> read_table(const std::filesystem::path& file) {
    auto rows = read_csv(file).rows;
    std::erase_if(rows,
                  [](const CsvRow& row) { return row.cell(0).starts_with("# ") || row.cell(0).starts_with("```"); });
    return rows;
}

bool is_listed(std::string_view word, std::string_view list) {
    return !word.empty() && contains(" " + std::string(list) + " ", " " + std::string(word) + " ");
}

std::optional<Heading> heading_of(std::string_view cell) {
    const auto key = name_key(cell.substr(0, cell.find('(')));
    for (const auto& [heading, words] : known_headings) {
        if (is_listed(key, words)) {
            return heading;
        }
    }
    return std::nullopt;
}

NumberedLabel numbered_label(std::string_view cell) {
    const auto digits = cell.find_last_not_of("0123456789") + 1;
    auto word = name_key(cell.substr(0, digits));
    if (word.empty() || digits == cell.size() || contains(cell, "@") || std::ranges::any_of(word, is_digit)) {
        return {};
    }
    return {std::move(word), std::string(cell.substr(digits))};
}

bool is_participant_word(std::string_view text) {
    return is_listed(name_key(text),
                     "participant deelnemer teilnehmer teilnehmerin participante partecipante uczestnik участник");
}

bool is_summary(std::string_view text) {
    constexpr std::string_view telling =
        "total totals totalt subtotal maximum minimum highest lowest sum count average averages avg mean median "
        "students participants totaal gemiddelde "
        "aantal studenten summe gesamt gesamtsumme insgesamt anzahl durchschnitt mittelwert studierende totaux somme "
        "moyenne etudiants suma promedio media alumnos estudiantes totale somma studenti soma alunos razem ogolem "
        "lacznie srednia итого итог всего сумма среднее";
    constexpr std::string_view filling = "grand class overall score grade points number of de generale general";
    const auto words = plain_words(text);
    const auto tells = [&](const std::string& word) { return is_listed(word, telling); };
    return std::ranges::any_of(words, tells) && std::ranges::all_of(words, [&](const std::string& word) {
               return tells(word) || is_number(word) || is_listed(word, filling);
           });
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

size_t filled_cells(const CsvRow& row) {
    return std::ranges::count_if(row.cells, [](const std::string& cell) { return !trim(cell).empty(); });
}

// A spreadsheet may have written 00123 as '00123 or ="00123", and 123 as 123.0. Brightspace puts # before an id.
std::string id_in(const CsvRow& row, size_t column, const std::filesystem::path& file) {
    const auto text = on_one_line(row.cell(column));
    if (!text.empty() && is_digit(text[0]) && contains(text, "E+")) {
        throw InputError({file.string(), row.line}, "a spreadsheet has rounded the id " + in_quotes(text) +
                                                        "; format its column as text and save again");
    }
    std::string_view cell = text;
    if (cell.starts_with("=\"") && cell.ends_with('"') && cell.size() > 2) {
        cell = cell.substr(2, cell.size() - 3);
    }
    cell.remove_prefix(cell.starts_with('\'') || cell.starts_with('#') ? 1 : 0);
    const auto point = cell.find_first_of(".,");
    const bool whole = point != std::string_view::npos && is_number(cell.substr(0, point)) &&
                       (cell.substr(point + 1) == "0" || cell.substr(point + 1) == "00");
    return std::string(whole ? cell.substr(0, point) : cell);
}

std::optional<double> points_in(std::string_view cell) {
    const auto text = on_one_line(replace_all(cell, "\u202f", " "));
    if (contains(text, "E+")) {
        const auto points = parse_number(replace_all(text, ",", "."));
        return points.value_or(0) > 0 ? points : std::nullopt;
    }
    const auto point = std::min(text.find_last_of(".,"), text.size());
    const auto whole = text.substr(0, point);
    const auto fraction = point < text.size() ? text.substr(point + 1) : "0";
    const auto digits = without_grouping(whole);
    const bool is_doubtful = (fraction.size() == 3 && whole.size() <= 3 && whole != "0") ||
                             (point < text.size() && contains(whole, text.substr(point, 1)));
    const auto points =
        is_doubtful || digits.empty() || !is_number(fraction) ? std::nullopt : parse_number(digits + "." + fraction);
    return points.value_or(0) > 0 ? points : std::nullopt;
}

} // namespace judge::batch
