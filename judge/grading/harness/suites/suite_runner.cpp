#include "judge/grading/harness/suites/suite_runner.hpp"

#include "judge/grading/harness/suites/framework_check.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

// They bound what a submission that fails every test in the costliest way can take of the host.
constexpr size_t most_suite_time_outs = 25;
constexpr size_t most_suite_processes = 250;

class SuiteRunner {
public:
    SuiteRunner(Runtime& runtime, const Program& program, std::span<const Test> tests, const SuiteRequest& request,
                const SuiteContext& context)
        : runtime_(runtime), program_(program), tests_(tests), request_(request), context_(context),
          results_(tests.size()) {}

    std::vector<TestResult> run() && {
        bool is_narrowed = false;
        for (size_t processes = 0; processes < most_suite_processes && time_outs_ < most_suite_time_outs; ++processes) {
            const auto chosen = choose(is_narrowed);
            if (chosen.empty()) {
                break;
            }
            const auto process = run_process(chosen);
            if (take_records(process, chosen)) {
                is_narrowed = false;
                continue;
            }
            // What kept them all from starting may lie in one module or class.
            is_narrowed = choose(true).size() < chosen.size();
            if (!is_narrowed) {
                fail_unreached(process.outcome, chosen);
            }
        }
        for (auto& result : results_) {
            if (result.verdict == Verdict::skipped) {
                result.message = result.hidden_message = "Skipped after too many time-outs or crashes in this group.";
            }
        }
        return std::move(results_);
    }

private:
    [[nodiscard]] const SuiteCase& at(size_t test) const { return tests_[test].as<SuiteCase>(); }

    [[nodiscard]] std::vector<size_t> choose(bool of_one_part) const {
        std::vector<size_t> chosen;
        for (size_t i = 0; i < results_.size(); ++i) {
            if (results_[i].verdict == Verdict::skipped &&
                (!of_one_part || chosen.empty() || at(i).part == at(chosen.front()).part)) {
                chosen.push_back(i);
            }
        }
        return chosen;
    }

    SuiteProcess run_process(const std::vector<size_t>& chosen) {
        auto request = request_;
        for (const size_t test : chosen) {
            request.tests.push_back(at(test).id);
            if (std::ranges::count(request.files, at(test).file) == 0) {
                request.files.push_back(at(test).file);
            }
        }
        return run_suite_process(runtime_, context_.framework, program_, request, context_.limits);
    }

    // A test that is cut short may be paying for those before it, so that counts only for the first of a process.
    bool take_records(const SuiteProcess& process, const std::vector<size_t>& chosen) {
        std::map<std::string_view, size_t> by_id;
        for (const size_t test : chosen) {
            by_id.emplace(at(test).id, test);
        }
        bool has_taken = false;
        for (const auto& said : process.records) {
            const auto found = by_id.find(said.id);
            // A class's clean-up can fail a test that had passed, but nothing mends a failure.
            if (found == by_id.end() || is_failure(results_[found->second].verdict)) {
                continue;
            }
            const auto explanation = explain_suite_test(said, process.outcome, context_);
            const auto verdict = explanation.verdict;
            const bool met_a_limit = verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
            if (!has_taken || (!said.status().empty() && !met_a_limit)) {
                settle(found->second, explanation, said, process.outcome);
                time_outs_ += verdict == Verdict::time_limit ? 1 : 0;
                has_taken = true;
            }
        }
        return has_taken;
    }

    void settle(size_t test, Explanation explanation, const SuiteRecord& said, const sandbox::Outcome& outcome) {
        auto& result = results_[test];
        const auto share = said.number("share");
        if (share && *share < 1 && said.status() == "passed" && explanation.verdict == Verdict::accepted) {
            explanation = {Verdict::wrong_answer, "The test gives only a part of its points."};
        }
        record(explanation, result);
        if (share && result.verdict == Verdict::wrong_answer) {
            result.score_multiplier = std::clamp(*share, 0.0, 1.0);
        }
        result.cpu_ms = std::clamp(said.number("cpu").value_or(outcome.cpu_ms), 0.0, outcome.cpu_ms);
        result.wall_ms = said.status().empty() ? outcome.wall_ms : result.cpu_ms;
        result.memory_kib = outcome.memory / kibibyte;
    }

    void fail_unreached(const sandbox::Outcome& outcome, const std::vector<size_t>& chosen) {
        require_working_framework(runtime_, context_.framework);
        const auto explanation = explain_unreached(outcome, context_);
        time_outs_ += explanation.verdict == Verdict::time_limit ? 1 : 0;
        for (const size_t test : chosen) {
            settle(test, explanation, {}, outcome);
        }
    }

    Runtime& runtime_;
    const Program& program_;
    std::span<const Test> tests_;
    const SuiteRequest& request_;
    const SuiteContext& context_;
    std::vector<TestResult> results_;
    size_t time_outs_ = 0;
};

} // namespace

std::vector<TestResult> run_suite_tests(Runtime& runtime, const Program& program, std::span<const Test> tests,
                                        const SuiteRequest& request, const SuiteContext& context) {
    return SuiteRunner(runtime, program, tests, request, context).run();
}

} // namespace judge
