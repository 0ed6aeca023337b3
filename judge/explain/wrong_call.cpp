#include "judge/explain/wrong_call.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/compare/values.hpp"
#include "judge/explain/diagnosis.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/near_miss.hpp"
#include "judge/language/notation.hpp"
#include "judge/source/outline.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge {
namespace {

std::string shortened(std::string_view text, size_t limit) {
    const auto kept = first_bytes(text, limit);
    return std::string(kept) + (kept.size() < text.size() ? "..." : "");
}

std::string brief(const CallSetting& setting, const Value& value) {
    return shortened(spelt(setting, to_string(value)), 60);
}

std::string_view kind_name(const Value& value) {
    constexpr std::array names{"None", "a bool", "an int", "a float", "a str", "a list", "a tuple", "a map"};
    const auto index = static_cast<size_t>(value.kind);
    return index < names.size() ? names[index] : "something else";
}

Explanation explain_printing(const std::string& name) {
    return named_mistake("prints", name + " prints instead of returning: it must return its answer, not print it.");
}

// Printing alone proves nothing, since a student may print to debug.
Explanation explain_nothing_returned(const std::string& name, const Record& record, const Value* expected) {
    return expected != nullptr && holds_value(record.printed, *expected)
               ? explain_printing(name)
               : named_mistake("no_return", name + " returns nothing; is a return statement missing?");
}

Explanation explain_value(const CallSetting& setting, const Value& call, const Value& expected, const Record& record) {
    const auto index = static_cast<size_t>(call.integer);
    const auto name = function_name(setting, index);
    const auto& type = setting.kind.functions.at(index).returns;
    if (record.value.kind == Value::Kind::none &&
        (type.kind != Type::Kind::optional || holds_value(record.printed, expected))) {
        return explain_nothing_returned(name, record, &expected);
    }
    const auto difference = compare_values(expected, record.value, setting.kind.comparison);
    const bool fits = as_type(record.value, type).has_value();
    Explanation explanation{
        Verdict::wrong_answer,
        fits ? name + " returns a wrong value."
             : fmt::format("{} returns a value that is not of the type {}.", name, to_string(type)),
        fmt::format("{} returns {}, but {} is expected",
                    shortened(spelt(setting, call_text(setting.kind.functions, call, setting.locale)), 80),
                    brief(setting, record.value), brief(setting, expected))};
    if (!fits && is_same_but_for_type(expected, record.value)) {
        explanation.mistake = "type";
        explanation.hidden_message = fmt::format(
            "On this test, {} returns the right value in the wrong type; it must be {}.", name, to_string(type));
        explanation.message += ". Only the type is wrong";
    } else if (!fits && is_of_another_sort(expected, record.value)) {
        explanation.mistake = "other_type";
    } else if (fits && differs_by_float_error(expected, record.value)) {
        constexpr auto advice =
            "only by floating-point error; another order of operations, or rounding, may avoid that";
        explanation.mistake = "float_error";
        explanation.hidden_message = fmt::format("On this test, {} is off {}.", name, advice);
        explanation.message += fmt::format(". They differ {}", advice);
    } else if (fits && is_rounded(expected, record.value)) {
        explanation.mistake = "rounding";
        explanation.hidden_message = name + " rounds its answer; return it as it is.";
        explanation.message += "; do not round it";
    }
    if (!fits && difference->actual->kind != difference->expected->kind &&
        difference->actual->kind != Value::Kind::other) {
        explanation.message += fmt::format(": it must be {}, not {}", spelt(setting, kind_name(*difference->expected)),
                                           spelt(setting, kind_name(*difference->actual)));
    }
    explanation.message += "." + spelling_remark(difference->expected->text, difference->actual->text);
    if (!difference->path.empty()) {
        explanation.details =
            line_section(Section::Kind::difference, "First difference, at " + shortened(difference->path, 80),
                         fmt::format("expected {}, got {}", brief(setting, *difference->expected),
                                     brief(setting, *difference->actual)));
    }
    return explanation;
}

// Where the submission defines a function or a class of one of these names.
std::vector<Note> definition_notes(const CallSetting& setting, const std::vector<std::string>& names,
                                   std::string_view message) {
    for (size_t i = 0; setting.sources != nullptr && i < setting.sources->files.size(); ++i) {
        const auto& file = setting.sources->files[i];
        const auto& syntax = setting.sources->language->traits().syntax;
        auto outline = source::read_outline(source::read_tokens(file.content, syntax), syntax);
        outline.functions.insert(outline.functions.end(), outline.types.begin(), outline.types.end());
        std::erase_if(outline.functions, [&](const auto& one) { return std::ranges::count(names, one.name) == 0; });
        // Of several with one name, none is surely the one that is meant.
        if (outline.functions.size() == 1 && !setting.sources->is_provided(file.name)) {
            return {{printable_line(file.name), outline.functions[0].line, printable_line(message),
                     std::string(mistake_origin)}};
        }
    }
    return {};
}

// The names come from the source and not from the driver, so that a hidden test may show them too.
Explanation explain_missing(const CallSetting& setting, const Record& record) {
    const auto& function = setting.kind.functions.at(record.function);
    const bool is_class = function.role == Function::Role::constructor;
    const auto sentence =
        function.role == Function::Role::method
            ? fmt::format("The class {} has no method named {}", function.owner.name, join(function.names(), " or "))
            : fmt::format("The submission defines no {} named {}", is_class ? "class" : "function",
                          join(function.names(), " or "));
    std::vector<std::string> defined;
    for (size_t i = 0; setting.sources != nullptr && i < setting.sources->files.size(); ++i) {
        const auto& syntax = setting.sources->language->traits().syntax;
        const auto tokens = source::read_tokens(setting.sources->files[i].content, syntax);
        auto outline = source::read_outline(tokens, syntax);
        for (auto& definition : is_class ? outline.types : outline.functions) {
            defined.push_back(std::move(definition.name));
        }
    }
    std::string misspelt;
    const auto near_miss = [&] {
        for (const auto& other : setting.kind.functions) {
            for (const auto& name : other.names()) {
                std::erase(defined, name);
            }
        }
        std::string question;
        for (const auto& name : function.names()) {
            if (const auto guess = misspelling_of(name, defined); question.empty() && !guess.empty()) {
                question = fmt::format("{}; is {} a misspelling of it?", sentence, in_quotes(guess));
                misspelt = guess;
            }
        }
        return question;
    };
    if (auto question = near_miss(); !question.empty()) {
        auto explanation = named_mistake("misspelt_function", std::move(question));
        explanation.notes =
            definition_notes(setting, {misspelt}, "Check the spelling of the name that is defined here.");
        return explanation;
    }
    // Only the driver knows of a function that was assigned to a name.
    for (const auto name : split(first_bytes(record.text, 4000), ' ')) {
        defined.emplace_back(name);
    }
    return named_mistake("missing_function", sentence + ".", near_miss());
}

std::string exception_text(const Record& record) {
    return shortened(
        with_suggestion(record.text + (record.message.empty() ? "" : ": " + record.message), record.traceback), 160);
}

} // namespace

