// Whether what a program printed and wrote is right.
#include "judge/compare/default_validator.hpp"
#include "judge/compare/prompts.hpp"
#include "judge/explain/program_run.hpp"
#include "judge/explain/wrong_output.hpp"
#include "judge/grading/harness/input/validator.hpp"
#include "judge/grading/harness/output/output_harness.hpp"

#include <algorithm>

namespace judge {
namespace {

bool accepts(const Ruling& ruling) {
    return ruling.explanation.verdict == Verdict::accepted;
}

// In a file that is no text, every byte counts.
Ruling check_bytes(const Bytes& expected, const Bytes& actual) {
    if (expected.view() == actual.view()) {
        return {};
    }
    const auto same = std::ranges::mismatch(expected.view(), actual.view()).in1 - expected.view().begin();
    return {{Verdict::wrong_answer, "It first differs at byte " + std::to_string(same + 1) + "."}};
}

} // namespace

Ruling OutputHarness::ask_checkers(const Test& test, const Bytes& expected, const Bytes& actual,
                                   const std::string& file) {
    const auto& content = test.as<InputCase>();
    auto spec = validator_spec(*this, content, input(content), expected);
    spec.input = actual;
    if (!file.empty()) {
        spec.arguments.push_back(file);
    }
    if (!content.arguments.empty()) {
        spec.files_in.push_back({"args", Bytes(join(content.arguments, "\n") + "\n")});
    }
    for (const auto& given : content.files) {
        spec.files_in.push_back({"input_files/" + given.name, load(given)});
    }
    Ruling ruling;
    for (const auto& checker : *kind_.checkers()) {
        const auto earlier_score = ruling.score;
        ruling = validator_ruling(problem(), checker, test, spec, run_once(runtime(), programs().built(checker), spec));
        ruling.score = ruling.score ? ruling.score : earlier_score;
        if (!accepts(ruling)) {
            ruling.explanation.details = output_section(actual.view()) + ruling.explanation.details;
            break;
        }
    }
    return ruling;
}

Ruling OutputHarness::check_text(const Test& test, const Bytes& expected, const Bytes& actual,
                                 const std::string& file) {
    const auto& content = test.as<InputCase>();
    const auto compared = [&](const Comparison& comparison) {
        const auto difference = compare_output(expected, actual, comparison);
        return difference ? Ruling{explain_wrong_output(expected, actual, *difference, comparison)} : Ruling{};
    };
    if (const auto* comparison = std::get_if<Comparison>(&kind_.judged_by)) {
        const bool is_binary = !file.empty() && expected.view().find('\0') != std::string_view::npos;
        return is_binary ? check_bytes(expected, actual) : compared(*comparison);
    }
    if (kind_.checkers() == nullptr) {
        const auto flags = parse_validator_flags(content.checker_arguments);
        const auto difference = default_validator_difference(expected.view(), actual.view(), flags);
        return difference ? Ruling{explain_wrong_output(expected, actual, *difference, {flags.approximately().mode})}
                          : Ruling{};
    }
    // A checker that is written for one of a test's outputs need not know the others.
    if (file.empty() && !content.output_files.empty() && trim(expected.view()).empty()) {
        return compared({});
    }
    if (!content.output_files.empty() && expected.view() == actual.view()) {
        return {};
    }
    return ask_checkers(test, expected, actual, file);
}

Ruling OutputHarness::check_output(const Test& test, const Answer& answer, const Bytes& output) {
    if (!answer.output) {
        return {};
    }
    if (!kind_.ignores_prompts) {
        return check_text(test, *answer.output, output);
    }
    const auto readings = possible_readings(output.view());
    auto likeliest = check_text(test, *answer.output, Bytes(readings.front().text()));
    for (size_t i = 1; i < readings.size() && !accepts(likeliest); ++i) {
        try {
            if (auto ruling = check_text(test, *answer.output, Bytes(readings[i].text())); accepts(ruling)) {
                return ruling;
            }
        } catch (const ProblemFault&) { // NOLINT(bugprone-empty-catch): a checker may stumble over a prompt
        }
    }
    const auto* own = std::get_if<Comparison>(&kind_.judged_by);
    if (accepts(likeliest) ||
        (answer.with_prompts && !compare_output(*answer.with_prompts, Bytes(without_read_marks(output.view())),
                                                own != nullptr ? *own : Comparison()))) {
        return accepts(likeliest) ? likeliest : Ruling{};
    }
    return {beside_prompts(std::move(likeliest.explanation), readings.front().prompts)};
}

Ruling OutputHarness::check_products(const Test& test, const Answer& answer, const Products& products) {
    auto ruling = check_output(test, answer, products.output);
    for (const auto& [name, content] : products.files) {
        if (!accepts(ruling)) {
            break;
        }
        if (auto of_file = check_text(test, answer.files.at(name), content, name); !accepts(of_file)) {
            return {about_file(name, std::move(of_file.explanation), content.view().empty())};
        }
    }
    return ruling;
}

} // namespace judge
