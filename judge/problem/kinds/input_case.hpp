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
    };

    // The input is generated if `generation` is set.
    TestData input;
    std::optional<Generation> generation;
    std::optional<TestData> answer;
    std::vector<std::string> arguments;
    // What the program finds in its folder, byte for byte.
    std::vector<File> files;
    std::vector<std::string> checker_arguments;
};

} // namespace judge