CallSetting setting_for(const FunctionKind& kind, const Sources& sources) {
    const auto is_used = [&](const std::string& name) {
        return std::ranges::any_of(sources.files,
                                   [&](const SourceFile& file) { return mentions_word(file.content, name); });
    };
    for (const auto& function : kind.functions) {
        for (const auto& [locale, translation] : function.translations) {
            if (!is_used(function.name) && is_used(translation.name)) {
                return {kind, locale, &sources};
            }
        }
    }
    return {kind, "", &sources};
}

std::string spelt(const CallSetting& setting, std::string_view text) {
    return setting.sources != nullptr ? in_notation_of(*setting.sources->language, text) : std::string(text);
}

std::string function_name(const CallSetting& setting, size_t index) {
    const auto& function = setting.kind.functions.at(index);
    const auto* translation = function.translation(setting.locale);
    return translation != nullptr ? translation->name : function.name;
}

Explanation explain_record(const CallSetting& setting, const Value& call, const Value& expected, const Record& record) {
    const bool is_about_call = record.kind == Record::Kind::raised;
    const auto name = function_name(setting, is_about_call ? static_cast<size_t>(call.integer) : record.function);
    switch (record.kind) {
    case Record::Kind::value:
        return explain_value(setting, call, expected, record);
    case Record::Kind::raised:
        if (setting.sources != nullptr && is_end_of_input(exception_text(record), *setting.sources->language)) {
            return {Verdict::runtime_error, name + " waits for input, but gets none: its values come as parameters.",
                    "", log_section("Traceback", without_sandbox_paths(record.traceback)), "end_of_input"};
        }
        return {Verdict::runtime_error, "The call raised an exception.",
                fmt::format("{} {}",
                            shortened(spelt(setting, call_text(setting.kind.functions, call, setting.locale)), 80),
                            describe_record(record)),
                log_section("Traceback", without_sandbox_paths(record.traceback))};
    case Record::Kind::missing:
        return explain_missing(setting, record);
    case Record::Kind::signature: {
        // The driver's sentence comes from inside the sandbox, so a hidden test cannot pass it on.
        auto explanation =
            named_mistake("parameters",
                          fmt::format("{} cannot be called as {}.", name,
                                      signature_text(setting.kind.functions.at(record.function), setting.locale)),
                          fmt::format("{} cannot be called: {}.", name, shortened(record.text, 200)));
        explanation.notes = definition_notes(setting, setting.kind.functions.at(record.function).names(),
                                             "This is the definition that cannot be called.");
        return explanation;
    }
    case Record::Kind::inner:
        if (record.value.kind == Value::Kind::none) {
            return explain_nothing_returned(name, record, nullptr);
        }
        if (setting.kind.has_sessions) {
            const auto type = to_string(setting.kind.functions.at(record.function).returns);
            return {
                Verdict::wrong_answer, fmt::format("{} returns a value that is not of the type {}.", name, type),
                fmt::format("{} returns {}, which is not of the type {}.", name, brief(setting, record.value), type)};
        }
        return {Verdict::wrong_answer, name + " returns a value that the next function cannot take.",
                fmt::format("{} returns {}, which the next function cannot take.", name, brief(setting, record.value))};
    default:
        return {Verdict::runtime_error,
                "The call's result could not be read; it is too large, or the program wrote over it."};
    }
}

