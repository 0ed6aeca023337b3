#pragma once

#include "judge/similarity/fingerprints.hpp"

#include <functional>
#include <span>

namespace judge::similarity {

// How alike two programs are.
struct Score {
    // From 0 to 1: how much of the smaller one is in the other, where what is rare weighs most.
    double similarity = 0;
    // How much they share, counted in fingerprints that no third program has. A more common one is a part of one.
    double evidence = 0;
};

// The fingerprints of all programs in one language, each weighed by its rarity. docs/similarity.md has the method.
// It is for one thread.
class Index {
public:
    static constexpr size_t most_programs = size_t{1} << spare_bits;
    static constexpr size_t most_neighbours = 32;

    struct Neighbour {
        uint32_t program = 0;
        Score score;
    };

    // How many programs have a fingerprint, and from 0 to 1 how rare that makes it.
    struct Spread {
        size_t holders = 0;
        double rarity = 0;
    };

    // Each program's fingerprints must differ from each other.
    explicit Index(std::vector<std::vector<Fingerprint>> programs);

    // The wanted programs that share most of what is rare in this one. The work for each has a limit, whatever the
    // size of the class; the scores are exact.
    std::vector<Neighbour> nearest(uint32_t program, const std::function<bool(uint32_t)>& is_wanted);
    // With each program of a higher number, in their order.
    [[nodiscard]] std::vector<Score> scores_with_later(uint32_t program) const;

    [[nodiscard]] size_t size() const { return totals_.size(); }
    // No holders unless there are two.
    [[nodiscard]] Spread spread_of(Fingerprint fingerprint) const;

private:
    // Sums of whole numbers, so that a score does not depend on the order in which it was added up.
    struct Weights {
        uint64_t structure = 0;
        uint64_t wording = 0;
        uint64_t rare_structure = 0;
        uint64_t rare_wording = 0;

        void operator+=(const Weights& more);
    };

    // A fingerprint that several programs have.
    struct Shared {
        Fingerprint fingerprint = 0;
        uint32_t first_holder = 0;
        uint32_t holder_count = 0;
        uint16_t weight = 0;
        uint16_t rarity = 0;

        [[nodiscard]] Weights weights() const;
    };

    // Each program's say in what is common, and how many different programs there are.
    struct Census {
        std::vector<double> votes;
        double distinct = 0;
    };

    struct Overlap {
        uint32_t program = 0;
        Weights weights;
    };

    [[nodiscard]] std::span<const uint32_t> holders_of(const Shared& shared) const;
    void weigh(const Census& census);
    Census census_without_rings();
    std::vector<uint32_t> candidates(uint32_t program, const std::function<bool(uint32_t)>& is_wanted);
    std::vector<Overlap> overlaps(uint32_t program, const std::vector<uint32_t>& others);
    [[nodiscard]] Score score(uint32_t first, uint32_t second, const Weights& shared) const;

    // In the order of their fingerprints.
    std::vector<Shared> shared_;
    std::vector<uint32_t> holders_;
    // For each program: its places in `shared_`, the rarest first; the number of fingerprints of structure that are its
    // alone; and the weight of all its structure.
    std::vector<std::vector<uint32_t>> shared_of_;
    std::vector<uint32_t> unique_counts_;
    std::vector<uint64_t> totals_;
    // Room to work in, by program and by place in `shared_`. All is 0 between calls.
    std::vector<uint64_t> sums_;
    std::vector<uint8_t> marks_;
};

} // namespace judge::similarity
