#include "judge/similarity/matches.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace judge::similarity {
namespace {

// These keep the work for each statement constant.
constexpr size_t most_places_tried = 16;
constexpr size_t longest_seed = 12;
// The statements that a match may pass over, on both sides together.
constexpr size_t widest_gap = 6;
// Fewer terms are alike by chance.
constexpr size_t fewest_terms = 12;

// One program's own statements, and which of them a match has taken.
struct Strand {
    explicit Strand(const Program& program) {
        for (const auto& statement : program.statements) {
            if (!statement.is_given) {
                statements.push_back(&statement);
            }
        }
        is_taken.resize(statements.size());
    }

    [[nodiscard]] bool is_free(size_t at, size_t file) const {
        return at < statements.size() && !is_taken[at] && statements[at]->file == file;
    }

    void take(size_t at, Match::Side& side) {
        const auto& one = *statements[at];
        const Passage lines{one.file, one.first_line, one.last_line};
        side.whole = side.parts.empty() ? lines
                                        : Passage{one.file, std::min(side.whole.first_line, one.first_line),
                                                  std::max(side.whole.last_line, one.last_line)};
        side.parts.push_back(lines);
        is_taken[at] = true;
    }

    std::vector<const Statement*> statements;
    std::vector<bool> is_taken;
};

// Starts from the longest runs of equal statements, and extends each in both directions across small gaps.
class Aligner {
public:
    Aligner(const Program& first, const Program& second) : first_(first), second_(second) {}

    std::vector<Match> align() && {
        std::vector<Match> matches;
        std::vector<std::pair<Link, Link>> ends;
        for (const auto& seed : seeds()) {
            const auto links = grown_from(seed.link);
            size_t terms = 0;
            for (const auto& link : links) {
                terms += first_.statements[link.first]->terms.size();
            }
            if (terms < fewest_terms) {
                continue;
            }
            auto& match = matches.emplace_back(Match{.statements = links.size()});
            for (const auto& link : links) {
                first_.take(link.first, match.first);
                second_.take(link.second, match.second);
            }
            ends.emplace_back(std::ranges::min(links), std::ranges::max(links));
        }
        for (size_t i = 0; i < matches.size(); ++i) {
            add_moved_statements(ends[i].first, ends[i].second, matches[i]);
        }
        std::ranges::stable_sort(matches, {}, [](const Match& match) {
            return std::pair(match.first.whole.file, match.first.whole.first_line);
        });
        return matches;
    }

private:
    // The place of a statement in each strand.
    using Link = std::pair<size_t, size_t>;

    struct Seed {
        Link link;
        size_t strength = 0;
    };

    // Whether the link can be in one match with `origin`.
    [[nodiscard]] bool fits(Link link, Link origin) const {
        return first_.is_free(link.first, first_.statements[origin.first]->file) &&
               second_.is_free(link.second, second_.statements[origin.second]->file) &&
               first_.statements[link.first]->shape == second_.statements[link.second]->shape;
    }

    [[nodiscard]] size_t strength_of(Link start) const {
        size_t strength = 0;
        for (Link at = start; at.first < start.first + longest_seed && fits(at, start); ++at.first, ++at.second) {
            const auto& one = *first_.statements[at.first];
            strength += one.terms.size() + (one.spelling == second_.statements[at.second]->spelling ? 1 : 0);
        }
        return strength;
    }

    [[nodiscard]] std::vector<Seed> seeds() const {
        std::unordered_map<Hash, std::vector<size_t>> places;
        for (size_t at = 0; at < second_.statements.size(); ++at) {
            if (auto& known = places[second_.statements[at]->shape]; known.size() < most_places_tried) {
                known.push_back(at);
            }
        }
        std::vector<Seed> found;
        for (size_t at = 0; at < first_.statements.size(); ++at) {
            for (const size_t other : places[first_.statements[at]->shape]) {
                found.push_back({{at, other}, strength_of({at, other})});
            }
        }
        std::ranges::stable_sort(found, std::greater(), &Seed::strength);
        return found;
    }

    // The nearest, and before the first place the index wraps around.
    [[nodiscard]] std::optional<Link> next_link(Link from, bool forwards) const {
        for (size_t gap = 0; gap <= widest_gap; ++gap) {
            for (size_t here = 0; here <= gap; ++here) {
                const size_t there = gap - here;
                const auto link = forwards ? Link(from.first + here + 1, from.second + there + 1)
                                           : Link(from.first - here - 1, from.second - there - 1);
                // With a gap on both sides, the next `x += 1` would lead anywhere.
                if (fits(link, from) && (here == 0 || there == 0 || first_.statements[link.first]->terms.size() > 3)) {
                    return link;
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<Link> grown_from(Link seed) const {
        if (!fits(seed, seed)) {
            return {};
        }
        std::vector<Link> links{seed};
        for (const bool forwards : {true, false}) {
            for (auto link = next_link(seed, forwards); link; link = next_link(*link, forwards)) {
                links.push_back(*link);
            }
        }
        return links;
    }

    // Those that stand between the match's ends on both sides, but in another order.
    void add_moved_statements(Link begin, Link end, Match& match) {
        std::unordered_map<Hash, std::vector<size_t>> left_over;
        for (size_t at = end.second; at > begin.second; --at) {
            if (!second_.is_taken[at]) {
                left_over[second_.statements[at]->shape].push_back(at);
            }
        }
        for (size_t at = begin.first; at < end.first; ++at) {
            if (auto& others = left_over[first_.statements[at]->shape]; !first_.is_taken[at] && !others.empty()) {
                first_.take(at, match.first);
                second_.take(others.back(), match.second);
                others.pop_back();
                ++match.statements;
            }
        }
    }

    Strand first_;
    Strand second_;
};

} // namespace

std::vector<Match> find_matches(const Program& first, const Program& second) {
    return Aligner(first, second).align();
}

} // namespace judge::similarity
