#include "judge/similarity/findings.hpp"

#include "judge/base/text.hpp"

#include <fmt/format.h>

namespace judge::similarity {

std::string Findings::heading() const {
    return exercise.title.empty() ? exercise.id : exercise.id + ": " + exercise.title;
}

std::string Findings::summary() const {
    if (closest.empty() || exercise.works.size() < 2) {
        return "There are no two submissions to compare.";
    }
    const size_t past = exercise.works.size() - closest.size();
    const auto compared =
        fmt::format("{} {} compared{}.", count_of(closest.size(), "submission"), closest.size() == 1 ? "was" : "were",
                    past > 0 ? fmt::format(", and {} from the past", past) : "");
    if (is_too_short) {
        return compared + " The exercise is too short for similarity to mean anything, so nobody is flagged.";
    }
    if (flagged_count == 0) {
        return compared + " No pair is unusually similar.";
    }
    return fmt::format("{} {} {} flagged as unusually similar.", compared, count_of(flagged_count, "pair"),
                       flagged_count == 1 ? "is" : "are");
}

size_t Report::flagged_count() const {
    size_t count = 0;
    for (const auto& one : findings) {
        count += one.flagged_count;
    }
    return count;
}

std::string percentage(const Pair& pair) {
    return fmt::format("{}%", pair.score / 100);
}

} // namespace judge::similarity
