#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/compare/values.hpp"
#include "judge/explain/ending.hpp"
#include "judge/grading/harness/sessions/session_harness.hpp"
#include "judge/runtime/limits.hpp"

#include <fmt/format.h>

// What the reference makes of the statements.
namespace judge {
namespace {

Value text_value(std::string text) {
    return {.kind = Value::Kind::text, .text = std::move(text)};
}

Value stored_behaviour(const Behaviour& behaviour) {
    Value all{.kind = Value::Kind::tuple,
              .items = {text_value(behaviour.printed), behaviour.value, text_value(behaviour.repr)}};
    if (behaviour.raised) {
        all.items.push_back(text_value(behaviour.raised->type));
        all.items.push_back(text_value(behaviour.raised->message.value_or("")));
    }
    return all;
}

Behaviour restored_behaviour(const Value& all, const Statement& statement) {
    const auto& items = all.items;
    // An object is stored without the name of its class.
    Behaviour behaviour{items.at(0).text,
                        statement.expression ? as_type(items.at(1), statement.type).value_or(items[1]) : items.at(1),
                        items.at(2).text};
    if (items.size() > 3) {
        behaviour.raised = {items[3].text, items.at(4).text};
    }
    return behaviour;
}

// Why a record cannot be what a submission has to do; or "".
std::string objection_to(const Record& record, const Statement& statement, const FunctionKind& kind) {
    if (record.kind == Record::Kind::raised) {
        const bool is_a_slip =
            !kind.has_sessions || mentions_word("NameError SyntaxError IndentationError ModuleNotFoundError",
                                                record.text.empty() ? "-" : record.text);
        const auto* remedy = kind.has_sessions ? " If that is meant, write the exception under the statement." : "";
        return is_a_slip && !statement.expected ? fmt::format("It {}.{}", describe_record(record), remedy) : "";
    }
    if (record.kind != Record::Kind::value) {
        const auto reason = explain_record({kind}, {}, {}, record);
        return reason.message.empty() ? reason.hidden_message : reason.message;
    }
    if (!statement.expression || statement.target || as_type(record.value, statement.type)) {
        return "";
    }
    return fmt::format("It returns {}, but {}.", describe_record(record),
                       statement.has_result() ? to_string(statement.type) + " is declared"
                                              : "the declaration has no 'returns'");
}

} // namespace

ReferenceBehaviours SessionHarness::run_reference(std::span<const Test> tests) {
    const auto& reference = problem().reference;
    const auto& program = programs().built(reference);
    const bool is_python = program.recipe->doctests;
    const auto statements = statements_of(tests);
    for (const auto* statement : statements) {
        if (!statement->expression && !is_python) {
            throw ProblemFault(statement->where,
                               fmt::format("{} cannot run this session, which only Python can; write the reference in "
                                           "Python, or use only what is declared",
                                           describe(reference)));
        }
    }
    const DriverRun driver(kind_.functions, statements);
    const auto limits = author_limits(runtime(), problem().limits);
    const auto process = driver.follow(run_once(runtime(), program, driver.spec(limits)), limits.output);
    const auto& outcome = process.execution.outcome;
    ReferenceBehaviours behaviours;
    size_t number = 0;
    for (const auto& test : tests) {
        auto& of_test = behaviours.emplace_back();
        for (const auto& statement : test.as<SessionCase>().statements) {
            const auto fail = [&](const std::string& reason, std::string_view log) {
                program.require_intact();
                require_not_starved(outcome);
                throw ProblemFault(statement.where, fmt::format("{} fails on {}", describe(reference), test.name),
                                   text_section("Statement", statement.source) + plain_section(reason + "\n") +
                                       log_section("Its errors", without_sandbox_paths(log)));
            };
            if (process.load_failure) {
                fail(explain_failed_load(*process.load_failure).message, process.load_failure->traceback);
            }
            if (number == process.answers.size()) {
                fail("It " + (outcome.succeeded() ? "ended too soon" : describe_ending(outcome, limits)) + ".",
                     outcome.errors);
            }
            const auto& record = process.answers.at(number++);
            if (const auto objection = objection_to(record, statement, kind_); !objection.empty()) {
                fail(objection, record.traceback);
            }
            auto& behaviour = of_test.emplace_back(behaviour_in(record, statement));
            if (behaviour.raised && !is_python) {
                behaviour.raised->type.clear();
            }
            behaviour.printed = kind_.has_sessions ? behaviour.printed : "";
        }
    }
    return behaviours;
}

const ReferenceBehaviours& SessionHarness::reference_behaviours(const Batch& batch) {
    return reference_behaviours_.get(batch.tests().data(), [&] {
        ReferenceBehaviours behaviours;
        if (!has_reference()) {
            return behaviours;
        }
        const auto stored = cached(hash_of("behaviours", key(batch)), [&] {
            Value all{.kind = Value::Kind::list};
            for (const auto& of_test : run_reference(batch.tests())) {
                std::ranges::transform(of_test, std::back_inserter(all.items), stored_behaviour);
            }
            return Bytes(encode_value(all));
        });
        const auto all = decode_value(stored.view()).value();
        size_t number = 0;
        for (const auto& test : batch.tests()) {
            auto& of_test = behaviours.emplace_back();
            for (const auto& statement : test.as<SessionCase>().statements) {
                of_test.push_back(restored_behaviour(all.items.at(number++), statement));
            }
        }
        return behaviours;
    });
}

bool SessionHarness::agrees_with_written(const Statement& statement, const Behaviour& reference, bool is_call) {
    const BehaviourRules rules{kind_.comparison, is_call, reference.raised && !reference.raised->type.empty()};
    return compare_behaviour(statement, written_behaviour(statement, reference), reference, rules) == Mismatch::none;
}

void SessionHarness::check_written(const Test& test, const std::vector<Behaviour>& reference) {
    const auto& [statements, is_call] = test.as<SessionCase>();
    for (size_t i = 0; i < statements.size(); ++i) {
        if (statements[i].expected && !agrees_with_written(statements[i], reference.at(i), is_call)) {
            const auto shown = behaviour_text(reference[i]);
            throw ProblemFault(
                statements[i].where,
                fmt::format("{} contradicts the answer written for {}", describe(problem().reference), test.name),
                text_section("Statement", statements[i].source) +
                    data_section("Written answer", statements[i].written) +
                    data_section("The reference shows", shown.empty() ? "(nothing)" : shown));
        }
    }
}

} // namespace judge
