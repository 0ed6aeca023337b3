#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/ending.hpp"
#include "judge/grading/feedback/findings.hpp"
#include "judge/runtime/builder.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_unset_variables = 12;
constexpr std::chrono::milliseconds most_unset_time{2000};

bool behave_alike(const Observation& first, const Observation& second) {
    return first.steps == second.steps && first.outcome.exit_code == second.outcome.exit_code &&
           first.outcome.signal == second.outcome.signal;
}

// The first that the run reached. A variable that lacks a value at any use lacks it at the first.
const Site* first_use(ProbedProgram& probed, const Watched& unset, const ProbeCounts& counts, size_t& read_on) {
    const auto& map = *unset.map;
    for (const size_t number : counts.reached) {
        const auto* site = map.site(number);
        for (size_t at = site != nullptr ? site->extent.begin : 0; site != nullptr && at < site->extent.end; ++at) {
            if (map.variable_at(at) != unset.variable || map.word(at + 1) == "=") {
                continue;
            }
            if (!probed.rules().readers.contains(map.word(at - 1))) {
                return site;
            }
            read_on = map.token(at).line;
        }
    }
    return nullptr;
}

Diagnosis unset_diagnosis(ProbedProgram& probed, const Watched& unset, const ProbeCounts& counts) {
    const auto& map = *unset.map;
    const auto& variable = *unset.variable;
    const size_t declared_on = map.token(variable.at).line;
    size_t read_on = 0;
    const auto* use = variable.is_array ? nullptr : first_use(probed, unset, counts, read_on);
    size_t line = declared_on;
    for (size_t at = use != nullptr ? use->extent.end : 0; use != nullptr && at-- > use->extent.begin;) {
        line = map.variable_at(at) == &variable ? map.token(at).line : line;
    }
    auto found = diagnosis_at(uninitialised_kind, {map.file.name, line}, probed.attempt().spec().sources);
    found.particulars = printable_line(
        variable.is_array
            ? fmt::format("an element of {} is used that was never set", in_quotes(variable.name))
            : fmt::format("{} is declared on line {} without a value{}", in_quotes(variable.name), declared_on,
                          read_on > 0 ? fmt::format(", and got none on line {}", read_on) : ""));
    return found;
}

} // namespace

std::optional<Diagnosis> find_unset_variable(ProbedProgram& probed, const FailedCase& failed) {
    auto suspects = probed.watched();
    std::erase_if(suspects, [](const Watched& one) { return one.loop != 0; });
    if (suspects.empty() ||
        (failed.verdict == Verdict::time_limit && probed.runner().given_text(*failed.test).size() > most_small_bytes) ||
        !probed.builds()) {
        return std::nullopt;
    }
    const auto& usual = probed.counted(*failed.test);
    auto left_ms = static_cast<double>(probed.attempt().harness().runtime().scaled(most_unset_time).count());
    const auto matters = [&](size_t number) {
        return std::ranges::any_of(std::array{unlikely_value, -unlikely_value, 1}, [&](int value) {
            if (left_ms <= 0) {
                return false;
            }
            const auto seen = probed.observe(*failed.test, {.unset = number, .value = value});
            left_ms -= cost_ms(seen.outcome.cpu_ms, seen.outcome.wall_ms);
            return !behave_alike(usual, seen);
        });
    };
    // A program that draws lots differs from itself.
    if (usual.outcome.ending == sandbox::Ending::cpu_limit || !matters(0) ||
        !behave_alike(usual, probed.observe(*failed.test, {}))) {
        return std::nullopt;
    }
    suspects.resize(std::min(suspects.size(), most_unset_variables));
    const auto culprit = std::ranges::find_if(suspects, matters, &Watched::number);
    return culprit == suspects.end()
               ? std::nullopt
               : std::optional(unset_diagnosis(probed, *culprit, read_counts(usual.outcome.errors)));
}

std::optional<Diagnosis> find_unset_memory(ProbedProgram& probed, const FailedCase& failed) {
    auto& harness = probed.attempt().harness();
    const auto& own = probed.attempt().spec();
    const auto* checked = own.sources.language->memory_checked.get();
    const auto& rules = probed.rules();
    if (checked == nullptr || (!own.functions.empty() && !checked->functions) || failed.met_a_limit() ||
        !probed.has_any(rules.unfilled) || probed.runner().given_text(*failed.test).size() > most_small_bytes) {
        return std::nullopt;
    }
    const auto spec = in_variant(harness.runtime(), own, *checked);
    if (!spec.toolchain->missing.empty()) {
        return std::nullopt;
    }
    auto program = build(harness.runtime(), spec, harness.runtime().options().reuse);
    auto recipe = *program.recipe;
    for (auto& argument : recipe.run) {
        argument = rules.checker_arguments.contains(argument) ? rules.checker_arguments.at(argument) : argument;
    }
    program.recipe = &recipe;
    auto limits = probed.limits({});
    limits.cpu = harness.runtime().scaled(std::chrono::seconds(5));
    limits.wall += 2 * limits.cpu;
    limits.memory += gibibyte;
    auto reports = checked->memory_reports;
    reports.signs.clear();
    for (const auto& sign : rules.checker_signs) {
        reports.signs.push_back({&*std::ranges::find(fault_kinds(), uninitialised_kind, &FaultKind::name), {sign}});
    }
    const auto log = without_sandbox_paths(probed.runner().observe(program, *failed.test, limits).outcome.errors);
    const auto found = read_memory_report(log, reports, own.sources);
    return found && found->line > 0 ? found : std::nullopt;
}

} // namespace judge
