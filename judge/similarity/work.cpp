#include "judge/similarity/work.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/language/given_files.hpp"
#include "judge/language/starter.hpp"
#include "judge/problem/problem.hpp"
#include "judge/report/class_report.hpp"

#include <algorithm>
#include <set>

namespace judge::similarity {

WrongAnswer wrong_answer_of(const Result& result) {
    Hasher key;
    std::string description;
    for (const auto& test : result.tests) {
        // A mistake that the judge knows by name is one that many make.
        if (test.verdict != Verdict::wrong_answer || !test.mistake.empty()) {
            continue;
        }
        key.add(test.name).add(test.message);
        for (const auto& section : test.details) {
            if (section.kind == Section::Kind::actual) {
                key.add(section.text);
            }
        }
        description = description.empty() ? test.name + ": " + test.message : description;
    }
    return description.empty() ? WrongAnswer() : WrongAnswer{key.hex(), description};
}

std::string Work::authors() const {
    std::vector<std::string> names;
    names.reserve(students.size());
    for (const auto& student : students) {
        names.push_back(name_and_id(student));
    }
    return join(names, ", ") + (is_past ? " (past)" : "");
}

size_t Work::bytes() const {
    size_t sum = 0;
    for (const auto& file : files) {
        sum += file.content.size();
    }
    return sum;
}

Exercise exercise_of(const Problem& problem, const Languages& languages) {
    Exercise exercise{printable_line(problem.id), printable_line(in_locale(problem.title)),
                      preferred_languages(problem, languages)};
    for (const auto* lists : {&problem.provided, &problem.starter}) {
        for (const auto& [language, files] : *lists) {
            exercise.given.insert(exercise.given.end(), files.begin(), files.end());
        }
    }
    // Students often hand in the tests that they were given.
    if (const auto* suite = std::get_if<SuiteKind>(&problem.kind)) {
        std::ranges::copy_if(suite->files, std::back_inserter(exercise.given),
                             [&](const SourceFile& file) { return suite->is_listed(file.name); });
    }
    std::set<std::string> locales{""};
    for (const auto& function : problem.asked_functions()) {
        for (const auto& [locale, translation] : function.translations) {
            locales.insert(locale);
        }
    }
    for (const auto& language : languages.all()) {
        for (const auto& locale : locales) {
            exercise.given.push_back(
                {"starter" + language.extensions.front(), starter_code(problem.asked_functions(), language, locale)});
        }
    }
    return exercise;
}

} // namespace judge::similarity
