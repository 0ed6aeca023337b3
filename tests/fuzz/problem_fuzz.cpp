#include "judge/problem/course.hpp"
#include "tests/fuzz/fuzz.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"

void fuzz(std::string_view input) {
    // Patterns under `files` would search outside the temporary folder.
    const auto text = judge::decode_text(input);
    if (judge::contains(text, "files")) {
        return;
    }
    static const judge::TempDir course;
    const auto file = course.path() / "p.yaml";
    judge::write_file(file, input);
    try {
        const auto problem = judge::load_problem({"p", file, course.path()});
        require(!problem.groups.empty(), "a problem has tests");
    } catch (const judge::InputError& error) {
        require(!error.diagnostics().at(0).where.file.empty(), "a fault names its file");
    }
}
