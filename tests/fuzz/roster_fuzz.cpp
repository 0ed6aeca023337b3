#include "judge/base/csv.hpp"
#include "judge/base/diagnostic.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/roster_match.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <algorithm>
#include <set>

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
    for (const auto& [name, ids, participant, canvas_id, groups, submitted, is_late] : roster) {
        require(is_utf8(name) && std::ranges::all_of(ids, is_utf8), "names and ids are UTF-8");
        require(!contains(name + join(ids, ""), "\n"), "names and ids have one line");
        require(std::ranges::count(ids, "") == 0, "no id is empty");
        require(!name.empty() || !ids.empty() || !participant.empty() || !canvas_id.empty(), "an entry names somebody");
    }
    std::set<size_t> given;
    for (const auto entry : batch::match_roster(roster, roster).entries) {
        require(!entry || given.insert(*entry).second, "no entry is given to two people");
    }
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
