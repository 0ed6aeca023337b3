#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/judge_command.hpp"

namespace test {

// A course in a temporary folder, from which the judge is run.
class Course : public Folder {
public:
    [[nodiscard]] Finished judge(const std::vector<std::string>& arguments) const {
        return run_judge(arguments, {path()});
    }

    // Judges a source on the problem `p`, and gives the JSON.
    judge::Json run(const std::string& name, std::string_view source, std::vector<std::string> options = {}) {
        write(name, source);
        options.insert(options.begin(), {"run", "p", name, "--format", "json"});
        const auto finished = judge(options);
        auto result = finished.json();
        const auto verdict = result["verdict"].text();
        CHECK(finished.status == (verdict == "AC" ? 0 : verdict == "JE" ? 3 : 1));
        return result;
    }
};

// Its problem `p` has one example, with 1 as both input and output.
struct EchoCourse : Course {
    EchoCourse() { write("problems/p.yaml", "title: T\nexamples: [{input: 1, output: 1}]\n"); }
};

// "AC AC WA".
inline std::string verdicts_of(const judge::Json& entries) {
    std::string all;
    for (const auto& entry : entries.items()) {
        all += (all.empty() ? "" : " ") + entry["verdict"].text();
    }
    return all;
}

// "WA 40 The output ...", for one look at a result.
inline std::string summary(const judge::Json& result) {
    return result["verdict"].text() + " " + result["score"].compact() + " " + result["message"].text();
}

} // namespace test
