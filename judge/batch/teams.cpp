#include "judge/batch/teams.hpp"

#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/sheet_cells.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace judge::batch {
namespace {

// What Moodle leaves of a group's name in the name of a folder.
std::string as_folder_name(std::string_view group) {
    auto name = replace_all(replace_all(group, "amp;", ""), "_", " ");
    std::erase_if(name, [](char c) { return contains("&<>\"`|':\\/", {&c, 1}); });
    return on_one_line(name);
}

std::string team_key(std::string_view group) {
    return join(plain_words(as_folder_name(group)), " ");
}

} // namespace

std::vector<TeamMember> find_team_members(const std::vector<std::string>& folders,
                                          const std::vector<RosterEntry>& list) {
    std::map<std::string, std::set<std::string>> groups_by_key;
    std::set<std::string> people;
    for (const auto& entry : list) {
        for (const auto& group : entry.groups) {
            groups_by_key[team_key(group)].insert(group);
        }
        people.insert(name_key(entry.name));
    }
    std::map<std::string, TeamMember> by_group;
    size_t named_for_teams = 0;
    size_t named_for_people = 0;
    for (size_t folder = 0; folder < folders.size(); ++folder) {
        auto groups = groups_by_key[team_key(folders[folder])];
        // "C++" and "C#" share a key.
        const auto is_spelt_otherwise = [&](const std::string& group) {
            return as_folder_name(group) != as_folder_name(folders[folder]);
        };
        if (!std::ranges::all_of(groups, is_spelt_otherwise)) {
            std::erase_if(groups, is_spelt_otherwise);
        }
        for (const auto& group : groups) {
            auto& team = by_group[group];
            team.folders.push_back(folder);
            team.is_certain = team.folders.size() == 1 && groups.size() == 1;
        }
        named_for_teams += groups.empty() ? 0 : 1;
        named_for_people += people.contains(name_key(folders[folder])) ? 1 : 0;
    }
    std::vector<TeamMember> members;
    // A team may be named after one of its members.
    for (size_t entry = 0; entry < list.size() && named_for_teams >= named_for_people; ++entry) {
        const auto& groups = list[entry].groups;
        const auto own =
            std::ranges::find_if(groups, [&](const std::string& group) { return by_group.contains(group); });
        if (own != groups.end()) {
            members.push_back(by_group[*own]);
            members.back().entry = entry;
        }
    }
    return members;
}

std::optional<std::string> member_in_folder(std::string_view folder, const RosterEntry& participant) {
    for (auto dash = folder.find('-'); dash != std::string_view::npos; dash = folder.find('-', dash + 1)) {
        const auto member = folder.substr(dash + 1);
        const auto is_the_team = [&](const std::string& group) {
            return team_key(group) == team_key(folder.substr(0, dash));
        };
        if (std::ranges::any_of(participant.groups, is_the_team) &&
            (participant.name.empty() ? is_participant_word(member) : team_key(member) == team_key(participant.name))) {
            return std::string(member);
        }
    }
    return std::nullopt;
}

} // namespace judge::batch
