#pragma once

#include "judge/batch/roster.hpp"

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

} // namespace judge::batch
