#include "judge/grading/harness/sessions/session_harness.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/compare/values.hpp"
#include "judge/grading/harness/input/validator.hpp"
#include "judge/grading/harness/sessions/session_runner.hpp"
#include "judge/problem/kinds/doctest.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

bool is_call_test(const Test& test) {
    return test.as<SessionCase>().is_call;
}

void strip_addresses(Value& value) {
    if (value.kind == Value::Kind::other) {
        value.text = without_addresses(value.text);
    }
    std::ranges::for_each(value.items, strip_addresses);
}

} // namespace

std::vector<const Statement*> statements_of(std::span<const Test> tests) {
    std::vector<const Statement*> statements;
    for (const auto& test : tests) {
        for (const auto& statement : test.as<SessionCase>().statements) {
            statements.push_back(&statement);
        }
    }
    return statements;
}

Behaviour behaviour_in(const Record& record, const Statement& statement) {
    Behaviour behaviour{statement.expression ? std::string(record.printed) : without_addresses(record.printed)};
    if (record.kind == Record::Kind::raised) {
        behaviour.raised = {record.text, statement.expression ? record.message : without_addresses(record.message)};
    } else if (statement.expression) {
        behaviour.value = as_type(record.value, statement.type).value_or(record.value);
        // An optional's None is shown, which keeps it apart from a last printed line that reads as a value.
        const bool is_shown = statement.has_result() && statement.type.kind == Type::Kind::optional;
        behaviour.repr = is_shown || behaviour.value.kind != Value::Kind::none ? to_string(behaviour.value) : "";
    } else {
        behaviour.value = record.value;
        strip_addresses(behaviour.value);
        behaviour.repr = without_addresses(record.text);
    }
    return behaviour;
}

Behaviour silent_behaviour(const Statement& statement) {
    if (!statement.has_result() || statement.type.kind != Type::Kind::object) {
        return {};
    }
    const Value object{.kind = Value::Kind::object, .text = statement.type.name};
    return {"", object, to_string(object)};
}

BuildSpec SessionHarness::as_solution(BuildSpec plain) const {
    const auto& language = *plain.sources.language;
    if (!language.functions || (kind_.has_sessions && !language.functions->sessions)) {
        throw Rejection(
            fmt::format("{} cannot be used for {}.", language.name, language.functions ? "sessions" : "functions"));
    }
    plain.functions = kind_.functions;
    return plain;
}

bool SessionHarness::can_run(const Test& test) const {
    const bool names_a_reference = !problem().has_default_reference;
    const auto lacks_answer = [&](const Statement& statement) {
        const auto kind = statement.type.kind;
        const bool must_show_a_value = statement.has_result() && kind != Type::Kind::object &&
                                       (kind != Type::Kind::optional || !kind_.has_sessions);
        return !statement.expected && (must_show_a_value || names_a_reference);
    };
    return has_reference() || kind_.checker || std::ranges::none_of(test.as<SessionCase>().statements, lacks_answer);
}

Batch SessionHarness::batch_of(const Group& group, size_t test) const {
    if (!is_call_test(group.tests[test])) {
        return {group, test};
    }
    size_t first = test;
    size_t end = test;
    while (first > 0 && is_call_test(group.tests[first - 1])) {
        --first;
    }
    while (end < group.tests.size() && is_call_test(group.tests[end])) {
        ++end;
    }
    return {group, first, end - first};
}

std::string SessionHarness::settings_key() {
    auto key = fmt::format("sessions {} {} {} {}", kind_.has_sessions, problem().has_default_reference,
                           fingerprint(kind_.comparison), reference_key());
    if (kind_.checker) {
        const auto limits = validator_limits(runtime(), problem());
        key += fmt::format(" {} {} {}", programs().spec(*kind_.checker).key(), limits.cpu.count(), limits.memory);
    }
    return key + " " + join(signature_texts(kind_.functions, ""), " ");
}

std::string SessionHarness::tests_key(const Batch& batch) {
    Hasher hasher;
    hasher.add(session_input("", {}, statements_of(batch.tests())));
    for (const auto& test : batch.tests()) {
        hasher.add(doctest_text(test.as<SessionCase>().statements));
        hasher.add(test.enumerated ? "for" : is_call_test(test) ? "call" : "session");
    }
    return hasher.hex();
}

