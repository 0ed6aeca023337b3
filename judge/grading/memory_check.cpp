#include "judge/grading/memory_check.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/ending.hpp"
#include "judge/runtime/builder.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge {
namespace {

// The mistake of a test that fails the check with no fault of a known kind.
constexpr std::string_view unchecked = "memory_check";

constexpr std::array<std::string_view, 8> memory_kinds{
    "leak", "index", "empty_container", "null_pointer", "use_after_free", "double_free", "dangling", "bad_address"};

bool is_memory_kind(std::string_view kind) {
    return std::ranges::count(memory_kinds, kind) > 0;
}

// A program that is not optimised, on a simulated processor, is often fifty times as slow.
sandbox::Limits memory_check_limits(const Harness& harness) {
    using namespace std::chrono_literals;
    auto limits = submission_limits(harness.runtime(), harness.problem().limits);
    limits.cpu = harness.runtime().scaled(20s) + 50 * limits.cpu;
    limits.wall += limits.cpu;
    limits.memory = 4 * limits.memory + gibibyte;
    limits.output += 8 * mebibyte;
    return limits;
}

Explanation explain_memory_fault(const Diagnosis& fault) {
    Explanation explanation{.verdict = Verdict::runtime_error, .hidden_message = fault.message, .mistake = fault.kind};
    if (fault.line > 0) {
        explanation.message = fault.kind == leak_kind
                                  ? fmt::format("The memory that line {} of {} allocates is never freed: it leaks.",
                                                fault.line, fault.file)
                                  : fmt::format("{} See line {} of {}.", fault.message, fault.line, fault.file);
        if (fault.kind == "index") {
            explanation.message += " If that memory is allocated, check that enough was asked for.";
        }
        explanation.notes = {{fault.file, fault.line, fault.message, std::string(memory_origin)}};
    }
    return explanation;
}

Explanation explain_unchecked(std::string sentence, Details details) {
    return {Verdict::runtime_error, std::move(sentence), "", std::move(details), std::string(unchecked)};
}

// Each list of calls ends where the driver's begin, whose names start with judge_.
std::string without_driver(std::string_view report) {
    std::string kept;
    size_t driver_indent = std::string_view::npos;
    for (const auto line : split_lines(report)) {
        const size_t indent = line.find_first_not_of(' ');
        if (contains(line, " judge_") || indent == driver_indent) {
            driver_indent = indent;
        } else {
            driver_indent = std::string_view::npos;
            kept.append(line).append("\n");
        }
    }
    return kept;
}

} // namespace

bool MemoryCheck::applies_to(const Group& group) const {
    const auto* checked = spec_.toolchain->language->memory_checked.get();
    return group.memory_check && checked != nullptr && (spec_.functions.empty() || checked->functions);
}

const Toolchain& MemoryCheck::checker() const {
    return harness_.runtime().variant_toolchain(*spec_.toolchain->language->memory_checked);
}

std::string MemoryCheck::key() const {
    if (!checker().missing.empty()) {
        require_working(harness_.runtime(), checker());
    }
    return checker().fingerprint;
}

const MemoryCheck::Build& MemoryCheck::built_with(const Language& variant) {
    const auto make = [&]() -> Build {
        auto& runtime = harness_.runtime();
        try {
            return {build(runtime, in_variant(runtime, spec_, variant), runtime.options().reuse)};
        } catch (const Rejection& rejection) {
            return {std::nullopt, fmt::format("{}\n{}", rejection.what(), rejection.details())};
        }
    };
    return builds_.get(&variant, make);
}

Evidence MemoryCheck::run(const Program& program, const Batch& batch) {
    auto evidence = harness_.rerun_batch(program, batch, memory_check_limits(harness_));
    evidence.log = without_sandbox_paths(evidence.log);
    return evidence;
}

