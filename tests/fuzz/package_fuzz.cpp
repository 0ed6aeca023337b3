#include "judge/base/text.hpp"
#include "judge/problem/course.hpp"
#include "judge/problem/icpc/latex.hpp"
#include "judge/problem/icpc/solutions.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <cmath>

using namespace judge;

// Form feeds split the input into the files of a package.
void fuzz(std::string_view input) {
    icpc::convert_latex(input);
    icpc::foreign_language({{{"a.py", std::string(input)}}});

    static const TempDir package;
    const auto parts = split(input, '\f');
    size_t next = 0;
    for (const auto* name :
         {"problem.yaml", "data/secret/a/testdata.yaml", "data/secret/testdata.yaml", "submissions/submissions.yaml",
          "submissions/accepted/a.py", "data/secret/a/1.in", "data/secret/a/1.ans"}) {
        write_file(package.path() / name, next < parts.size() ? parts[next++] : "");
    }
    try {
        require(std::isfinite(load_problem({"p", package.path()}).max_score), "max_score is a number");
    } catch (const InputError& error) {
        require(!error.diagnostics().at(0).where.file.empty(), "a fault names its file");
    }
}
