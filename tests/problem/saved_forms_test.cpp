#include "judge/base/text.hpp"
#include "judge/problem/course.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

#include <functional>
#include <random>

using namespace judge;
using namespace std::literals;

namespace {

constexpr std::string_view clean = R"(title: Sum
limits:
  time: 1500ms
  memory: 256MB
tests:
  - name: a
    scoring: all
    cases:
      - input: |
          1 2
          3 4
        output: 010
  - name: b
    scoring: all
    cases:
      - input: no
)";

std::string summary_of(const std::string& bytes) {
    test::Folder course;
    const auto problem = load_problem(Course(".").find(course.write("p.yaml", bytes).string()));
    auto text = in_locale(problem.title) + format_duration(problem.limits.time) + format_size(problem.limits.memory);
    for (const auto& group : problem.groups) {
        for (const auto& test : group.tests) {
            const auto& content = test.as<InputCase>();
            text += "|" + test.name + (group.scoring == Group::Scoring::all ? " all " : " each ") + content.input.text +
                    (content.answer ? content.answer->text : "");
        }
    }
    return text;
}

std::string widened(std::string_view ascii, std::string_view mark, bool big_endian) {
    std::string bytes(mark);
    for (const char c : ascii) {
        bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    }
    return bytes;
}

} // namespace

TEST_CASE("Any mix of the ways to type and save a problem gives the clean result") {
    const auto expected = summary_of(std::string(clean));
    REQUIRE(expected == "Sum1.5 s256 MB|a/1 all 1 2\n3 4\n010|b/1 all no");

    std::mt19937 random(4);
    const auto one_of = [&](const std::vector<std::string>& choices) { return choices[random() % choices.size()]; };
    for (int round = 0; round < 300; ++round) {
        auto text =
            replace_all(clean, "1500ms", one_of({"1.5s", "1.5 s", "1.5", "1500 ms", "'1.5 seconds'", "1.5\ts"}));
        text =
            replace_all(text, "256MB", one_of({"256 MiB", "256mb", "256M", "0.25GB", "262144kB # enough", "256MB  "}));
        if (random() % 2 == 0) {
            text = replace_all(text, "- name: a", "- &first\n    name: a");
            text = replace_all(text, "name: b\n    scoring: all", "name: b\n    <<: *first");
        }
        text = one_of({"", "---\n", "%YAML 1.2\n---\n", "# note\n\n"}) + text + one_of({"", "\n\n", "...\n", "# end"});
        text = replace_all(text, "\n", one_of({"\n", "\r\n", "\r", "\r\r\n"}));
        const auto bytes = one_of({text, "\xEF\xBB\xBF" + text, widened(text, "\xFF\xFE", false),
                                   widened(text, "\xFE\xFF", true), widened(text, "", false)});
        CAPTURE(text, bytes.substr(0, 4));
        CHECK(summary_of(bytes) == expected);
    }
}
