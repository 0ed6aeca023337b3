#include "judge/batch/enrolment.hpp"

#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/roster_match.hpp"
#include "judge/batch/teams.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace judge::batch {
namespace {

using Doubts = std::vector<MatchDoubt>;
using Why = MatchDoubt::Why;

std::string official_id(const RosterEntry& entry) {
    if (!entry.ids.empty()) {
        return entry.ids[0];
    }
    return entry.participant.empty() ? entry.canvas_id : entry.participant;
}

std::string name_with_id(const std::string& name, const std::string& id) {
    const bool is_enough = id.empty() || name == id || name.ends_with(" " + id);
    return printable_line(name.empty() ? id : is_enough ? name : fmt::format("{} ({})", name, id));
}

std::map<size_t, Doubts> doubts_by(const Doubts& doubts, size_t MatchDoubt::* key) {
    std::map<size_t, Doubts> grouped;
    for (const auto& doubt : doubts) {
        grouped[doubt.*key].push_back(doubt);
    }
    return grouped;
}

// "A or B", for the first few doubts of the most telling kind; and that kind.
std::pair<std::string, Why> strongest(const Doubts& doubts, const std::function<std::string(const MatchDoubt&)>& name) {
    constexpr size_t most_named = 3;
    const auto why = std::ranges::min(doubts, {}, &MatchDoubt::why).why;
    std::vector<std::string> names;
    for (const auto& doubt : doubts) {
        if (doubt.why == why && names.size() < most_named) {
            names.push_back(name(doubt));
        }
    }
    return {join(names, " or "), why};
}

std::string_view why_unsure(Why why) {
    switch (why) {
    case Why::namesake:
        return "several students have this name, and no id tells them apart";
    case Why::other_id:
        return "the ids differ";
    case Why::other_name:
        return "only the ids agree, and not the names";
    case Why::near_name:
        return "the names are not quite the same";
    case Why::nothing_to_compare:
        return "there is no name or id to compare";
    default:
        return "no name in the download is on the list, as when the work is teams'";
    }
}

std::string about_teamless(std::string_view group) {
    return fmt::format(
        "Moodle gives all students without a team one submission, as {}, so each of them gets its grade.",
        in_quotes(group));
}

void take_teams_out_of_names(ClassWork& work, const std::vector<RosterEntry>& worksheet) {
    constexpr std::string_view default_group = "Default group";
    std::map<std::string, const RosterEntry*> participants;
    for (const auto& entry : worksheet) {
        participants[entry.participant] = &entry;
    }
    size_t teamless = 0;
    for (auto& each : work.students) {
        auto& student = each.student;
        const auto found = participants.find(student.id);
        if (const auto name =
                found == participants.end() ? std::nullopt : member_in_folder(student.name, *found->second)) {
            student.is_anonymous = found->second->name.empty();
            student.name = student.is_anonymous ? *name + " " + student.id : *name;
            teamless += std::ranges::count(found->second->groups, default_group);
        }
    }
    if (teamless > 1) {
        work.warnings.push_back(about_teamless(default_group));
    }
}

class Enrolment {
public:
    explicit Enrolment(ClassWork& work)
        : work_(work), rules_{work.layout == "moodle" || work.layout == "canvas" || work.layout == "brightspace",
                              work.layout == "canvas"} {
        for (auto& each : work_.students) {
            auto& student = each.student;
            // A platform's bare number is no name.
            const bool is_named = !student.is_anonymous && !(rules_.has_platform_numbers && student.name == student.id);
            RosterEntry person{is_named ? student.name : "", {student.id}};
            if (is_number(student.id)) {
                person.participant = work_.layout == "moodle" ? student.id : "";
                person.canvas_id = work_.layout == "canvas" ? student.id : "";
            } else if (student.is_anonymous || rules_.has_platform_numbers) {
                person = {student.is_anonymous ? "" : student.name};
            }
            student.canvas_id = person.canvas_id;
            people_.push_back(std::move(person));
        }
    }

