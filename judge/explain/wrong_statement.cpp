#include "judge/explain/wrong_statement.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/compare/values.hpp"
#include "judge/explain/diagnosis.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/near_miss.hpp"
#include "judge/explain/wrong_output.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_session_statements = 40;

std::string clipped(std::string_view text, size_t limit = 80) {
    const auto kept = first_bytes(text.substr(0, text.find('\n')), limit);
    return std::string(kept) + (kept.size() < text.size() ? "..." : "");
}

class StatementExplainer {
public:
    StatementExplainer(const CallSetting& setting, const SessionStep& step, const Behaviour& actual,
                       const Record& record)
        : setting_(setting), statement_(*step.statement), expected_(spelt(setting, step.expected)),
          actual_(spelt(setting, actual)), record_(record),
          source_(clipped(spelt(setting, statement_text(statement_, setting.kind.functions, setting.locale)))) {
        if (statement_.expression && statement_.expression->kind == Value::Kind::call) {
            call_ = &*statement_.expression;
            subject_ = function_name(setting, static_cast<size_t>(call_->integer));
        }
    }

    [[nodiscard]] Explanation explain(Mismatch mismatch) const {
        if (mismatch == Mismatch::printed) {
            return explain_printed();
        }
        auto explanation = mismatch == Mismatch::value    ? explain_value()
                           : mismatch == Mismatch::raised ? explain_raised()
                                                          : explain_exception(mismatch);
        explanation.details = behaviour_sections(expected_, actual_) + explanation.details;
        return explanation;
    }

private:
    // The first sentence holds nothing of the test, and the second has its particulars.
    [[nodiscard]] Explanation says(std::string_view general, std::string_view particular,
                                   std::string mistake = "") const {
        return named_mistake(std::move(mistake), fmt::format("{} {}.", subject_, general),
                             fmt::format("{} {}.", source_, particular));
    }

    [[nodiscard]] std::string raised_text() const { return clipped(exception_text(actual_.raised.value()), 160); }

    [[nodiscard]] Explanation explain_raised() const {
        auto explanation = says("raises an exception where none is expected", "raises " + raised_text());
        if (setting_.sources != nullptr && is_end_of_input(raised_text(), *setting_.sources->language)) {
            explanation = named_mistake("end_of_input",
                                        subject_ + " waits for input, but gets none: its values come as parameters.");
        }
        explanation.verdict = Verdict::runtime_error;
        explanation.exception = record_.text;
        explanation.details = log_section("Traceback", without_sandbox_paths(record_.traceback));
        return explanation;
    }

    [[nodiscard]] Explanation explain_exception(Mismatch mismatch) const {
        const auto& wanted = expected_.raised.value();
        if (mismatch == Mismatch::not_raised) {
            const bool counts_type = setting_.sources != nullptr && setting_.sources->language->functions->doctests;
            return says("raises no exception where one is expected",
                        fmt::format("raises no exception, but must raise {}{}",
                                    counts_type && !wanted.type.empty() ? wanted.type : "one",
                                    wanted.message ? " with the message " + in_quotes(*wanted.message, 100) : ""),
                        "no_exception");
        }
        auto explanation =
            mismatch == Mismatch::exception_type
                ? says("raises an exception of the wrong type",
                       fmt::format("raises {}, but must raise {}", clipped(record_.text), wanted.type),
                       "exception_type")
                : says("raises an exception with the wrong message",
                       fmt::format("raises an exception with the message {}, but {} is expected",
                                   in_quotes(record_.message, 100), in_quotes(wanted.message.value_or(""), 100)),
                       "exception_message");
        explanation.details = log_section("Traceback", without_sandbox_paths(record_.traceback));
        return explanation;
    }

    [[nodiscard]] Explanation explain_printed() const {
        const Bytes wanted(behaviour_text({expected_.printed}));
        const Bytes found(behaviour_text({actual_.printed}));
        Explanation explanation;
        if (trim(found.view()).empty() && !actual_.repr.empty() && expected_.repr.empty()) {
            constexpr auto sentence = "returns instead of printing: it must print its answer, not return it";
            explanation = says(sentence, sentence, "returns");
        } else if (trim(found.view()).empty()) {
            explanation = says("prints nothing where text is expected",
                               "prints nothing, but must print " + in_quotes(trim(wanted.view())));
        } else if (trim(wanted.view()).empty()) {
            explanation =
                says("prints where it must print nothing",
                     fmt::format("prints {}, but must print nothing", in_quotes(trim(found.view()))), "extra_text");
        } else {
            const auto& comparison = setting_.kind.comparison;
            explanation =
                explain_wrong_output(wanted, found, compare_output(wanted, found, comparison).value(), comparison);
            const auto reason = explanation.message.empty() ? explanation.hidden_message : explanation.message;
            explanation.message = fmt::format("{} prints the wrong text. {}", source_, reason);
            explanation.hidden_message = subject_ + " prints the wrong text." +
                                         (explanation.mistake.empty() ? "" : " " + explanation.hidden_message);
            return explanation;
        }
        explanation.details = behaviour_sections(expected_, actual_);
        return explanation;
    }

