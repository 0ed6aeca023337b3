#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/feedback/findings.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t least_rounds = 1000;

double largest_number_in(std::string_view text) {
    double largest = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        if (is_digit(text[at])) {
            const auto digits = text.substr(at, text.find_first_not_of("0123456789e", at) - at);
            largest = std::max(largest, parse_number(digits).value_or(0));
            at += digits.size();
        }
    }
    return largest;
}

// A slow program answers the smaller inputs, and none that is as large as the one where it is stopped.
bool answers_only_smaller(ProbedProgram& probed, std::string_view given, const std::vector<const Test*>& finished) {
    const auto size_of = [](std::string_view text) { return std::pair(largest_number_in(text), text.size()); };
    return !finished.empty() && std::ranges::all_of(finished, [&](const Test* test) {
        return size_of(probed.runner().given_text(*test)) < size_of(given);
    });
}

// Whether a branch in it may yet end it, by a jump or through a variable of its condition, as with a flag `found`.
bool may_be_waiting(ProbedProgram& probed, const SourceMap& map, size_t loop) {
    const auto is_in_branch = [&](size_t block) {
        bool has_branch = false;
        for (; block > loop; block = map.blocks[block].parent) {
            has_branch = has_branch || map.blocks[block].kind == source::Block::Kind::branch;
        }
        return block == loop && has_branch;
    };
    const auto is_set_at = [&](size_t at) {
        const auto steps = [](std::string_view word) { return word == "++" || word == "--"; };
        return (map.rules.blocks.assignments.contains(map.word(at + 1)) || steps(map.word(at + 1)) ||
                steps(map.word(at - 1))) &&
               std::ranges::any_of(probed.watched(), [&](const Watched& one) {
                   return one.loop == loop && one.variable == map.variable_at(at);
               });
    };
    for (size_t block = loop + 1; block < map.blocks.size(); ++block) {
        if (map.blocks[block].kind != source::Block::Kind::simple || !is_in_branch(block)) {
            continue;
        }
        for (size_t at = map.blocks[block].extent.begin; at < map.blocks[block].extent.end; ++at) {
            if (map.is_jump(block) || is_set_at(at)) {
                return true;
            }
        }
    }
    return false;
}

size_t count_at(const std::map<size_t, size_t>& tally, size_t number) {
    return tally.contains(number) ? tally.at(number) : 0;
}

// "'i' never changes from one round to the next"; or "" unless all the variables of its condition stand still.
std::string standstill(ProbedProgram& probed, const SourceMap& map, size_t loop, const ProbeCounts& counts) {
    std::vector<std::string> names;
    bool has_moved = false;
    for (const auto& one : probed.watched()) {
        if (one.map != &map || one.loop != loop) {
            continue;
        }
        // A probe counts the first value as a change.
        const size_t changes = count_at(counts.tallies.back(), one.number);
        if (changes == 0 || changes != count_at(counts.tallies.end()[-2], one.number)) {
            return "";
        }
        has_moved = has_moved || changes > 1;
        names.push_back(in_quotes(one.variable->name));
    }
    return names.empty() ? ""
                         : fmt::format("{} {} change{} from one round to the next", join(names, " and "),
                                       has_moved ? "no longer" : "never", names.size() == 1 ? "s" : "");
}

} // namespace

// It is the loop that made many rounds in the second half of the run, and was not begun anew in that time.
std::optional<Diagnosis> find_endless_loop(ProbedProgram& probed, const FailedCase& failed,
                                           const std::vector<const Test*>& finished) {
    if (!failed.met_a_limit()) {
        return std::nullopt;
    }
    const auto given = probed.runner().given_text(*failed.test);
    if (given.size() > most_small_bytes || !probed.builds()) {
        return std::nullopt;
    }
    const auto seen = probed.observe(*failed.test, {.most_steps = INT32_MAX, .report = ProbeOrders::Report::counts});
    const auto counts = read_counts(seen.outcome.errors);
    if (seen.outcome.succeeded() && failed.verdict != Verdict::memory_limit) {
        return std::nullopt;
    }
    const auto growth = [&](const Site* site) {
        return count_at(counts.tallies.back(), site->number) - count_at(counts.tallies.end()[-2], site->number);
    };
    for (const auto& map : probed.maps()) {
        for (size_t loop = 0; loop < map.blocks.size() && counts.tallies.size() >= 2; ++loop) {
            const auto* round = map.blocks[loop].kind == source::Block::Kind::loop ? map.gap(loop, 0) : nullptr;
            const auto* entry = round != nullptr ? map.gap_before(loop) : nullptr;
            if (entry == nullptr || growth(entry) > 0 || growth(round) < least_rounds) {
                continue;
            }
            // A loop that counts up to a large number is slow, not endless.
            const auto reason = standstill(probed, map, loop, counts);
            const double largest =
                std::max(largest_number_in(given), largest_number_in(map.code(map.blocks[loop].heading)));
            if (reason.empty() && static_cast<double>(growth(round)) < 10 * largest) {
                return std::nullopt;
            }
            const bool is_surely_stuck = !reason.empty() && !may_be_waiting(probed, map, loop);
            if (!is_surely_stuck && failed.verdict == Verdict::time_limit &&
                answers_only_smaller(probed, given, finished)) {
                return std::nullopt;
            }
            auto found = probed.diagnosis("endless_loop",
                                          "A loop is still going round when the program is stopped, "
                                          "though the input is small; check that it ever ends.",
                                          map, map.token(map.blocks[loop].extent.begin).line);
            found.particulars = printable_line(reason);
            return found;
        }
    }
    return std::nullopt;
}

} // namespace judge
