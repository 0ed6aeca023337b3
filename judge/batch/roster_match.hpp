#pragma once

#include "judge/batch/roster.hpp"

#include <optional>

namespace judge::batch {

struct MatchRules {
    // The people's ids are a platform's own numbers, which may equal a student number by chance.
    bool has_platform_numbers = false;
    // Their names are run together, so that the order of the words tells nothing.
    bool has_run_together_names = false;
};

// A person who may be the one in an entry of the list, and why that is not certain.
struct MatchDoubt {
    enum class Why { namesake, other_name, other_id, near_name, nothing_to_compare, nobody_found };

    size_t person = 0;
    size_t entry = 0;
    Why why = Why::namesake;
};

struct RosterMatch {
    // For each person. No entry is given twice.
    std::vector<std::optional<size_t>> entries;
    // Only of people without an entry. Of near names, the first few for each person and each entry.
    std::vector<MatchDoubt> doubts;
    // Most ids differ from the list's, so they were taken to be of another kind, and names alone decided.
    bool has_ids_set_aside = false;
};

// Finds the people of a download on a list. A person whose one id is also the name is known by a bare label, such as a
// folder's name, which may be either.
RosterMatch match_roster(const std::vector<RosterEntry>& list, const std::vector<RosterEntry>& people,
                         MatchRules rules = {});

} // namespace judge::batch
