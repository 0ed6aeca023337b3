#pragma once

#include "judge/language/language.hpp"

namespace judge {

// What a source or header says of its place among the files around it.
struct CodeFile {
    // Where a hand-in holds the work for several problems, its names may give a file to this one, to none or to
    // another.
    enum class Origin { own, unnamed, foreign };

    std::string name;
    std::string stem;
    const Language* language = nullptr;
    Origin origin = Origin::own;
    bool is_header = false;
    std::string hash;
    bool has_entry_point = false;
    bool has_main_guard = false;
    bool reads_input = false;
    bool reads_only_when_started = false;
    // The files that it asks for: their stems, or where files are included, what `include_key` gives.
    source::Words imports;
    // The stems, in lower case, of those that it asks for by a path, since Windows and macOS find them in any case.
    source::Words imported_paths;
    // Every word outside its comments, since a script can load a file in many ways.
    source::Words words;
    // Only the outermost ones.
    source::Words functions;
    source::Words types;

    [[nodiscard]] bool is_named_main() const;
    [[nodiscard]] FileRules::Parts parts() const { return language->traits().files.parts; }
    // What it offers the files that it is linked with.
    [[nodiscard]] const source::Words& offered() const;
    // Its language compiles all files into one program, which has one entry point.
    [[nodiscard]] bool is_linked() const;
    [[nodiscard]] bool is_linked_program() const { return is_linked() && has_entry_point; }
    // Starting it would do nothing.
    [[nodiscard]] bool only_defines() const;
    // They can be parts of one program: they have one language, or two that share headers.
    [[nodiscard]] bool goes_with(const CodeFile& other) const;
    [[nodiscard]] bool uses(const CodeFile& other) const;
};

// `text` is as decode_text gives it. Only its first megabyte is looked into.
CodeFile read_code_file(const std::string& name, std::string_view text, const Language& language);

// A file's name as Windows and macOS compare it, without its folders.
std::string include_key(std::string_view path);

bool is_test_name(std::string_view path);
// "sum_old", "draft/sum" and "sum_gen" do not claim to be the answer.
bool is_set_aside(std::string_view path);
// Whether the problem's id stands in the name as whole words, as in "ann_sum_final".
bool mentions_problem(std::string_view stem, std::string_view problem);

} // namespace judge
