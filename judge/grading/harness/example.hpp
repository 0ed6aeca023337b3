#pragma once

#include "judge/problem/problem.hpp"

namespace judge {

// As a statement shows it. For functions, the input is the call.
struct Example {
    struct File {
        std::string name;
        // Nothing for an output file that an absent reference would supply.
        std::optional<std::string> content;
    };

    std::string input;
    std::optional<std::string> output;
    std::vector<std::string> arguments;
    std::vector<File> input_files;
    std::vector<File> output_files;
    int exit_code = 0;
};

// Something that a statement shows under a label.
struct Labelled {
    std::string label;
    std::string text;
};

// The parts of a program's example, in order: what it is given, and then what it has to give. Long ones are cut.
std::vector<Labelled> parts_of(const Example& example, const Problem& problem);

// What a student has to know of how programs are judged, where that is not the usual way.
std::vector<Labelled> judging_facts(const Problem& problem);

} // namespace judge