    // Returns whether the folders were teams'.
    bool split_teams(const std::vector<RosterEntry>& list) {
        std::vector<std::string> folders;
        folders.reserve(work_.students.size());
        for (const auto& each : work_.students) {
            folders.push_back(each.student.name);
        }
        const auto members = find_team_members(folders, list);
        if (members.empty()) {
            return false;
        }
        const auto teams = std::exchange(work_.students, {});
        std::vector<bool> has_members(teams.size());
        people_.clear();
        rules_ = {};
        for (const auto& member : members) {
            work_.students.push_back(
                {listed_student(list[member.entry]), team_work(member, teams),
                 member.is_certain ? teams[member.folders[0]].earlier : std::vector<EarlierHandIn>()});
            people_.push_back(list[member.entry]);
            for (const auto folder : member.folders) {
                has_members[folder] = true;
            }
        }
        for (size_t folder = 0; folder < teams.size(); ++folder) {
            const auto& team = teams[folder].student;
            if (!has_members[folder]) {
                // A team's number is nobody's id.
                work_.students.push_back({{team.id, team.name}, teams[folder].hand_ins, teams[folder].earlier});
                people_.push_back({team.name});
            } else if (work_.layout == "moodle" && !is_number(team.id)) {
                work_.warnings.push_back(about_teamless(team.name));
            }
        }
        return true;
    }

    void apply_roster(const std::vector<RosterEntry>& roster, const std::vector<std::string>& unowned) {
        const auto match = match_roster(roster, people_, rules_);
        auto of_person = doubts_by(match.doubts, &MatchDoubt::person);
        auto of_entry = doubts_by(match.doubts, &MatchDoubt::entry);
        std::vector<bool> is_present(roster.size());
        for (size_t person = 0; person < people_.size(); ++person) {
            if (const auto entry = match.entries[person]) {
                adopt(person, roster[*entry]);
                take_time(person, roster[*entry]);
                is_present[*entry] = true;
                continue;
            }
            warn_of(person, of_person[person], roster, "on the roster", "");
            const auto contradicts = [&](const MatchDoubt& doubt) {
                return doubt.why <= Why::other_id && !roster[doubt.entry].canvas_id.empty();
            };
            if (std::ranges::any_of(of_person[person], contradicts)) {
                work_.students[person].student.canvas_id.clear();
            }
        }
        std::vector<RosterEntry> absent;
        for (size_t entry = 0; entry < roster.size(); ++entry) {
            const auto& doubts = of_entry[entry];
            // Namesakes who all handed in have their rows already.
            const auto has_a_row = [&](const MatchDoubt& doubt) {
                return doubt.why == Why::namesake && of_person[doubt.person].size() <= doubts.size();
            };
            if (!is_present[entry] && doubts.empty()) {
                absent.push_back(roster[entry]);
            } else if (!is_present[entry] && !std::ranges::all_of(doubts, has_a_row)) {
                const auto [names, why] = strongest(doubts, [&](const auto& doubt) { return label(doubt.person); });
                add_row(roster[entry], HandInStatus::ambiguous,
                        fmt::format("The work of {} may be this student's, but {}.", names, why_unsure(why)));
            }
        }
        if (match.has_ids_set_aside) {
            work_.warnings.emplace_back("Most ids in the download differ from those on the roster. They are taken to "
                                        "be of another kind, so students are found by their names alone.");
        }
        add_absent(absent, unowned);
        forget_platform_numbers(match);
    }

    void apply_worksheet(const std::vector<RosterEntry>& worksheet) {
        const auto match = match_roster(worksheet, people_, rules_);
        auto of_person = doubts_by(match.doubts, &MatchDoubt::person);
        bool is_unchecked = false;
        for (size_t person = 0; person < people_.size(); ++person) {
            if (const auto entry = match.entries[person]) {
                work_.students[person].student.moodle_id = worksheet[*entry].participant;
                take_time(person, worksheet[*entry]);
                is_unchecked = is_unchecked || (worksheet[*entry].name.empty() && !people_[person].name.empty() &&
                                                !people_[person].participant.empty());
            } else {
                warn_of(person, of_person[person], worksheet, "in the Moodle worksheet",
                        " No grade is filled in for this work.");
            }
        }
        if (is_unchecked) {
            work_.warnings.emplace_back("The Moodle worksheet lacks names, so its grades go by the folders' numbers "
                                        "alone. They are wrong if the folders are teams'.");
        }
    }

private:
    [[nodiscard]] std::string label(size_t person) const {
        const auto& student = work_.students[person].student;
        return name_with_id(student.name, student.id);
    }

    [[nodiscard]] Student listed_student(const RosterEntry& entry) const {
        auto id = work_.layout == "moodle" && !entry.participant.empty() ? entry.participant : official_id(entry);
        id = id.empty() ? entry.name : id;
        return {id, entry.name.empty() ? id : entry.name, official_id(entry)};
    }

    [[nodiscard]] std::vector<HandIn> team_work(const TeamMember& member, const std::vector<StudentWork>& teams) const {
        if (member.is_certain) {
            return teams[member.folders[0]].hand_ins;
        }
        const auto& team = teams[member.folders[0]].student;
        const auto message = fmt::format("The work of {} may be this student's, but several teams have such a name.",
                                         name_with_id(team.name, team.id));
        return {work_.problems.size(), HandIn{.status = HandInStatus::ambiguous, .message = message}};
    }

