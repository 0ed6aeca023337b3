#include "judge/result/result.hpp"

#include <array>
#include <cmath>
#include <fmt/format.h>

namespace judge {
namespace {

struct VerdictNames {
    std::string_view code;
    std::string_view full;
};

constexpr std::array<VerdictNames, 9> verdict_names{{{"AC", "Accepted"},
                                                     {"WA", "Wrong answer"},
                                                     {"TLE", "Time limit exceeded"},
                                                     {"MLE", "Memory limit exceeded"},
                                                     {"OLE", "Output limit exceeded"},
                                                     {"RTE", "Run-time error"},
                                                     {"CE", "Compile error"},
                                                     {"JE", "Judge error"},
                                                     {"SKIP", "Skipped"}}};

std::string first_few(const std::vector<std::string>& names, std::string_view separator) {
    constexpr size_t most = 5;
    std::string text;
    for (size_t i = 0; i < std::min(names.size(), most); ++i) {
        text += fmt::format("{}{}", i == 0 ? "" : separator, names[i]);
    }
    return names.size() > most ? fmt::format("{}{}{} more", text, separator, names.size() - most) : text;
}

} // namespace

std::string_view code(Verdict verdict) {
    return verdict_names.at(static_cast<size_t>(verdict)).code;
}

std::string_view full_name(Verdict verdict) {
    return verdict_names.at(static_cast<size_t>(verdict)).full;
}

std::optional<Verdict> verdict_with_code(std::string_view text) {
    for (size_t i = 0; i < verdict_names.size(); ++i) {
        if (verdict_names[i].code == text) {
            return static_cast<Verdict>(i);
        }
    }
    return std::nullopt;
}

Details diagnosis_section(const Diagnosis& diagnosis) {
    auto text = diagnosis.line == 0 ? diagnosis.message + "\n"
                                    : fmt::format("{0}:{1}: {2}\n{1:>5} | {3}\n", diagnosis.file, diagnosis.line,
                                                  diagnosis.message, diagnosis.source);
    if (!diagnosis.particulars.empty()) {
        text += fmt::format("({})\n", diagnosis.particulars);
    }
    const auto occasion = "On " + (diagnosis.test.empty() ? "the case that goes wrong" : diagnosis.test);
    return block_section(Section::Kind::diagnosis, diagnosis.kind == small_change_kind ? "Where to look" : occasion,
                         text);
}

Diagnosis for_student(const Diagnosis& diagnosis) {
    auto shown = diagnosis.hidden ? Diagnosis{diagnosis.kind, diagnosis.message, diagnosis.test, true} : diagnosis;
    shown.change.clear();
    return shown;
}

std::string start_text(const Start& start) {
    auto text = start.is_guess() ? fmt::format("The main file is a guess: {} was taken, but it could also be {}. Hand "
                                               "in one program, without its other versions.",
                                               start.file, first_few(start.rivals, " or "))
                                 : fmt::format("The main file is {}.", start.file);
    return start.left_out.empty() ? text : fmt::format("{} Left out: {}.", text, first_few(start.left_out, ", "));
}

Result in_view(Result result, View view) {
    if (view == View::instructor) {
        return result;
    }
    result.machine.clear();
    if (result.hidden_message) {
        result.message = *result.hidden_message;
        result.details = result.hidden_details;
        std::erase_if(result.notes,
                      [](const Note& note) { return note.origin != compiler_origin && note.origin != rule_origin; });
    }
    if (result.diagnosis) {
        result.diagnosis = for_student(*result.diagnosis);
    }
    const auto is_for_the_jury = [](const Section& section) { return section.kind == Section::Kind::jury; };
    std::erase_if(result.details, is_for_the_jury);
    for (auto& test : result.tests) {
        std::erase_if(test.details, is_for_the_jury);
        if (!test.visible) {
            test.exception.clear();
            test.message = test.hidden_message;
            test.details.clear();
            test.notes.clear();
        }
    }
    return result;
}

double round_score(double score) {
    // Three thirds of 100 add up to a hair less than 100.
    constexpr double float_error = 1e-7;
    return std::floor(score * 100 + float_error) / 100;
}

std::string format_score(double score) {
    return fmt::format("{}", round_score(score));
}

} // namespace judge
