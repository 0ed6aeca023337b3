#include "judge/base/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/judge_command.hpp"

using namespace judge;
using test::run_judge;

namespace {

// The first line that the reference prints, by way of an example that has no written answer.
std::string life_population(const std::string& input) {
    test::Folder course;
    const auto problem =
        course.write("life.yaml", "title: Life\nlimits: {time: 60s}\nreference: " +
                                      Json(fs::absolute("reference/game-of-life.cpp").string()).compact() +
                                      "\nexamples: [{input: " + Json(input).compact() + "}]\n");
    const auto output =
        run_judge({"show", problem, "--format", "json"}).json()["examples"].items().at(0)["output"].text();
    return output.substr(0, output.find('\n'));
}

} // namespace

TEST_CASE("The starter course verifies") {
    const auto finished = run_judge({"verify"});
    INFO(finished.out + finished.err);
    CHECK(finished.status == 0);
    if (contains(finished.out, "  skipped ")) {
        WARN("Some solutions were skipped, because their language is not installed.");
    }
}

TEST_CASE("The reference for the game of life gives the published populations") {
    CHECK(life_population("3 3 1103\n.##\n##.\n.#.\n") == "116");
    CHECK(life_population("3 7 5206\n.#.....\n...#...\n##..###\n") == "633");
    const std::string diehard = "\n......#.\n##......\n.#...###\n";
    CHECK(life_population("3 8 129" + diehard) != "0");
    CHECK(life_population("3 8 130" + diehard) == "0");
    for (const auto& [generation, cells] : {std::pair{"0", "36"}, {"30", "41"}, {"60", "46"}}) {
        CHECK(life_population(read_file(std::string("problems/game-of-life/tests/medium-gun-") + generation + ".in")) ==
              cells);
    }
}

TEST_CASE("The interactor for sticks wins the known lost game with the known replies") {
    test::Folder folder;
    const auto player = folder.write("loser.py", R"(input()
for move in ["3.03", "2.02", "2.03", "1.01"]:
    print(move, flush=True)
    input()
)");
    const auto game = run_judge({"run", "sticks", player, "--format", "json"}).json()["tests"].items().at(0);
    CHECK(game["verdict"].text() == "WA");
    std::vector<std::string> said;
    const auto transcript = game["details"].text();
    for (const auto line : split_lines(transcript)) {
        if (trim(line).starts_with("judge") || trim(line).starts_with("program")) {
            said.emplace_back(line.substr(line.rfind(' ') + 1));
        }
    }
    CHECK(join(said, " ") == ".030507 3.03 1.02 2.02 3.02 2.03 3.01 1.01 3.01");
}