std::string describe_record(const Record& record) {
    if (record.kind == Record::Kind::raised) {
        return "raises " + printable_line(exception_text(record));
    }
    return record.kind == Record::Kind::value ? shortened(to_string(record.value), 600) : "";
}

std::string describe_record(const CallSetting& setting, const Record& record) {
    return record.kind == Record::Kind::value ? spelt(setting, describe_record(record)) : describe_record(record);
}

Details call_details(const CallSetting& setting, const Value& call, const Value& expected, std::string_view got,
                     std::string_view printed) {
    return line_section(Section::Kind::call, "Call",
                        shortened(spelt(setting, call_text(setting.kind.functions, call, setting.locale)), 600)) +
           line_section(Section::Kind::expected, "Expected", shortened(spelt(setting, to_string(expected)), 600)) +
           (got.empty() ? Details() : line_section(Section::Kind::actual, "Got", got)) +
           (trim(printed).empty() ? Details() : data_section("Printed", printed));
}

Explanation explain_call(const CallSetting& setting, const Value& call, const Value& expected, const Record& record) {
    auto explanation = explain_record(setting, call, expected, record);
    explanation.exception = record.kind == Record::Kind::raised ? record.text : "";
    explanation.details = call_details(setting, call, expected, describe_record(setting, record), record.printed) +
                          std::move(explanation.details);
    return explanation;
}

Explanation with_skipped_code(Explanation explanation, std::string_view skipped) {
    if (skipped.empty()) {
        return explanation;
    }
    for (auto* message : {&explanation.hidden_message, &explanation.message}) {
        if (!message->empty()) {
            *message += message->ends_with('.') || message->ends_with('?') ? "" : ".";
            *message += " Top-level code that needs input was skipped.";
        }
    }
    explanation.details += text_section("Skipped code", shortened(skipped, 400));
    return explanation;
}

Explanation explain_failed_load(const Record& record) {
    return {.verdict = Verdict::runtime_error,
            .hidden_message = "The submission raised an exception before any function was called.",
            .message = "Before any function was called, the submission raised " + exception_text(record),
            .details = log_section("Traceback", without_sandbox_paths(record.traceback)),
            .exception = record.text};
}

} // namespace judge
