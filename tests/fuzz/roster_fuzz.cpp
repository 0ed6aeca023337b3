#include "judge/base/csv.hpp"
#include "judge/base/diagnostic.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/roster.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <algorithm>

using namespace judge;

namespace {

void check_table(const fs::path& file) {
    const auto rows = read_csv(file).rows;
    std::string written = "sep=,\r\n";
    for (const auto& row : rows) {
        written += csv_line(row.cells);
    }
    const auto copy = file.parent_path() / "copy.csv";
    write_file(copy, written);
    require(std::ranges::equal(read_csv(copy).rows, rows, {}, &CsvRow::cells, &CsvRow::cells),
            "a table that is written reads back the same");
}

void check_roster(const std::vector<batch::RosterEntry>& roster) {
    std::vector<Student> everyone;
    for (const auto& [name, ids, participant] : roster) {
        require(is_utf8(name) && std::ranges::all_of(ids, is_utf8), "names and ids are UTF-8");
        require(!contains(name + join(ids, ""), "\n"), "names and ids have one line");
        require(std::ranges::count(ids, "") == 0, "no id is empty");
        require(!name.empty() || !ids.empty() || !participant.empty(), "an entry names somebody");
        everyone.push_back({.id = ids.empty() ? "" : ids.front(), .name = name});
    }
    std::vector<Student> nobody;
    require(batch::match_roster(roster, nobody, false).absent.size() == roster.size(),
            "everyone is absent from an empty class");
    const auto match = batch::match_roster(roster, everyone, false);
    require(match.absent.size() + match.uncertain.size() <= roster.size(), "nobody is missed twice");
}

} // namespace

void fuzz(std::string_view input) {
    static const TempDir folder;
    const auto file = folder.path() / "roster.csv";
    write_file(file, input);
    try {
        check_roster(batch::read_roster(file));
    } catch (const InputError& error) {
        require(error.diagnostics().at(0).where.file == file.string(), "a fault names its file");
        return;
    }
    check_table(file);
}