    void name_the_near_miss(Explanation& explanation) const {
        const auto name = [&](std::string_view mistake, std::string_view sentence) {
            explanation.mistake = mistake;
            explanation.message += fmt::format(" {}", sentence);
            explanation.hidden_message += fmt::format(" {}", sentence);
        };
        if (expected_.value == actual_.value) {
            return;
        }
        if (differs_by_float_error(expected_.value, actual_.value)) {
            name("float_error",
                 "It is off only by floating-point error; another order of operations, or rounding, may avoid that.");
        } else if (expected_.value.kind != actual_.value.kind && is_same_but_for_type(expected_.value, actual_.value)) {
            name("type", "Only the type is wrong.");
        } else if (is_of_another_sort(expected_.value, actual_.value)) {
            name("other_type", "It is of the wrong type.");
        }
    }

    [[nodiscard]] Explanation explain_value() const {
        if (call_ != nullptr && statement_.has_result()) {
            auto record = record_;
            record.value = actual_.value;
            record.printed = expected_.printed.empty() ? record.printed : "";
            return explain_record(setting_, *call_, expected_.value, record);
        }
        if (expected_.value.kind == Value::Kind::none) {
            return says("returns a value where it must return nothing",
                        fmt::format("returns {}, but must return nothing", clipped(actual_.repr, 60)), "extra_return");
        }
        const auto wanted = clipped(expected_.repr, 60);
        const bool is_variable = std::ranges::all_of(statement_.source, is_name_character);
        if (actual_.value.kind == Value::Kind::none && !is_variable) {
            constexpr auto sentence = "prints instead of returning: it must return its answer, not print it";
            return expected_.printed.empty() && holds_value(actual_.printed, expected_.value)
                       ? says(sentence, sentence, "prints")
                       : says("gives nothing where a value is expected",
                              fmt::format("gives nothing, but {} is expected", wanted), "no_return");
        }
        auto explanation =
            says("gives a wrong value",
                 fmt::format("{} {}, but {} is expected", is_variable ? "is" : "gives",
                             actual_.repr.empty() ? spelt(setting_, "None") : clipped(actual_.repr, 60), wanted));
        if (is_variable) {
            explanation.hidden_message = "A variable does not hold what it should after the calls before it.";
        }
        if (!is_variable) {
            name_the_near_miss(explanation);
        }
        const auto difference = compare_values(expected_.value, actual_.value, setting_.kind.comparison);
        if (difference && difference->expected->kind == Value::Kind::text &&
            difference->actual->kind == Value::Kind::text) {
            explanation.message += spelling_remark(difference->expected->text, difference->actual->text);
        }
        if (difference && !difference->path.empty()) {
            explanation.details = line_section(
                Section::Kind::difference, "First difference, at " + clipped(difference->path),
                fmt::format("expected {}, got {}", clipped(spelt(setting_, to_string(*difference->expected)), 60),
                            clipped(spelt(setting_, to_string(*difference->actual)), 60)));
        }
        return explanation;
    }

    const CallSetting& setting_;
    const Statement& statement_;
    Behaviour expected_;
    Behaviour actual_;
    const Record& record_;
    std::string source_;
    const Value* call_ = nullptr;
    std::string subject_ = "A statement";
};

} // namespace

Behaviour spelt(const CallSetting& setting, Behaviour behaviour) {
    behaviour.repr = spelt(setting, behaviour.repr);
    return behaviour;
}

Details session_section(const CallSetting& setting, std::span<const SessionStep> steps) {
    const size_t left_out = steps.size() - std::min(steps.size(), most_session_statements);
    auto text = left_out > 0 ? fmt::format("[{} left out]\n", count_of(left_out, "earlier statement")) : "";
    for (const auto& step : steps.subspan(left_out)) {
        const auto source = spelt(setting, statement_text(*step.statement, setting.kind.functions, setting.locale));
        const auto shown = &step == &steps.back() ? "" : behaviour_text(spelt(setting, step.expected));
        text += fmt::format(">>> {}\n", trim_end(excerpt(source, 12, 600)));
        text += shown.empty() ? "" : fmt::format("{}\n", trim_end(excerpt(shown, 12, 300)));
    }
    return block_section(Section::Kind::text, "Session", text);
}

Details behaviour_sections(const Behaviour& expected, const Behaviour& actual) {
    const auto shown = [](const Behaviour& behaviour) {
        const auto text = behaviour_text(behaviour);
        return text.empty() ? "(nothing)" : text;
    };
    return expected_section(shown(expected)) + output_section(shown(actual));
}

Explanation explain_statement(const CallSetting& setting, const SessionStep& step, const Behaviour& actual,
                              const Record& record, Mismatch mismatch) {
    return StatementExplainer(setting, step, actual, record).explain(mismatch);
}

} // namespace judge
