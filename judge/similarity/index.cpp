#include "judge/similarity/index.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace judge::similarity {
namespace {

// The weight of a fingerprint that only one pair has.
constexpr double full_weight = 10'000;
// Programs that are this alike share one vote on what is common, so that a ring of copies cannot make itself common.
constexpr double ring_similarity = 0.4;
// These are one program, handed in several times.
constexpr double twin_similarity = 0.8;
constexpr size_t largest_ring = 10;
// A scrap of code fits into any long program. So up to this many fingerprints of the longer one count as not matched.
constexpr double most_surplus = 5 * full_weight;
// The holders of one program's fingerprints that are looked at to find its neighbours.
constexpr size_t most_holders_visited = 30'000;

// From 0 to 1, for what `holders` of `all` have. The half keeps what everybody has from weighing nothing at all, as
// the whole class may be two copies.
double rarity_among(double holders, double all) {
    const double most = std::max(all, 2.0) + 0.5;
    return std::log(most / std::max(holders, 2.0)) / std::log(most / 2);
}

} // namespace

void Index::Weights::operator+=(const Weights& more) {
    structure += more.structure;
    wording += more.wording;
    rare_structure += more.rare_structure;
    rare_wording += more.rare_wording;
}

Index::Weights Index::Shared::weights() const {
    return (fingerprint & wording_bit) != 0 ? Weights{.wording = weight, .rare_wording = rarity}
                                            : Weights{.structure = weight, .rare_structure = rarity};
}

Index::Index(std::vector<std::vector<Fingerprint>> programs)
    : shared_of_(programs.size()), unique_counts_(programs.size()), totals_(programs.size()), sums_(programs.size()) {
    std::vector<uint64_t> entries;
    entries.reserve(std::transform_reduce(programs.begin(), programs.end(), size_t{0}, std::plus(),
                                          [](const auto& fingerprints) { return fingerprints.size(); }));
    for (size_t program = 0; program < programs.size(); ++program) {
        for (const auto fingerprint : std::exchange(programs[program], {})) {
            entries.push_back(fingerprint | program);
        }
    }
    std::ranges::sort(entries);
    constexpr uint64_t program_mask = most_programs - 1;
    for (auto first = entries.begin(); first != entries.end();) {
        const Fingerprint fingerprint = *first & ~program_mask;
        const auto end =
            std::find_if(first, entries.end(), [&](uint64_t entry) { return (entry & ~program_mask) != fingerprint; });
        if (end - first == 1) {
            unique_counts_[*first & program_mask] += (fingerprint & wording_bit) == 0 ? 1 : 0;
        } else {
            shared_.push_back(
                {fingerprint, static_cast<uint32_t>(holders_.size()), static_cast<uint32_t>(end - first)});
            std::transform(first, end, std::back_inserter(holders_),
                           [](uint64_t entry) { return entry & program_mask; });
        }
        first = end;
    }
    entries = std::vector<uint64_t>();
    std::vector<uint32_t> rarest_first(shared_.size());
    std::iota(rarest_first.begin(), rarest_first.end(), 0);
    std::ranges::stable_sort(rarest_first, {}, [&](uint32_t place) { return shared_[place].holder_count; });
    for (const auto place : rarest_first) {
        for (const auto program : holders_of(shared_[place])) {
            shared_of_[program].push_back(place);
        }
    }
    marks_.resize(shared_.size());
    weigh({std::vector(programs.size(), 1.0), static_cast<double>(programs.size())});
    weigh(census_without_rings());
}

std::span<const uint32_t> Index::holders_of(const Shared& shared) const {
    return std::span(holders_).subspan(shared.first_holder, shared.holder_count);
}

void Index::weigh(const Census& census) {
    const auto& [votes, distinct] = census;
    const auto programs = static_cast<double>(votes.size());
    const double all_votes = std::accumulate(votes.begin(), votes.end(), 0.0);
    std::ranges::transform(unique_counts_, totals_.begin(), [](uint32_t count) { return count * full_weight; });
    for (auto& shared : shared_) {
        double share = 0;
        for (const auto program : holders_of(shared)) {
            share += votes[program] / all_votes;
        }
        // As evidence, it is only common if different programs have it. So a class of three copies has evidence.
        const double rarity = std::pow(rarity_among(share * distinct, distinct), 2);
        shared.rarity = static_cast<uint16_t>(std::lround(full_weight * rarity));
        shared.weight = static_cast<uint16_t>(std::ceil(full_weight * rarity_among(share * programs, programs)));
        for (const auto program : holders_of(shared)) {
            totals_[program] += shared.weights().structure;
        }
    }
}

