#include "judge/problem/one_version.hpp"
#include "judge/problem/problem_files.hpp"
#include "sandbox/descriptor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

#include <fcntl.h>

using namespace judge;

namespace {

// Its problem names a file of every sort.
struct EditedCourse : test::Folder {
    EditedCourse() {
        write("problems/p/problem.yaml", "title: T\nchecker: check\ntests: [{files: ../../data/*.in}]\n"
                                         "small_inputs: {program: ../../tools/small.py}\n");
        write("problems/p/check/main.py", "");
        write("tools/small.py", "");
        write("data/1.in", "1\n");
        write("data/1.ans", "2\n");
        write("data/2.in", "3\n");
    }

    [[nodiscard]] ProblemEntry entry() const { return Course(path()).find("p"); }
};

const fs::path& answer_file(const Problem& problem) {
    return problem.groups.at(0).tests.at(0).as<InputCase>().answer.value().file;
}

} // namespace

TEST_CASE("a version ends with any edit that would change the problem") {
    const auto* name = GENERATE("problems/p/problem.yaml", "problems/p/statement.nl.md", "problems/p/check/main.py",
                                "problems/p/check/more.py", "tools/small.py", "data/1.in", "data/1.ans", "data/2.ans",
                                "data/3.in", "reference/p.cpp");
    CAPTURE(name);
    EditedCourse course;
    const auto problem = load_problem(course.entry());
    CHECK(problem.files->is_current());
    course.write(name, "something else");
    CHECK_FALSE(problem.files->is_current());
}

TEST_CASE("a version outlasts edits of what it does not use") {
    EditedCourse course;
    const auto problem = load_problem(course.entry());
    for (const auto* name :
         {"problems/p/notes.txt", "problems/p/check/.main.py.swp", "data/README", "tools/other.py"}) {
        course.write(name, "x");
    }
    CHECK(problem.files->is_current());
}

TEST_CASE("a package's version covers its hidden time limit, but not a report beside it") {
    test::Folder package;
    package.write("data/secret/1.in", "1\n");
    package.write("data/secret/1.ans", "1\n");
    const auto problem = load_problem({"p", package.path()});
    package.write("report.txt", "x");
    CHECK(problem.files->is_current());
    package.write(".timelimit", "3\n");
    CHECK_FALSE(problem.files->is_current());
}

TEST_CASE("a file is never read in another version than the one that was hashed") {
    // With the same size, and at once, only the content may tell.
    const auto* rewritten = GENERATE("7\n", "a longer answer\n");
    EditedCourse course;
    const auto problem = load_problem(course.entry());
    const auto hash = problem.files->hash(answer_file(problem));
    course.write("data/1.ans", rewritten);
    CHECK_THROWS_AS(problem.files->read(answer_file(problem)), ProblemChanged);
    CHECK(problem.files->hash(answer_file(problem)) == hash);
    CHECK_FALSE(problem.files->is_current());
}

TEST_CASE("what has been read, or is held, survives the emptying of a large file") {
    EditedCourse course;
    const std::string large(3 * mebibyte, '7');
    const auto file = course.write("data/1.ans", large);
    const auto problem = load_problem(course.entry());
    const auto read = problem.files->read(answer_file(problem));
    const auto copied = Bytes::of_file(file);
    problem.files->hold();
    fs::resize_file(file, 0);
    CHECK((read.view() == large));
    CHECK((copied.view() == large));
    CHECK((problem.files->read(answer_file(problem)).view() == large));
}

TEST_CASE("a use that an edit interrupts starts again with the next version") {
    EditedCourse course;
    std::vector<std::string> answers;
    size_t calls = 0;
    use_problem(course.entry(), [&](const Problem& problem) {
        if (++calls == 1) {
            course.write("data/1.ans", "edited\n");
        }
        answers.emplace_back(problem.files->read(answer_file(problem)).view());
    });
    CHECK(calls == 2);
    CHECK(answers == std::vector<std::string>{"edited\n"});
}

TEST_CASE("a file that a program is still filling is noticed") {
    EditedCourse course;
    sandbox::Descriptor writer(open((course.path() / "data/1.ans").c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
    const auto problem = load_problem(course.entry());
    CHECK(problem.files->file_being_written() == answer_file(problem));
    writer.close();
    CHECK_FALSE(problem.files->file_being_written());
}

TEST_CASE("links that leave a folder, or lead back into it, are no part of a copy") {
    test::Folder folder;
    folder.write("private", "x");
    folder.write("program/main.py", "");
    fs::create_symlink("../private", folder.path() / "program/leaves");
    fs::create_symlink(".", folder.path() / "program/loops");
    fs::create_symlink("main.py", folder.path() / "program/stays");
    ProblemFiles files;
    files.add(folder.path() / "program");
    std::vector<std::string> names;
    for (const auto& entry : files.entries()) {
        names.push_back(entry.path.filename());
    }
    CHECK(names == std::vector<std::string>{"program", "main.py", "stays"});
}
