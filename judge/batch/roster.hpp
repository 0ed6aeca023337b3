#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace judge::batch {

// What a list, or the names in a download, tell of one person.
struct RosterEntry {
    // "First Last" where the roster has the two apart; else as written. May be empty.
    std::string name;
    // Student numbers, user names and e-mail addresses, the most official first.
    std::vector<std::string> ids;
    // Moodle's number for this student in one assignment, which only a grading worksheet has.
    std::string participant;
    std::string canvas_id;
    // The name of the student's team. Where the headings are not known, every cell that may be it.
    std::vector<std::string> groups;
    // Only from a grading worksheet: the time of the submission, as a Claim has it, and whether its status says late.
    std::string submitted;
    bool is_late = false;
};

struct Roster {
    enum class Headings {
        known,
        // The first row has the form of a student's.
        none,
        // The first row is taken for a student's, but only names were there to tell by.
        perhaps_none,
        // Rows above the first student were left out, and the cells told what the columns are.
        unknown
    };

    std::vector<RosterEntry> entries;
    Headings headings = Headings::known;
    // That of the headings, or else of the first student.
    int line = 0;
};

// Throws InputError.
Roster read_roster_or_guess(const std::filesystem::path& file);
// For a caller that cannot pass on a warning: unknown headings are an InputError too.
std::vector<RosterEntry> read_roster(const std::filesystem::path& file);

} // namespace judge::batch
