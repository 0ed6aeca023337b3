#include "judge/base/text.hpp"
#include "tests/hosts/host.hpp"

using namespace judge;
using test::Host;
using test::mentions;

namespace {

// One test is enough here, and keeps the time-outs few.
Host& host_with_sum() {
    auto& host = Host::get();
    host.write("problems/sum.yaml",
               "title: Sum\nlimits: {time: 1s, memory: 128MB}\nexamples: [{input: \"1 2\\n\", output: 3}]\n");
    return host;
}

} // namespace

TEST_CASE("doctor names the isolation, and finds every language working") {
    const auto& host = Host::get();
    const auto finished = host.judge({"doctor", "--format", "json"});
    INFO(finished.out);
    CHECK(finished.status == 0);
    const auto report = finished.json();
    CHECK(report["isolation"].text() == (host.has_namespaces() ? "namespaces" : "landlock"));
    CHECK(report["isolation_details"]["gives_up"].items().empty() == host.has_namespaces());
    CHECK(report["isolation_details"]["remedy"].text().empty() == host.has_namespaces());
    std::string working;
    for (const auto& language : report["languages"].items()) {
        CHECK_THAT("ok missing", mentions(language["status"].text()));
        working += language["status"].text() == "ok" ? " " + language["id"].text() + " " : "";
    }
    for (const std::string id : {"c", "cpp", "java", "javascript", "python"}) {
        CHECK_THAT(working, mentions(" " + id + " "));
    }
}

TEST_CASE("ordinary programs get the right verdict and reason") {
    auto& host = host_with_sum();
    const auto table = read_file("tests/data/ordinary/expected.tsv");
    const auto rows = split_lines(table);
    REQUIRE(rows.size() > 36);
    for (size_t i = 1; i < rows.size(); ++i) {
        const auto cells = split(rows[i], '\t');
        const std::string name(cells.at(0));
        const auto result = host.run("sum", name, read_file("tests/data/ordinary/submissions/" + name));
        const auto reason = result["message"].text() + result["details"].text();
        INFO(name << ": " << reason);
        CHECK_THAT("|" + std::string(cells.at(1)) + "|", mentions("|" + result["verdict"].text() + "|"));
        CHECK_THAT(contains(cells.at(2), name) ? reason : replace_all(reason, name, ""),
                   mentions(std::string(cells.at(2))));
        CHECK_FALSE(contains(reason, "sandbox"));
    }
}

TEST_CASE("functions work in every language") {
    auto& host = Host::get();
    const auto problem = (host.folder() / "installed/share/judge/course/problems/prog0149").string();
    for (const std::string name : {"guest.py", "pair.cpp", "NumberGame.java", "number_game.js"}) {
        const auto result = host.run(problem, name, read_file("reference/prog0149/accepted/" + name));
        INFO(name << ": " << result["message"].text() << result["details"].text());
        CHECK(result["verdict"].text() == "AC");
    }
    const auto declared = host.run(problem, "declared.cpp", "long long guest(long long, long long);\n");
    CHECK_THAT(declared["message"].text(), mentions("guest") && !mentions("returned"));
}
