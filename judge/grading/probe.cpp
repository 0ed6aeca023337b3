#include "judge/grading/probe.hpp"

#include "judge/base/hash.hpp"

namespace judge {

CallProbe probe_calls(Materials& materials, const Program& program, const std::vector<const Value*>& calls,
                      const sandbox::Limits& limits) {
    const auto& functions = materials.problem().functions;
    const auto marker = random_word();
    auto [outcome, output] =
        execute(materials.runtime(), program.request(limits), driver_input(marker, functions, calls));
    require_not_starved(outcome);
    auto records = read_driver_output(output.view(), marker, functions.size(), calls.size() + 1).records;
    if (!records.empty() && records.front().kind == Record::Kind::ready) {
        records.erase(records.begin());
    }
    for (auto& record : records) {
        record.printed = {};
    }
    return {std::move(outcome), std::move(records)};
}

} // namespace judge
