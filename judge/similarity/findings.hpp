#pragma once

#include "judge/similarity/evidence.hpp"

// What came of comparing.
namespace judge::similarity {

// The first pairs of an exercise that get their evidence, with the flagged ones before the others.
constexpr size_t most_pairs_with_evidence = 2000;

// Two hand-ins, by their places in the exercise. Past work is always the second.
struct Pair {
    uint32_t first = 0;
    uint32_t second = 0;
    // In ten-thousandths.
    uint16_t score = 0;
    bool is_flagged = false;

    [[nodiscard]] double similarity() const { return score / 10'000.0; }
};

struct Findings {
    // With only the work and the files that were compared, in UTF-8.
    Exercise exercise;
    // The highest first.
    std::vector<Pair> pairs;
    // By the place of the pair.
    std::map<size_t, Evidence> evidence;
    // The hand-ins that flagged pairs connect. The largest group comes first.
    std::vector<std::vector<uint32_t>> groups;
    // For each hand-in that is not past work: its highest similarity with any other, and whether a pair of it is
    // flagged.
    struct Closest {
        double similarity = 0;
        bool is_flagged = false;
    };
    std::vector<Closest> closest;
    size_t flagged_count = 0;
    // Its answers are so short that being alike means nothing, and nobody is flagged.
    bool is_too_short = false;

    // "sum: Sum of two", or "" where there is no problem.
    [[nodiscard]] std::string heading() const;
    // "31 submissions were compared. 2 pairs are flagged as unusually similar."
    [[nodiscard]] std::string summary() const;
};

struct Report {
    // The folder or archive, as it was named.
    std::string source;
    std::vector<Findings> findings;
    std::vector<SkippedFile> skipped;
    std::vector<std::string> warnings;

    [[nodiscard]] size_t flagged_count() const;
};

// "87%". It is 100% only where the similarity is 1.
std::string percentage(const Pair& pair);

// Every report says this where it flags anything.
constexpr std::string_view caution =
    "Similar code is a reason to look, and no proof of anything: read both, and ask the students.";

} // namespace judge::similarity
