#pragma once

#include "judge/base/submission.hpp"
#include "judge/result/class.hpp"

namespace judge {
class Languages;
struct Problem;
struct Result;
} // namespace judge

// What is to be compared.
namespace judge::similarity {

// Two programs with one key fail the same tests with the same output. It is empty where there is none.
struct WrongAnswer {
    std::string key;
    std::string description;
};

WrongAnswer wrong_answer_of(const Result& result);

// One hand-in.
struct Work {
    // Several for a team.
    std::vector<Student> students;
    std::vector<SourceFile> files;
    // Where each of the files lies, for the list of what was skipped.
    std::vector<std::string> file_paths;
    // The hand-in as a whole, in a download.
    std::string path;
    // A language's id, or "" for what the file names say.
    std::string language;
    WrongAnswer wrong_answer;
    bool is_past = false;

    // "Ann (s12), Bo (s31)".
    [[nodiscard]] std::string authors() const;
    [[nodiscard]] size_t bytes() const;
};

// The answers to one problem.
struct Exercise {
    // Both are "" where there is no problem.
    std::string id;
    std::string title;
    // The ids of the languages that win a shared extension.
    std::vector<std::string> languages;
    // Code that everybody was given.
    std::vector<SourceFile> given;
    std::vector<Work> works;
};

// Without any work, and with the problem's provided files, starters and suites as what was given.
Exercise exercise_of(const Problem& problem, const Languages& languages);

} // namespace judge::similarity
