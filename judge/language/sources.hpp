#pragma once

#include "judge/base/bytes.hpp"
#include "judge/language/asked.hpp"
#include "judge/language/language.hpp"

namespace judge {

// A file that a program brought along, under a name by which it can open it.
struct DataFile {
    std::string name;
    Bytes content;
};

// A program's files, made ready for its compiler.
struct Sources {
    const Language* language = nullptr;
    // Code is UTF-8 with LF; any other file is as it came.
    std::vector<SourceFile> files;
    // The names of the files to compile, and of the main one among them.
    std::vector<std::string> compiled;
    std::string entry;
    // The source files that are neither part of the program nor rivals, such as tests. They are among `files` all the
    // same.
    std::vector<std::string> left_out;
    // The others that could be the main file. With any, `entry` is a guess.
    std::vector<std::string> rivals;
    std::vector<DataFile> data;
    // Of the program's own code alone.
    size_t size = 0;
    std::string hash;
    // The names of the files that come from the problem.
    std::vector<std::string> provided;
    // A file of its own with a main function, where the program starts in a provided one.
    std::string second_main;
    // Set where make builds it.
    std::string makefile;

    [[nodiscard]] bool is_provided(std::string_view name) const;
};

// Whether a file is a source or a header of the program, and was written by whoever handed it in.
bool is_own_code(const Sources& sources, const std::string& name, const Languages& languages);

// A submission that cannot become a program: a CE.
class Rejection : public std::runtime_error {
public:
    explicit Rejection(const std::string& message, std::string details = "")
        : std::runtime_error(message), details_(std::move(details)) {}

    [[nodiscard]] const std::string& details() const { return details_; }

private:
    std::string details_;
};

// For a program that is known to be all of these files, such as an author's. Finds the language and the main file; one
// that is named after `main_name` is preferred. Throws Rejection, or InputError for an unknown language id.
Sources read_sources(const Submission& submission, const Languages& languages, std::string_view main_name,
                     const std::vector<std::string>& preferred_languages = {});

// The same for a student's answer, which may have drafts, tests and other programs around it. The files that
// the problem provides join it.
Sources read_answer(const Submission& submission, const Languages& languages, const Asked& asked);

// The language alone. Throws as they do.
const Language& language_of(const Submission& submission, const Languages& languages, const Asked& asked);

} // namespace judge
