#pragma once

#include "judge/batch/worksheet.hpp"
#include "tests/batch/classes.hpp"

namespace test {

// Either list may be empty.
inline judge::batch::ClassWork with_lists(const Members& members, std::string_view roster,
                                          std::string_view worksheet = "") {
    Folder folder;
    auto options = options_for({"sum"});
    Lines warnings;
    if (!roster.empty()) {
        options.roster = folder.write("roster.csv", roster);
    }
    if (!worksheet.empty()) {
        options.worksheet = judge::batch::read_worksheet(folder.write("w.csv", worksheet), {}, warnings).participants;
    }
    return read_zip(members, options);
}

// "id=content" for each student who has that kind of id, with the first file that is judged or else the status.
inline Lines work_by(const judge::batch::ClassWork& work, std::string judge::Student::* id) {
    Lines lines;
    for (const auto& [student, hand_ins, earlier, submitted, is_late] : work.students) {
        if (!(student.*id).empty()) {
            const auto* status = hand_ins[0].status == judge::HandInStatus::missing ? "missing" : "ambiguous";
            lines.push_back(student.*id + "=" +
                            (hand_ins[0].files.empty() ? status : work.load(hand_ins[0]).files[0].content));
        }
    }
    std::ranges::sort(lines);
    return lines;
}

} // namespace test
