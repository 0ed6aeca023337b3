#include "judge/grading/harness/suites/suite_failures.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/ending.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_sentence_bytes = 240;

std::string as_one_line(std::string_view text, size_t limit = most_sentence_bytes) {
    const auto line = join(source::split_words(first_bytes(text, 4 * limit)), " ");
    return line.size() > limit ? std::string(first_bytes(line, limit)) + "..." : line;
}

// All of a name or a signature if each word of it is public, else the bare name if that is, else "".
std::string public_part(std::string_view text, const Framework& framework, const source::Words& public_names) {
    const auto is_public = [&](const std::string& word) {
        return public_names.contains(word) || framework.plain_words.contains(word) ||
               framework.variant.traits().syntax.keywords.contains(word);
    };
    const auto words_in = [](std::string_view part) {
        std::string spaced(part);
        std::ranges::replace_if(spaced, [](char c) { return !is_name_character(c) && (c & 0x80) == 0; }, ' ');
        return source::split_words(spaced);
    };
    const auto name = words_in(text.substr(0, text.find('(')));
    if (name.empty() || !public_names.contains(name.back())) {
        return "";
    }
    return std::ranges::all_of(words_in(text), is_public) ? as_one_line(text) : name.back();
}

std::string needs_sentence(std::string_view who, const std::vector<std::string>& names) {
    return fmt::format("{} `{}`, which the program lacks or declares in another way.", who, join(names, "` and `"));
}

std::vector<std::string> missing_in(std::string_view log, const Framework& framework,
                                    const std::function<std::string(std::string_view)>& shown) {
    constexpr size_t most_names = 3;
    std::vector<std::string> names;
    for (const auto line : split_lines(log)) {
        for (const auto& around : framework.missing) {
            const auto name = shown(trim(around.last_in(line)));
            if (!name.empty() && names.size() < most_names && std::ranges::count(names, name) == 0) {
                names.push_back(name);
            }
        }
    }
    return names;
}

// A line of a file that a frame names.
struct SourcePlace {
    std::string file;
    size_t line = 0;
    std::string_view source;

    [[nodiscard]] std::string text() const {
        return fmt::format("{0}:{1}\n{1:>5} | {2}\n", file, line, first_bytes(source, most_sentence_bytes));
    }
};

std::vector<SourcePlace> places_in(const std::vector<SourceFile>& files, const std::vector<std::string>& frames) {
    std::vector<SourcePlace> places;
    for (const auto& frame : frames) {
        const size_t colon = frame.rfind(':');
        const auto name = fs::path(without_sandbox_paths(frame.substr(0, colon))).lexically_normal().string();
        const auto file = std::ranges::find(files, name, &SourceFile::name);
        const auto figures = frame.substr(colon + 1);
        const auto line = static_cast<size_t>(parse_integer(split(figures, ' ').front()).value_or(0));
        if (file == files.end() || (!places.empty() && places.back().file == name && places.back().line == line)) {
            continue;
        }
        if (const auto lines = split_lines(file->content); line >= 1 && line <= lines.size()) {
            places.push_back({name, line, trim(lines[line - 1])});
        }
    }
    return places;
}

Explanation explain_assertion(const SuiteRecord& record) {
    const auto messages = record.all("message");
    const auto expected = record.all("expected");
    const auto actual = record.all("actual");
    Explanation explanation{Verdict::wrong_answer, "An assertion of the test fails."};
    if (!expected.empty() && !actual.empty()) {
        explanation.message =
            fmt::format("Expected {}, but got {}.", in_quotes(expected[0], 100), in_quotes(actual[0], 100));
        explanation.details =
            expected_section(expected[0]) + block_section(Section::Kind::actual, "Actual", excerpt(actual[0], 12, 800));
    } else if (!messages.empty()) {
        explanation.message = "The test fails: " + as_one_line(messages[0]);
    }
    if (const auto text = join(messages, "\n"); !contains(explanation.message, trim(text))) {
        explanation.details += text_section("The framework says", trim(text));
    }
    return explanation;
}

