#include "tests/hosts/host.hpp"

using namespace judge;
using test::Host;

namespace {

void check_accepted(const std::string& name, const std::string& source) {
    auto& host = Host::get();
    host.write("problems/one.yaml",
               "title: One\nlimits: {time: 10s}\nexamples: [{input: fork, output: 1}, {input: spawn, output: 1}]\n");
    const auto result = host.run("one", name, source, {"--jobs", "1"});
    INFO(name << ": " << result["message"].text() << result["details"].text());
    CHECK(result["verdict"].text() == "AC");
}

} // namespace

TEST_CASE("Python, Java and JavaScript run as copies of a resident") {
    check_accepted("copy.py", "print(int('resident' in open('/proc/self/cmdline').read()))");
    check_accepted("copy.js",
                   "console.log(+require('fs').readFileSync('/proc/self/cmdline', 'utf8').includes('resident'))");
    check_accepted("Copy.java", R"(class Copy { public static void main(String[] words) {
        System.out.println(System.getProperty("sun.java.command").contains("Resident") ? 1 : 0); } })");
}

TEST_CASE("a copy starts clean, and its runtime's threads all work") {
    for (const std::string name : {"Busy.java", "busy.js"}) {
        check_accepted(name, read_file("tests/data/residents/" + name));
    }
}

TEST_CASE("each copy has random numbers of its own") {
    auto& host = Host::get();
    host.write("problems/chance.yaml", "title: Chance\nexamples: [{input: a, output: x}, {input: b, output: x}]\n");
    const std::vector<std::pair<std::string, std::string>> programs{
        {"chance.py", "import random; print(random.random())"},
        {"chance.js", "console.log(Math.random())"},
        {"Chance.java", R"(class Chance { public static void main(String[] words) {
            System.out.println(java.util.concurrent.ThreadLocalRandom.current().nextDouble()); } })"}};
    for (const auto& [name, source] : programs) {
        const auto tests = host.run("chance", name, source, {"--jobs", "1", "--no-explain"})["tests"].items();
        const auto printed = [&](size_t test) {
            const auto details = tests.at(test)["details"].text();
            return details.substr(details.find("Your output"));
        };
        CHECK(printed(0) != printed(1));
    }
}

TEST_CASE("Python's pools, locks and shared values work") {
    check_accepted("pools.py", read_file("tests/data/residents/pools.py"));
}
