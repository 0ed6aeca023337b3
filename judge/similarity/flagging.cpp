#include "judge/similarity/flagging.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace judge::similarity {
namespace {

// In terms, of which a line of Python has about five, and a line of C about three. A program this short can be written
// in few ways.
constexpr size_t short_program = 60;
// But it can be named and laid out in many, so two of the very same text may be shorter.
constexpr size_t short_text = 40;
// Of the median answer.
constexpr size_t short_exercise = 50;
// On a short exercise, only programs that are much longer than it needs can be flagged.
constexpr size_t long_program = 2 * short_program;

// Of the files of all the pairs that get evidence, which have to be read again.
constexpr size_t most_evidence_bytes = 64 * mebibyte;

size_t least_size(const Circumstances& circumstances) {
    if (circumstances.is_short_exercise) {
        return long_program;
    }
    return circumstances.have_same_text ? short_text : short_program;
}

// A half, in a large class. The fewer programs there are, the less is known of what anybody would write, and the
// shorter they are, the more that matters. Two alone need 0.8, or below 150 terms more.
double least_similarity(const Circumstances& circumstances) {
    constexpr double ample_size = 150;
    const double margin = 0.6 * std::max(1.0, ample_size / static_cast<double>(circumstances.size));
    return std::min(0.99, 0.5 + (margin / static_cast<double>(circumstances.class_size)));
}

// In a small class, more seems rare than is. The very same text says much by itself, unless it is starter code.
double least_evidence(const Circumstances& circumstances) {
    return (40 + (120 / static_cast<double>(circumstances.class_size))) / (circumstances.have_same_text ? 2 : 1);
}

} // namespace

bool is_short_exercise(std::vector<size_t> sizes) {
    std::erase(sizes, 0);
    std::ranges::sort(sizes);
    return !sizes.empty() && sizes[sizes.size() / 2] < short_exercise;
}

bool deserves_flag(const Score& score, const Circumstances& circumstances) {
    return circumstances.size >= least_size(circumstances) && score.evidence >= least_evidence(circumstances) &&
           score.similarity >= least_similarity(circumstances);
}

std::vector<std::vector<uint32_t>> groups_of(const std::vector<Pair>& pairs, size_t work_count) {
    std::vector<uint32_t> leaders(work_count);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](uint32_t work) {
        while (leaders[work] != work) {
            work = leaders[work] = leaders[leaders[work]];
        }
        return work;
    };
    for (const auto& pair : pairs) {
        if (pair.is_flagged) {
            const auto [lower, higher] = std::minmax({leader_of(pair.first), leader_of(pair.second)});
            leaders[higher] = lower;
        }
    }
    std::vector<std::vector<uint32_t>> groups(work_count);
    for (uint32_t work = 0; work < work_count; ++work) {
        groups[leader_of(work)].push_back(work);
    }
    std::erase_if(groups, [](const auto& group) { return group.size() < 2; });
    std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.size(); });
    return groups;
}

std::vector<size_t> pairs_worth_evidence(const Findings& findings) {
    const auto& works = findings.exercise.works;
    std::array<std::vector<size_t>, 3> by_urgency;
    std::vector<bool> is_shown(works.size());
    for (size_t place = 0; place < findings.pairs.size() && findings.pairs[place].score > 0; ++place) {
        const auto& pair = findings.pairs[place];
        auto& places = by_urgency.at(!pair.is_flagged ? 2 : is_shown[pair.first] && is_shown[pair.second] ? 1 : 0);
        if (places.size() < most_pairs_with_evidence) {
            places.push_back(place);
        }
        if (pair.is_flagged) {
            is_shown[pair.first] = true;
            is_shown[pair.second] = true;
        }
    }
    std::vector<size_t> chosen;
    size_t bytes = 0;
    for (const auto& places : by_urgency) {
        for (const size_t place : places) {
            bytes += works[findings.pairs[place].first].bytes() + works[findings.pairs[place].second].bytes();
            if (chosen.size() == most_pairs_with_evidence || bytes > most_evidence_bytes) {
                return chosen;
            }
            chosen.push_back(place);
        }
    }
    return chosen;
}

} // namespace judge::similarity