    void add_row(const RosterEntry& entry, HandInStatus status, const std::string& message) {
        work_.students.push_back(
            {listed_student(entry), {work_.problems.size(), HandIn{.status = status, .message = message}}});
    }

    // A file such as "ann.pdf" beside the students' folders has no owner, but it keeps Ann from a zero.
    void add_absent(const std::vector<RosterEntry>& absent, const std::vector<std::string>& unowned) {
        std::vector<RosterEntry> labels;
        for (const auto& path : unowned) {
            const std::string stem(stem_of(path));
            labels.push_back({stem, {stem}});
        }
        const auto match = match_roster(absent, labels);
        std::map<size_t, size_t> file_of;
        for (const auto& doubt : match.doubts) {
            if (doubt.why < Why::nothing_to_compare) {
                file_of[doubt.entry] = doubt.person;
            }
        }
        for (size_t file = 0; file < labels.size(); ++file) {
            if (const auto entry = match.entries[file]) {
                file_of[*entry] = file;
            }
        }
        for (size_t entry = 0; entry < absent.size(); ++entry) {
            if (file_of.contains(entry)) {
                add_row(absent[entry], HandInStatus::ambiguous,
                        fmt::format("{} may be this student's, but it is not laid out as the others' work is.",
                                    printable_line(unowned[file_of[entry]])));
            } else {
                add_row(absent[entry], HandInStatus::missing, "Nothing was handed in.");
            }
        }
    }

    // What the roster knows also helps to find the student in the worksheet.
    void adopt(size_t index, const RosterEntry& entry) {
        auto& student = work_.students[index].student;
        auto& person = people_[index];
        student.name = entry.name.empty() ? student.name : entry.name;
        student.roster_id = official_id(entry);
        student.canvas_id = entry.canvas_id.empty() ? student.canvas_id : entry.canvas_id;
        if (!person.participant.empty() || (entry.name.empty() && entry.ids.empty())) {
            return;
        }
        const bool is_label = person.ids == std::vector{person.name};
        if (is_label || rules_.has_platform_numbers) {
            person.ids.clear();
        }
        person.name = entry.name.empty() && !is_label ? person.name : entry.name;
        person.ids.insert(person.ids.end(), entry.ids.begin(), entry.ids.end());
    }

    void take_time(size_t person, const RosterEntry& entry) {
        auto& work = work_.students[person];
        work.submitted = entry.submitted.empty() ? work.submitted : entry.submitted;
        work.is_late = work.is_late || entry.is_late;
    }

    void forget_platform_numbers(const RosterMatch& match) {
        for (size_t person = 0; person < people_.size() && rules_.has_platform_numbers; ++person) {
            if (!match.entries[person] || !people_[person].participant.empty()) {
                people_[person].ids.clear();
            }
        }
        rules_.has_platform_numbers = false;
    }

    void warn_of(size_t person, const Doubts& doubts, const std::vector<RosterEntry>& list, std::string_view where,
                 std::string_view outcome) {
        if (doubts.empty()) {
            work_.warnings.push_back(fmt::format("{} handed in work, but is not {}.{}", label(person), where, outcome));
            return;
        }
        const auto [names, why] = strongest(doubts, [&](const MatchDoubt& doubt) {
            const auto& entry = list[doubt.entry];
            return name_with_id(entry.name, entry.participant.empty() ? official_id(entry) : entry.participant);
        });
        work_.warnings.push_back(
            why >= Why::nothing_to_compare
                ? fmt::format("{} is not found {}: {}.{}", label(person), where, why_unsure(why), outcome)
                : fmt::format("{} may be {} {}, but {}.{}", label(person), names, where, why_unsure(why), outcome));
    }

    ClassWork& work_;
    MatchRules rules_;
    // What is known of the first of the class's students: those who handed something in.
    std::vector<RosterEntry> people_;
};

} // namespace

void enrol(ClassWork& work, const std::vector<RosterEntry>& roster, const std::vector<RosterEntry>& worksheet,
           const std::vector<std::string>& unowned) {
    if (work.layout == "moodle") {
        take_teams_out_of_names(work, worksheet.empty() ? roster : worksheet);
    }
    Enrolment enrolment(work);
    if (!enrolment.split_teams(worksheet) && work.layout == "moodle") {
        enrolment.split_teams(roster);
    }
    if (!roster.empty()) {
        enrolment.apply_roster(roster, unowned);
    }
    if (!worksheet.empty()) {
        enrolment.apply_worksheet(worksheet);
    }
}

} // namespace judge::batch