std::vector<TestResult> SessionHarness::run(const Program& program, const Sources& sources, const Batch& batch) {
    std::vector<TestResult> tests;
    tests.reserve(batch.count);
    for (auto& result : run_sessions(*this, program, sources, batch.tests(), reference_behaviours(batch),
                                     submission_limits(runtime(), problem().limits))) {
        tests.push_back(std::move(result.test));
    }
    return tests;
}

Evidence SessionHarness::rerun(const Program& program, const Test& test, const sandbox::Limits& limits) {
    for (const auto& group : problem().groups) {
        const auto found = std::ranges::find_if(group.tests, [&](const Test& other) { return &other == &test; });
        if (found != group.tests.end()) {
            const auto index = static_cast<size_t>(found - group.tests.begin());
            const auto batch = batch_of(group, index);
            return session_evidence(*this, program, batch.tests().first(index - batch.first + 1),
                                    reference_behaviours(batch), limits);
        }
    }
    return session_evidence(*this, program, {&test, 1}, run_reference({&test, 1}), limits);
}

Evidence SessionHarness::rerun_batch(const Program& program, const Batch& batch, const sandbox::Limits& limits) {
    const DriverRun driver(kind_.functions, statements_of(batch.tests()));
    const auto outcome = run_once(runtime(), program, driver.spec(limits)).outcome;
    return {.log = outcome.errors, .outcome = outcome};
}

Details SessionHarness::shown_case(const Test& test) {
    return text_section("Session", doctest_text(test.as<SessionCase>().statements));
}

Explanation SessionHarness::ask_checker(const Test& test, std::span<const SessionStep> steps,
                                        std::span<const Behaviour> actual) {
    std::string input;
    std::string answer;
    std::string output;
    for (size_t i = 0; i < steps.size(); ++i) {
        const auto& [statement, expected] = steps[i];
        const bool with_printed = kind_.has_sessions && printing_counts(*statement, expected, is_call_test(test));
        const auto shown = [&](Behaviour behaviour) {
            behaviour.printed = with_printed ? behaviour.printed : "";
            return behaviour_text(behaviour);
        };
        input += statement->source + "\n";
        answer += shown(expected);
        output += shown(actual[i]);
    }
    const auto& checker = kind_.checker.value();
    auto spec = validator_spec(*this, InputCase(), Bytes(std::move(input)), Bytes(std::move(answer)));
    spec.input = Bytes(output);
    auto ruling =
        validator_ruling(problem(), checker, test, spec, run_once(runtime(), programs().built(checker), spec));
    if (ruling.explanation.verdict != Verdict::accepted) {
        ruling.explanation.details = output_section(output) + ruling.explanation.details;
    }
    return ruling.explanation;
}

std::vector<Statement> SessionHarness::answered(const Group& group, size_t test) {
    auto statements = group.tests[test].as<SessionCase>().statements;
    const auto batch = batch_of(group, test);
    for (size_t i = 0; i < statements.size(); ++i) {
        if (!statements[i].expected && has_reference()) {
            statements[i].expected = reference_behaviours(batch).at(test - batch.first).at(i);
            statements[i].written = behaviour_text(*statements[i].expected);
        }
    }
    return statements;
}

std::vector<Example> SessionHarness::examples(std::string_view locale,
                                              const std::function<void(std::string_view)>& warn) {
    std::vector<Example> shown;
    for (size_t i = 0; i < problem().examples().size(); ++i) {
        const auto& test = problem().examples()[i];
        auto statements = test.as<SessionCase>().statements;
        show_or_warn(test, warn, [&] { statements = answered(problem().groups.front(), i); });
        for (const auto& statement : statements) {
            shown.push_back(
                {statement_text(statement, kind_.functions, locale), std::string(trim_end(statement.written))});
        }
    }
    return shown;
}

std::string SessionHarness::shown_input(const Test& test, std::string_view locale) {
    std::vector<std::string> lines;
    for (const auto& statement : test.as<SessionCase>().statements) {
        lines.push_back(statement_text(statement, kind_.functions, locale));
    }
    return join(lines, "\n");
}

std::optional<std::string> SessionHarness::shown_answer(const Group& group, size_t test) {
    std::string text;
    for (const auto& statement : answered(group, test)) {
        text += statement.written;
    }
    return text;
}

TestCase SessionHarness::written_out(const Group& group, size_t test) {
    return SessionCase{answered(group, test), is_call_test(group.tests[test])};
}

} // namespace judge