Explanation explain_raised(const SuiteRecord& record, const SuiteContext& context) {
    if (const auto name = record.field("missing"); !name.empty()) {
        const auto shown = public_part(name, context.framework, context.public_names);
        return {.verdict = Verdict::wrong_answer,
                .hidden_message = shown.empty() ? "The test needs a name that the program does not define."
                                                : needs_sentence("The test needs", {shown}),
                .message = needs_sentence("The test needs", {as_one_line(name)}),
                .details = text_section("The framework says", without_sandbox_paths(record.field("message")))};
    }
    const auto type = record.field("exception");
    const auto words = without_sandbox_paths(record.field("message"));
    const auto line = words.empty() ? type : type + ": " + words;
    return {.verdict = Verdict::runtime_error,
            .hidden_message = "The test ended with an exception.",
            .message = "The test ended with " + as_one_line(line),
            .details = as_one_line(line) == line ? Details() : text_section("Exception", line),
            .exception = type};
}

Explanation explain_status(const SuiteRecord& record, sandbox::Outcome outcome, const SuiteContext& context) {
    using sandbox::Ending;
    const auto status = record.status();
    if (record.printed.size() > context.limits.output) {
        outcome.ending = Ending::output_limit;
    } else if (status == "time" || record.number("cpu") > static_cast<double>(context.limits.cpu.count())) {
        outcome.ending = Ending::cpu_limit;
    } else if (status == "memory") {
        return explain_refused_memory(context.limits);
    } else if (status == "passed") {
        return {};
    } else if (status == "failed") {
        return explain_assertion(record);
    } else if (status == "raised") {
        return explain_raised(record, context);
    } else if (status == "skipped") {
        return {Verdict::wrong_answer, "The test was skipped, which it is not for the reference solution.", "",
                text_section("The framework says", record.field("message"))};
    } else if (outcome.ending == Ending::exited && !outcome.allocation_refused) {
        return {Verdict::runtime_error, "The program ended before the test had finished.",
                fmt::format("The program ended, with exit code {}, before the test had finished.", outcome.exit_code),
                log_section("Standard error", without_sandbox_paths(outcome.errors))};
    }
    return explain_ending(outcome, context.limits, context.framework.variant);
}

} // namespace

Explanation explain_suite_test(const SuiteRecord& record, const sandbox::Outcome& outcome,
                               const SuiteContext& context) {
    constexpr size_t most_frames = 8;
    auto explanation = explain_status(record, outcome, context);
    if (explanation.verdict == Verdict::accepted) {
        return explanation;
    }
    const auto frames = record.all("frame");
    Details opening;
    if (const auto title = record.field("title"); !title.empty()) {
        opening += line_section(Section::Kind::text, "Test", as_one_line(title));
    }
    if (const auto in_test = places_in(context.suite, frames); !in_test.empty()) {
        opening += block_section(Section::Kind::text, "In the test", in_test.front().text());
    }
    explanation.details = opening + explanation.details;
    if (const auto own = places_in(context.solution.files, frames); !own.empty()) {
        std::string trace;
        for (size_t i = 0; i < std::min(own.size(), most_frames); ++i) {
            trace += (i == 0 ? "" : "called from ") + own[i].text();
        }
        explanation.details += block_section(Section::Kind::log, "In your code", trace);
        const auto& sentence = explanation.message.empty() ? explanation.hidden_message : explanation.message;
        explanation.notes = {
            {printable_line(own[0].file), own[0].line, printable_line(sentence), std::string(crash_origin)}};
    }
    explanation.details += log_section("Printed", record.printed);
    return explanation;
}

Explanation explain_unreached(const sandbox::Outcome& outcome, const SuiteContext& context) {
    if (outcome.ending != sandbox::Ending::exited) {
        return explain_ending(outcome, context.limits, context.framework.variant);
    }
    return {Verdict::runtime_error, "The program ended before the test could start.", "",
            log_section("Standard error", without_sandbox_paths(outcome.errors))};
}

std::vector<std::string> missing_public_names(std::string_view log, const Framework& framework,
                                              const source::Words& public_names) {
    return missing_in(log, framework,
                      [&](std::string_view name) { return public_part(name, framework, public_names); });
}

Rejection in_terms_of_visible_tests(const Rejection& rejection, const Framework& framework) {
    const auto names =
        missing_in(rejection.details(), framework, [](std::string_view name) { return as_one_line(name); });
    return names.empty() ? rejection : Rejection(needs_sentence("The tests need", names), rejection.details());
}

Rejection in_terms_of_hidden_tests(const Rejection& rejection, const Framework& framework,
                                   const source::Words& public_names) {
    const auto names = missing_public_names(rejection.details(), framework, public_names);
    return Rejection(names.empty() ? "The program does not compile with the hidden tests; hold its names, parameters "
                                     "and types to the statement."
                                   : needs_sentence("The hidden tests need", names));
}

} // namespace judge
