#pragma once

#include "judge/problem/author_program.hpp"

#include <optional>

namespace judge {

// An input or an answer: a file if one is named, else the text.
struct TestData {
    std::string text;
    fs::path file;
};

// Runs as `program SEED ARGUMENTS...`.
struct Generation {
    AuthorProgram program;
    int64_t seed = 1;
    std::vector<std::string> arguments;
    // For small inputs: any selection of the lines that it prints is a valid input too.
    bool each_line = false;
};

// A test of a program with a main of its own.
struct InputCase {
    struct File {
        std::string name;
        TestData data;
        // Whether its encoding and line ends are made ordinary, as an input's are. Else it is given byte for byte.
        bool is_normalised = false;
    };

    struct OutputFile {
        std::string name;
        // Without one, the reference supplies it.
        std::optional<TestData> answer;
    };

    // The input is generated if `generation` is set.
    TestData input;
    std::optional<Generation> generation;
    std::optional<TestData> answer;
    std::vector<std::string> arguments;
    // What the program finds in its folder.
    std::vector<File> files;
    std::vector<std::string> checker_arguments;
    std::vector<OutputFile> output_files;
    int exit_code = 0;

    // Whether it is only an input and an output.
    [[nodiscard]] bool is_plain() const {
        return arguments.empty() && files.empty() && output_files.empty() && exit_code == 0;
    }
};

} // namespace judge
