#include "judge/grading/feedback/probes/probe_protocol.hpp"

#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr char mark_begins = '\x1e';
constexpr char mark_ends = '\x1f';

size_t count_in(std::string_view text) {
    return static_cast<size_t>(std::max<int64_t>(parse_integer(text).value_or(0), 0));
}

} // namespace

ProbeCounts read_counts(std::string_view log) {
    ProbeCounts counts;
    for (const auto line : split_lines(log)) {
        const auto words = split(line, ' ');
        if (words.size() == 2 && words[0] == "judge-reached") {
            counts.reached.push_back(count_in(words[1]));
        } else if (words.size() >= 3 && words[0] == "judge-counts" && words.back() == "end") {
            counts.steps = count_in(words[1]);
            auto& tally = counts.tallies.emplace_back();
            for (size_t i = 2; i + 2 < words.size(); i += 2) {
                tally[count_in(words[i])] = count_in(words[i + 1]);
            }
        }
        counts.ran_out = counts.ran_out || line == "judge-ran-out";
    }
    return counts;
}

ProbeMarks read_marks(std::string_view printed) {
    constexpr size_t longest_mark = 8;
    ProbeMarks found;
    while (!printed.empty()) {
        const size_t end = printed[0] == mark_begins ? printed.substr(0, longest_mark).find(mark_ends) : 0;
        if (end < 3 || end == std::string_view::npos) {
            found.text += printed[0];
            printed.remove_prefix(1);
            continue;
        }
        found.marks.push_back(
            {static_cast<ProbeMarks::Kind>(printed[1]), count_in(printed.substr(2, end - 2)), found.text.size()});
        printed.remove_prefix(end + 1);
    }
    return found;
}

std::string orders_text(const ProbeOrders& orders) {
    return fmt::format("{} {} {} {} {}\n", orders.change, orders.most_steps, static_cast<int>(orders.report),
                       orders.unset, orders.value);
}

} // namespace judge
