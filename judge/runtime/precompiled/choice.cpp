#include "judge/runtime/precompiled/choice.hpp"

#include <algorithm>

namespace judge {
namespace {

// Making a precompiled header takes as long as three or four compilations without one.
constexpr size_t users_for_a_first = 4;
// Where one with some of the headers exists, it already saves most of the time.
constexpr size_t users_for_a_better = 16;

HeaderSet already_served(const HeaderSet& headers, const std::set<HeaderSet>& existing) {
    HeaderSet served;
    for (const auto& list : existing) {
        if (std::ranges::includes(headers, list)) {
            served.insert(list.begin(), list.end());
        }
    }
    return served;
}

} // namespace

HeaderSet worth_precompiling(const HeaderSet& headers, const Demand& demand, const std::set<HeaderSet>& existing) {
    const auto served = already_served(headers, existing);
    Demand candidates;
    for (const auto& [other, count] : demand) {
        auto shared = common_part(headers, other);
        if (!shared.empty() && !existing.contains(shared) && std::ranges::includes(shared, served)) {
            candidates[std::move(shared)] = 0;
        }
    }
    size_t most_users = 0;
    for (const auto& [other, count] : demand) {
        const auto has = already_served(other, existing);
        for (auto& [candidate, users] : candidates) {
            users += std::ranges::includes(other, candidate) && std::ranges::includes(candidate, has) ? count : 0;
            most_users = std::max(most_users, users);
        }
    }
    // The list that serves most, unless a longer one serves nearly as many.
    const size_t enough =
        std::max(served.empty() ? users_for_a_first : users_for_a_better, most_users - most_users / 5);
    HeaderSet best;
    for (const auto& [candidate, users] : candidates) {
        if (users >= enough && candidate.size() > best.size()) {
            best = candidate;
        }
    }
    return best;
}

} // namespace judge