// They see the ends of local and global arrays, which a checker that watches the heap does not.
std::optional<Explanation> MemoryCheck::ask_the_sanitizers(const Batch& batch) {
    const auto* sanitized = spec_.toolchain->language->sanitized.get();
    if (sanitized == nullptr || (!spec_.functions.empty() && !sanitized->functions)) {
        return std::nullopt;
    }
    const auto& program = built_with(*sanitized).program;
    auto evidence = program ? run(*program, batch) : Evidence();
    // An exception that the program catches is no fault.
    evidence.verdict = Verdict::accepted;
    const auto fault = read_sanitizer_report(evidence, spec_.sources);
    return fault && is_memory_kind(fault->kind) ? std::optional(explain_memory_fault(*fault)) : std::nullopt;
}

// The checker's exit code decides, since the program can print whatever it likes. The log only explains.
Explanation MemoryCheck::examine(const Batch& batch) {
    const auto& language = *checker().language;
    const auto& [program, refusal] = built_with(language);
    if (!program) {
        return explain_unchecked("The program does not compile without optimisation, as the memory check needs.",
                                 text_section("The compiler", refusal));
    }
    if (auto found = ask_the_sanitizers(batch)) {
        return *found;
    }
    const auto evidence = run(*program, batch);
    const auto& outcome = evidence.outcome.value();
    const auto& reports = language.memory_reports;
    if (outcome.ending == sandbox::Ending::exited && outcome.exit_code == evidence.expected_exit_code &&
        contains(evidence.log, reports.clean)) {
        return {};
    }
    if (outcome.ending != sandbox::Ending::exited && outcome.ending != sandbox::Ending::signalled) {
        const auto& test = batch.tests().front();
        throw ProblemFault(test.where, fmt::format("the memory check of {} {}; give its group smaller tests", test.name,
                                                   describe_ending(outcome, memory_check_limits(harness_))));
    }
    if (const auto fault = read_memory_report(evidence.log, reports, spec_.sources)) {
        auto explanation = explain_memory_fault(*fault);
        explanation.details =
            text_section("The memory check", without_driver(last_memory_report(evidence.log, reports)));
        return explanation;
    }
    require_working(harness_.runtime(), checker());
    return explain_unchecked("Under the memory check the program does not end as it should; look for a variable "
                             "that is used before it has a value.",
                             log_section("Standard error", evidence.log));
}

void MemoryCheck::apply(const Batch& batch, std::vector<TestResult>& results) {
    // Calls that share a process can only be checked together, and only if that process comes to its end.
    const auto ends_well = [](const TestResult& result) {
        return result.verdict == Verdict::accepted || result.verdict == Verdict::wrong_answer;
    };
    if (std::ranges::count(results, Verdict::accepted, &TestResult::verdict) == 0) {
        return;
    }
    const auto fail = [&](const Batch& part) {
        auto explanation = examine(part);
        for (size_t i = 0; i < part.count && explanation.verdict != Verdict::accepted; ++i) {
            if (auto& result = results[part.first - batch.first + i]; result.verdict == Verdict::accepted) {
                record(explanation, result);
                result.details = harness_.shown_case(part.tests()[i]) + result.details;
            }
        }
    };
    for (auto start = results.begin(); (start = std::find_if(start, results.end(), ends_well)) != results.end();) {
        const auto end = std::find_if_not(start, results.end(), ends_well);
        fail({batch.group, batch.first + static_cast<size_t>(start - results.begin()),
              static_cast<size_t>(end - start)});
        start = end;
    }
}

bool failed_memory_check(const TestResult& result) {
    return is_memory_kind(result.mistake) || result.mistake == unchecked;
}

std::optional<Diagnosis> memory_diagnosis(const TestResult& result, const Sources& sources) {
    if (!is_memory_kind(result.mistake)) {
        return std::nullopt;
    }
    return diagnosis_at(result.mistake, result.notes.empty() ? Note() : result.notes.front(), sources);
}

} // namespace judge
