#include "judge/grading/harness/sessions/session_runner.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/compare/values.hpp"
#include "judge/explain/notes.hpp"

#include <algorithm>
#include <set>

namespace judge {
namespace {

const std::vector<Statement>& statements_in(const Test& test) {
    return test.as<SessionCase>().statements;
}

// A call that starts a new process needs the assignments and imports that came with the calls before it.
std::vector<const Statement*> preparations_in(std::span<const Test> tests) {
    std::vector<const Statement*> statements;
    for (const auto& test : tests) {
        for (size_t i = 0; i + 1 < statements_in(test).size(); ++i) {
            statements.push_back(&statements_in(test)[i]);
        }
    }
    return statements;
}

class SessionRunner {
public:
    SessionRunner(SessionHarness& harness, const Program& program, const Sources& sources, std::span<const Test> tests,
                  const ReferenceBehaviours& reference, const sandbox::Limits& limits)
        : harness_(harness), kind_(harness.kind()), program_(program), setting_(setting_for(kind_, sources)),
          tests_(tests), reference_(reference), limits_(limits), results_(tests.size()) {}

    std::vector<SessionResult> run() {
        size_t next = 0;
        for (size_t started = 0; next < tests_.size() && started <= most_new_processes && time_outs_ < most_time_outs;
             ++started) {
            next = settle(next, tests_.size());
        }
        for (; next < tests_.size(); ++next) {
            record({Verdict::skipped, time_outs_ < most_time_outs ? after_crashes : after_time_outs},
                   results_[next].test);
        }
        return std::move(results_);
    }

    [[nodiscard]] size_t failed_statement() const { return failed_statement_; }

private:
    // Runs the tests from `first` to `end` in one process, and gives the first that has no result yet.
    size_t settle(size_t first, size_t end) {
        auto statements = preparations_in(tests_.first(first));
        std::erase_if(statements, [&](const Statement* statement) { return fatal_.contains(statement); });
        const size_t prepared = statements.size();
        const auto own = statements_of(tests_.subspan(first, end - first));
        statements.insert(statements.end(), own.begin(), own.end());
        const DriverRun driver(kind_.functions, statements);
        const auto process = driver.follow(
            run_steadily(harness_.runtime(), program_, driver.spec(with_room_for_records(first, end))), limits_.output);
        const auto& outcome = process.execution.outcome;
        if (!process.was_loaded) {
            const auto explanation = explain_unloaded(process, limits_, *setting_.sources);
            for (size_t test = first; test < end; ++test) {
                record(explanation, results_[test].test = measured(outcome));
            }
            return end;
        }
        auto records = std::span(process.answers).subspan(std::min(prepared, process.answers.size()));
        const bool passed_a_limit =
            outcome.ending != sandbox::Ending::exited && outcome.ending != sandbox::Ending::signalled;
        // A peak of memory shows only afterwards, so the call that made it is found by leaving others out.
        if (records.size() == own.size() && outcome.ending == sandbox::Ending::memory_limit && end - first > 1) {
            return settle(first, (first + end) / 2);
        }
        records = records.first(records.size() - (records.size() == own.size() && passed_a_limit ? 1 : 0));
        for (size_t test = first; test < end; ++test) {
            const size_t count = statements_in(tests_[test]).size();
            judge_test(test, records.first(std::min(count, records.size())), process);
            if (records.size() < count) {
                fatal_.insert(&statements_in(tests_[test])[records.size()]);
                return test + 1;
            }
            records = records.subspan(count);
        }
        return end;
    }

    // Records share the stream with what the submission prints, but must not count against its limit.
    [[nodiscard]] sandbox::Limits with_room_for_records(size_t first, size_t end) const {
        auto limits = limits_;
        limits.output += 8 * mebibyte;
        for (size_t test = first; test < end; ++test) {
            for (size_t i = 0; i < statements_in(tests_[test]).size(); ++i) {
                const size_t shown = statements_in(tests_[test])[i].written.size() +
                                     (reference_.empty() ? 0 : reference_[test][i].repr.size());
                limits.output += 4 * kibibyte + 8 * shown;
            }
        }
        return limits;
    }

    Behaviour expected_of(size_t test, size_t index, const Behaviour& actual) {
        const auto& [statements, is_call] = tests_[test].as<SessionCase>();
        const auto& statement = statements[index];
        const auto* reference = reference_.empty() ? nullptr : &reference_[test][index];
        if (!statement.expected) {
            return reference != nullptr ? *reference : silent_behaviour(statement);
        }
        const bool follows_reference = reference != nullptr && !statement.expression &&
                                       (kind_.checker || harness_.agrees_with_written(statement, *reference, is_call));
        return written_behaviour(statement, follows_reference ? *reference : actual);
    }

    // A checker is asked only about values of the right type, and exceptions that may be right.
    [[nodiscard]] Mismatch mismatch_in(const SessionStep& step, const Behaviour& actual, bool is_call) const {
        const auto& statement = *step.statement;
        if (!kind_.checker) {
            return compare_behaviour(statement, step.expected, actual,
                                     {kind_.comparison, is_call, program_.recipe->doctests});
        }
        if (actual.raised) {
            return step.expected.raised ? Mismatch::none : Mismatch::raised;
        }
        const bool fits = !statement.expression || statement.target || as_type(actual.value, statement.type);
        return fits ? Mismatch::none : Mismatch::value;
    }