Index::Census Index::census_without_rings() {
    Census census;
    for (uint32_t program = 0; program < totals_.size(); ++program) {
        const auto others = overlaps(program, candidates(program, [](uint32_t) { return true; }));
        const auto part_among_those_within = [&](double similarity) {
            // By both sizes, since starter code that was handed in untouched is inside everybody's.
            const size_t near = std::ranges::count_if(others, [&](const Overlap& other) {
                const auto sizes = static_cast<double>(totals_[program]) * static_cast<double>(totals_[other.program]);
                return static_cast<double>(other.weights.structure) > similarity * std::sqrt(sizes);
            });
            return 1.0 / static_cast<double>(std::min(near + 1, largest_ring));
        };
        census.votes.push_back(part_among_those_within(ring_similarity));
        census.distinct += part_among_those_within(twin_similarity);
    }
    return census;
}

std::vector<uint32_t> Index::candidates(uint32_t program, const std::function<bool(uint32_t)>& is_wanted) {
    std::vector<uint32_t> met;
    size_t visited = 0;
    for (const auto place : shared_of_[program]) {
        const auto& shared = shared_[place];
        for (const auto other : holders_of(shared)) {
            if (sums_[other] == 0) {
                met.push_back(other);
            }
            sums_[other] += shared.weight;
        }
        visited += shared.holder_count;
        if (visited > most_holders_visited) {
            break;
        }
    }
    std::vector<std::pair<double, uint32_t>> ranked;
    for (const auto other : met) {
        const auto sum = static_cast<double>(std::exchange(sums_[other], 0));
        if (other != program && is_wanted(other)) {
            const auto smaller = static_cast<double>(std::min(totals_[program], totals_[other]));
            ranked.emplace_back(-sum / (smaller + most_surplus), other);
        }
    }
    met.resize(std::min(ranked.size(), most_neighbours));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(met));
    std::transform(ranked.begin(), ranked.begin() + std::ssize(met), met.begin(), [](auto& one) { return one.second; });
    return met;
}

std::vector<Index::Overlap> Index::overlaps(uint32_t program, const std::vector<uint32_t>& others) {
    const auto set_marks = [&](uint8_t mark) {
        for (const auto place : shared_of_[program]) {
            marks_[place] = mark;
        }
    };
    set_marks(1);
    std::vector<Overlap> found;
    for (const auto other : others) {
        Weights weights;
        for (const auto place : shared_of_[other]) {
            if (marks_[place] != 0) {
                weights += shared_[place].weights();
            }
        }
        found.push_back({other, weights});
    }
    set_marks(0);
    return found;
}

Score Index::score(uint32_t first, uint32_t second, const Weights& shared) const {
    if (shared.structure == 0) {
        return {};
    }
    const auto [smaller, larger] = std::minmax(totals_[first], totals_[second]);
    const double size = static_cast<double>(smaller) + std::min(static_cast<double>(larger - smaller), most_surplus);
    // Wording can at most double what the structure says, or a long comment from an editor's template would decide.
    const auto wording = static_cast<double>(std::min(shared.wording, shared.structure));
    const auto rare = shared.rare_structure + std::min(shared.rare_wording, shared.rare_structure);
    return {(static_cast<double>(shared.structure) + wording) / (size + wording),
            static_cast<double>(rare) / full_weight};
}

std::vector<Index::Neighbour> Index::nearest(uint32_t program, const std::function<bool(uint32_t)>& is_wanted) {
    std::vector<Neighbour> neighbours;
    for (const auto& [other, weights] : overlaps(program, candidates(program, is_wanted))) {
        neighbours.push_back({other, score(program, other, weights)});
    }
    return neighbours;
}

std::vector<Score> Index::scores_with_later(uint32_t program) const {
    std::vector<Weights> sums(shared_of_.size());
    for (const auto place : shared_of_[program]) {
        const auto holders = holders_of(shared_[place]);
        const auto weights = shared_[place].weights();
        std::for_each(std::ranges::upper_bound(holders, program), holders.end(),
                      [&](uint32_t other) { sums[other] += weights; });
    }
    std::vector<Score> scores;
    for (uint32_t other = program + 1; other < sums.size(); ++other) {
        scores.push_back(score(program, other, sums[other]));
    }
    return scores;
}

Index::Spread Index::spread_of(Fingerprint fingerprint) const {
    const auto found = std::ranges::lower_bound(shared_, fingerprint, {}, &Shared::fingerprint);
    if (found == shared_.end() || found->fingerprint != fingerprint) {
        return {};
    }
    return {found->holder_count, found->rarity / full_weight};
}

} // namespace judge::similarity
