#include "judge/grading/harness/suites/suite_process.hpp"

#include "judge/base/hash.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {

std::string SuiteRecord::field(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &std::pair<std::string, std::string>::first);
    return found == fields.end() ? "" : found->second;
}

std::vector<std::string> SuiteRecord::all(std::string_view key) const {
    std::vector<std::string> values;
    for (const auto& [name, value] : fields) {
        if (name == key) {
            values.push_back(value);
        }
    }
    return values;
}

std::optional<double> SuiteRecord::number(std::string_view key) const {
    return parse_number(field(key));
}

std::vector<SuiteRecord> read_suite_records(std::string_view output, const std::string& marker) {
    constexpr size_t most_fields = 200;
    std::vector<SuiteRecord> records;
    bool is_open = false;
    for (size_t at = output.find(marker); at != std::string_view::npos;) {
        const size_t start = at + marker.size();
        at = output.find(marker, start);
        const auto chunk = output.substr(start, at - start);
        const size_t gap = chunk.find('\n');
        if (gap == std::string_view::npos) {
            continue;
        }
        const auto key = chunk.substr(0, gap);
        const auto value = chunk.substr(gap + 1);
        if (key == "begin") {
            records.push_back({std::string(value)});
            is_open = true;
        } else if (is_open && key == "printed") {
            records.back().printed += value;
        } else if (is_open && (key == "end" || records.back().fields.size() < most_fields)) {
            records.back().fields.emplace_back(key, value);
            is_open = key != "end";
        }
    }
    return records;
}

SuiteProcess run_suite_process(Runtime& runtime, const Framework& framework, const Program& program,
                               const SuiteRequest& request, const sandbox::Limits& limits) {
    const auto marker = random_word();
    std::string input;
    const auto say = [&](std::string_view key, const std::vector<std::string>& values) {
        for (const auto& value : values) {
            input += fmt::format("{}={}{}", key, value, '\0');
        }
    };
    say("marker", {marker});
    say("time", {std::to_string(limits.cpu.count())});
    say("disabled", {request.runs_disabled_tests ? "run" : "skip"});
    say("file", request.files);
    say("test", request.tests);
    say("solution", request.solution_files);

    auto whole = limits;
    const auto start_up = framework.start_up.count() > 0 ? runtime.scaled(framework.start_up) : framework.start_up;
    whole.cpu += start_up;
    whole.wall += start_up;
    whole.output += mebibyte;
    auto run = run_steadily(runtime, program, {.limits = whole, .input = Bytes(std::move(input))});
    return {std::move(run.outcome), read_suite_records(run.output.view(), marker)};
}

} // namespace judge