    void judge_test(size_t test, std::span<const Record> records, const DriverProcess& process) {
        const auto& [statements, is_call] = tests_[test].as<SessionCase>();
        auto& result = results_[test];
        result.test = measured(process.execution.outcome);
        const size_t start = steps_.size();
        has_state_ = has_state_ || statements.size() > 1;
        const auto fail = [&](Explanation explanation) {
            const auto shown = std::span(steps_).subspan(has_state_ ? 0 : start);
            explanation.details = session_section(setting_, shown) + explanation.details;
            record(with_skipped_code(std::move(explanation), process.skipped_code), result.test);
            failed_statement_ = steps_.size() - start - 1;
            result.expected = trim_end(behaviour_text(steps_.back().expected));
        };
        std::vector<Behaviour> actuals;
        for (size_t i = 0; i < statements.size(); ++i) {
            if (i == records.size()) {
                steps_.push_back({&statements[i], expected_of(test, i, {})});
                fail(explain_unfinished(process, result));
                return;
            }
            const auto& answer = records[i];
            const auto& actual = actuals.emplace_back(behaviour_in(answer, statements[i]));
            steps_.push_back({&statements[i], expected_of(test, i, actual)});
            if (answer.kind != Record::Kind::value && answer.kind != Record::Kind::raised) {
                fail(explain_record(setting_, {}, {}, answer));
                return;
            }
            const auto mismatch = mismatch_in(steps_.back(), actual, is_call);
            if (mismatch != Mismatch::none && harness_.can_run(tests_[test])) {
                if (!reference_.empty() && !kind_.checker && mismatch != Mismatch::raised) {
                    harness_.check_written(tests_[test], reference_[test]);
                }
                fail(explain_mismatch(answer, actual, mismatch, result));
                return;
            }
        }
        if (kind_.checker) {
            auto explanation = harness_.ask_checker(tests_[test], std::span(steps_).subspan(start), actuals);
            if (explanation.verdict != Verdict::accepted) {
                result.actual = trim_end(behaviour_text(actuals.back()));
                // The checker ruled on what the submission showed, which may be right and yet not the reference's.
                for (size_t i = 0; i + 1 < actuals.size(); ++i) {
                    steps_[start + i].expected = actuals[i];
                }
                fail(std::move(explanation));
            }
        }
    }

    Explanation explain_mismatch(const Record& answer, const Behaviour& actual, Mismatch mismatch,
                                 SessionResult& result) const {
        auto explanation = explain_statement(setting_, steps_.back(), actual, answer, mismatch);
        explanation.notes = crash_notes(answer.traceback, *setting_.sources);
        const auto shown = behaviour_text(actual);
        result.actual = actual.raised   ? describe_record(answer)
                        : shown.empty() ? "(nothing)"
                                        : std::string(trim_end(shown));
        result.exception = actual.raised ? answer.text : "";
        return explanation;
    }

    Explanation explain_unfinished(const DriverProcess& process, SessionResult& result) {
        auto explanation = explain_early_end(process.execution.outcome, limits_, *setting_.sources);
        const auto expected = behaviour_text(steps_.back().expected);
        explanation.details = (expected.empty() ? Details() : expected_section(expected)) +
                              (trim(process.printed_last).empty() ? Details() : output_section(process.printed_last)) +
                              explanation.details;
        time_outs_ += explanation.verdict == Verdict::time_limit ? 1 : 0;
        result.actual = to_lower(full_name(explanation.verdict));
        return explanation;
    }

    SessionHarness& harness_;
    const FunctionKind& kind_;
    const Program& program_;
    CallSetting setting_;
    std::span<const Test> tests_;
    const ReferenceBehaviours& reference_;
    sandbox::Limits limits_;
    std::vector<SessionResult> results_;
    // All that were judged so far. Those of earlier calls are shown only once a statement has set something.
    std::vector<SessionStep> steps_;
    bool has_state_ = false;
    // Those that ended a process.
    std::set<const Statement*> fatal_;
    size_t time_outs_ = 0;
    size_t failed_statement_ = 0;
};

} // namespace

std::vector<SessionResult> run_sessions(SessionHarness& harness, const Program& program, const Sources& sources,
                                        std::span<const Test> tests, const ReferenceBehaviours& reference,
                                        const sandbox::Limits& limits) {
    return SessionRunner(harness, program, sources, tests, reference, limits).run();
}

std::pair<std::vector<TestResult>, size_t> try_sessions(SessionHarness& harness, const Program& program,
                                                        const Sources& sources, std::span<const Test> tests,
                                                        size_t count, const ReferenceBehaviours& reference,
                                                        const sandbox::Limits& limits) {
    SessionRunner runner(harness, program, sources, tests, reference, limits);
    const auto all = runner.run();
    std::vector<TestResult> results(count);
    std::ranges::transform(std::span(all).last(count), results.begin(), &SessionResult::test);
    return {std::move(results), runner.failed_statement()};
}

Evidence session_evidence(SessionHarness& harness, const Program& program, std::span<const Test> tests,
                          const ReferenceBehaviours& reference, const sandbox::Limits& limits) {
    auto statements = preparations_in(tests.first(tests.size() - 1));
    const size_t prepared = statements.size();
    const auto own = statements_of(tests.last(1));
    statements.insert(statements.end(), own.begin(), own.end());
    const DriverRun driver(harness.kind().functions, statements);
    const auto process = driver.follow(run_once(harness.runtime(), program, driver.spec(limits)), limits.output);
    const auto& outcome = process.execution.outcome;
    if (process.load_failure) {
        return evidence_in(*process.load_failure, outcome);
    }
    for (size_t i = 0; i < own.size() && prepared + i < process.answers.size(); ++i) {
        const bool is_meant = own[i]->expected ? own[i]->expected->raised.has_value()
                                               : !reference.empty() && reference[tests.size() - 1][i].raised;
        if (const auto& answer = process.answers[prepared + i]; answer.kind == Record::Kind::raised && !is_meant) {
            return evidence_in(answer, outcome);
        }
    }
    return {outcome.errors};
}

} // namespace judge
