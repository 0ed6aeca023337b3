#pragma once

#include "judge/base/submission.hpp"
#include "judge/batch/roster.hpp"
#include "judge/batch/student_work.hpp"

#include <memory>

namespace judge::batch {

struct ClassOptions {
    const Languages* languages = nullptr;
    std::vector<std::string> course_problems;
    // None means every problem that somebody answered. With exactly one, files need not be named after it.
    std::vector<std::string> chosen_problems;
    // One of layout_ids(), or a pattern; both empty to recognise the layout.
    std::string layout;
    std::string pattern;
    fs::path roster;
    // The judge's own input and output, where that lies among the class's files.
    std::vector<fs::path> ignored;
    // The students of the Moodle worksheet that is to be filled in.
    std::vector<RosterEntry> worksheet;
    // What lies in the course's problems/ but is no problem, by the id that it would have.
    std::map<std::string, std::string> unreadable_problems;
    AskedOf asked_of = [](const std::string& problem) { return Asked{problem}; };
    // Whether to find the attempts that a later one has replaced too.
    bool wants_every_attempt = false;
};

struct EarlierHandIn {
    size_t problem = 0;
    HandIn hand_in;
};

struct StudentWork {
    Student student;
    // One for each problem.
    std::vector<HandIn> hand_ins;
    // Only where every attempt is wanted. The earliest first.
    std::vector<EarlierHandIn> earlier;
    // What a grading worksheet says of all this student's work, as a RosterEntry has it.
    std::string submitted;
    bool is_late = false;
};

// Who handed in what. Every file is part of a hand-in, or is among the skipped.
struct ClassWork {
    std::unique_ptr<Inventory> inventory;
    std::string layout;
    std::string layout_description;
    std::vector<std::string> problems;
    // In the order of their names.
    std::vector<StudentWork> students;
    std::vector<SkippedFile> skipped;
    std::vector<std::string> warnings;
    // The files leave it unclear which problems were set, and a warning says why.
    bool problems_are_in_doubt = false;

    // Reads the files. Safe from any thread.
    [[nodiscard]] Submission load(const HandIn& hand_in) const;
    // The first few of its rivals that are source files, each under its path in the download.
    [[nodiscard]] std::vector<SourceFile> load_rivals(const HandIn& hand_in) const;
};

class NoAnswersFound : public InputError {
public:
    using InputError::InputError;
};

// Throws InputError where the whole cannot be read, and NoAnswersFound where it holds no student's work.
ClassWork read_class(const fs::path& path, const ClassOptions& options);

} // namespace judge::batch
