#include "judge/grading/harness/functions/driver_run.hpp"

#include "judge/base/hash.hpp"

#include <algorithm>

namespace judge {

DriverRun::DriverRun(const std::vector<Function>& functions, const std::vector<const Value*>& calls)
    : marker_(random_word()), input_(driver_input(marker_, functions, calls)), function_count_(functions.size()),
      call_count_(calls.size()) {}

DriverOutput DriverRun::read(const RunResult& run) const {
    return read_driver_output(run.output.view(), marker_, function_count_, call_count_ + 1);
}

std::vector<Record> DriverRun::answers(const RunResult& run) const {
    auto records = read(run).records;
    if (!records.empty() && records.front().kind == Record::Kind::ready) {
        records.erase(records.begin());
    }
    return records;
}

std::vector<const Value*> calls_of(std::span<const Test> tests) {
    std::vector<const Value*> calls(tests.size());
    std::ranges::transform(tests, calls.begin(), [](const Test& test) { return &test.as<CallCase>().call; });
    return calls;
}

} // namespace judge
