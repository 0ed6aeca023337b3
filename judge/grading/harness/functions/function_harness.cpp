#include "judge/grading/harness/functions/function_harness.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/compare/values.hpp"
#include "judge/grading/harness/functions/call_runner.hpp"
#include "judge/grading/harness/functions/driver_run.hpp"
#include "judge/grading/harness/sessions/session_harness.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {

std::unique_ptr<Harness> harness_for(const FunctionKind& kind, Runtime& runtime, const Problem& problem) {
    if (kind.runs_sessions()) {
        return std::make_unique<SessionHarness>(kind, runtime, problem);
    }
    return std::make_unique<FunctionHarness>(kind, runtime, problem);
}

BuildSpec FunctionHarness::as_solution(BuildSpec plain) const {
    if (!plain.sources.language->functions) {
        throw Rejection(plain.sources.language->name + " cannot be used for functions.");
    }
    plain.functions = kind_.functions;
    return plain;
}

bool FunctionHarness::can_run(const Test& test) const {
    return has_reference() || test.as<CallCase>().returned;
}

Batch FunctionHarness::batch_of(const Group& group, size_t /*test*/) const {
    return {group, 0, group.tests.size()};
}

std::string FunctionHarness::settings_key() {
    auto key = fingerprint(kind_.comparison) + " " + reference_key();
    for (const auto& function : kind_.functions) {
        key += " " + signature_text(function);
    }
    return key;
}

std::string FunctionHarness::tests_key(const Batch& batch) {
    std::string answers;
    for (const auto& test : batch.tests()) {
        const auto& returned = test.as<CallCase>().returned;
        answers += (returned ? encode_value(*returned) : test.enumerated ? "for" : "") + "\n";
    }
    return hash_of(driver_input("", {}, calls_of(batch.tests())), answers);
}

std::vector<Value> FunctionHarness::call_reference(std::span<const Test> tests) {
    const auto calls = calls_of(tests);
    const DriverRun driver(kind_.functions, calls);
    const auto ran = programs().run(problem().reference, driver.spec(author_limits(runtime(), problem().limits)));
    auto records = driver.answers(ran);
    records.resize(tests.size());
    std::vector<Value> values;
    for (size_t i = 0; i < tests.size(); ++i) {
        const auto& record = records[i];
        const auto& returns = kind_.functions.at(calls[i]->integer).returns;
        auto value = record.kind == Record::Kind::value ? as_type(record.value, returns) : std::nullopt;
        if (!value) {
            const auto reason = record.kind == Record::Kind::value
                                    ? Explanation{.message = "It returns " + describe_record(record) + "."}
                                    : explain_call({kind_}, *calls[i], {}, record);
            throw ProblemFault(
                tests[i].where,
                fmt::format("{} gives no {} for {}", describe(problem().reference), to_string(returns), tests[i].name),
                plain_section(fmt::format("Call: {}\n{}", call_text(kind_.functions, *calls[i]),
                                          reason.message.empty() ? reason.hidden_message : reason.message)));
        }
        values.push_back(std::move(*value));
    }
    return values;
}

const std::vector<Value>& FunctionHarness::reference_values(const Group& group) {
    return reference_values_.get(&group, [&] {
        const auto key = hash_of("values", reference_key(), driver_input("", {}, calls_of(group.tests)));
        const auto stored = cached(key, [&] {
            return Bytes(encode_value({.kind = Value::Kind::list, .items = call_reference(group.tests)}));
        });
        return decode_value(stored.view()).value().items;
    });
}

std::optional<Value> FunctionHarness::answer(const Group& group, size_t test) {
    const auto& written = group.tests[test].as<CallCase>().returned;
    return written || !has_reference() ? written : reference_values(group).at(test);
}

void FunctionHarness::check_written_answer(const Group& group, size_t test) {
    const auto& [call, written] = group.tests[test].as<CallCase>();
    if (!written || !has_reference()) {
        return;
    }
    if (const auto& computed = reference_values(group).at(test); compare_values(*written, computed, kind_.comparison)) {
        throw ProblemFault(group.tests[test].where,
                           fmt::format("{} contradicts the answer written for {}", describe(problem().reference),
                                       group.tests[test].name),
                           text_section("Call", call_text(kind_.functions, call)) +
                               text_section("Written answer", to_string(*written)) +
                               text_section("The reference returns", to_string(computed)));
    }
}

std::vector<TestResult> FunctionHarness::run(const Program& program, const Sources& sources, const Batch& batch) {
    std::vector<std::optional<Value>> expected(batch.count);
    for (size_t i = 0; i < batch.count; ++i) {
        expected[i] = answer(batch.group, batch.first + i);
    }
    std::vector<TestResult> tests;
    tests.reserve(batch.count);
    for (auto& result : run_calls(*this, program, setting_for(kind_, sources), calls_of(batch.tests()), expected)) {
        if (result.test.verdict == Verdict::wrong_answer) {
            check_written_answer(batch.group, batch.first + tests.size());
        }
        tests.push_back(std::move(result.test));
    }
    return tests;
}

Evidence FunctionHarness::rerun(const Program& program, const Test& test, const sandbox::Limits& limits) {
    const DriverRun driver(kind_.functions, calls_of({&test, 1}));
    const auto ran = run_once(runtime(), program, driver.spec(limits));
    const auto records = driver.answers(ran);
    return records.empty() ? Evidence{ran.outcome.errors} : evidence_in(records.front(), ran.outcome);
}

Evidence FunctionHarness::rerun_batch(const Program& program, const Batch& batch, const sandbox::Limits& limits) {
    const DriverRun driver(kind_.functions, calls_of(batch.tests()));
    const auto outcome = run_once(runtime(), program, driver.spec(limits)).outcome;
    return {.log = outcome.errors, .outcome = outcome};
}

std::string FunctionHarness::shown_input(const Test& test, std::string_view locale) {
    return call_text(kind_.functions, test.as<CallCase>().call, locale);
}

std::optional<std::string> FunctionHarness::shown_answer(const Group& group, size_t test) {
    return to_string(answer(group, test).value());
}

TestCase FunctionHarness::written_out(const Group& group, size_t test) {
    return CallCase{group.tests[test].as<CallCase>().call, answer(group, test)};
}

} // namespace judge
