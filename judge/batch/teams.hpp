#pragma once

#include "judge/batch/roster.hpp"

#include <optional>

namespace judge::batch {

struct TeamMember {
    // On the list.
    size_t entry = 0;
    // The folders that bear the name of the member's team.
    std::vector<size_t> folders;
    // Whether there is one such folder, and it bears no other team's name.
    bool is_certain = true;
};

// The members of the teams that a download's folders are named after. None if the folders are people's.
std::vector<TeamMember> find_team_members(const std::vector<std::string>& folders,
                                          const std::vector<RosterEntry>& list);

// Older versions of Moodle give each member a folder with the team's work, named "<team>-<member>". This gives the
// second part, if the folder is so named for this participant.
std::optional<std::string> member_in_folder(std::string_view folder, const RosterEntry& participant);

} // namespace judge::batch
