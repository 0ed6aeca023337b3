#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/judge_command.hpp"

using namespace judge;

namespace {

std::string objections(const std::vector<fs::path>& files) {
    std::vector<std::string> command{"/usr/bin/python3", "tests/authoring/validate_schema.py"};
    command.insert(command.end(), files.begin(), files.end());
    const auto finished = test::Process(command).wait();
    INFO("This needs the packages python3-jsonschema and python3-yaml.\n" + finished.err);
    REQUIRE(finished.status == 0);
    return finished.out;
}

} // namespace

TEST_CASE("The starter course and the templates fit the schema") {
    for (const auto* pattern : {"problems/*/problem.yaml", "judge/authoring/data/templates/*/problem.yaml",
                                "judge/authoring/data/templates/*/*/problem.yaml"}) {
        const auto files = match_paths(".", pattern);
        REQUIRE(files.size() >= 4);
        CHECK(objections(files).empty());
    }
}

TEST_CASE("The schema refuses what the loader refuses") {
    test::Folder folder;
    std::vector<fs::path> files;
    for (const std::string slip : {"limits: {memory: 256}", "limits: {time: fast}", "compare: {mode: token}", "tag: a",
                                   "checker: a.py\ninteractor: b.py", "tests: [{name: empty}]", "format: 2"}) {
        files.push_back(
            folder.write(std::to_string(files.size()) + ".yaml", "title: T\nexamples: [{input: 1}]\n" + slip));
        CHECK(test::run_judge({"show", files.back()}).status == 2);
    }
    const auto found = objections(files);
    for (const auto& file : files) {
        CHECK_THAT(found, test::mentions(file));
    }
}
