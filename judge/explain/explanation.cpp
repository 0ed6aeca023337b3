#include "judge/explain/explanation.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

namespace judge {
namespace {

constexpr size_t most_data_lines = 12;
constexpr size_t most_data_bytes = 800;

Details visible_data(Section::Kind kind, std::string_view heading, std::string_view data) {
    const auto start = excerpt(data, most_data_lines, most_data_bytes);
    std::string lines;
    for (const auto line : split_lines(start)) {
        lines += visible_line(line) + "\n";
    }
    return block_section(kind, heading, lines);
}

} // namespace

Explanation named_mistake(std::string mistake, std::string hidden_message, std::string message) {
    return {Verdict::wrong_answer, std::move(hidden_message), std::move(message), {}, std::move(mistake)};
}

void record(const Explanation& explanation, TestResult& test) {
    test.verdict = explanation.verdict;
    test.hidden_message = printable_line(explanation.hidden_message);
    test.message = explanation.message.empty() ? test.hidden_message : printable_line(explanation.message);
    test.details = explanation.details;
    test.mistake = explanation.mistake;
    test.notes = explanation.notes;
    test.exception = printable_line(first_bytes(explanation.exception, 160));
}

std::string visible_line(std::string_view line) {
    const size_t length = line.find_last_not_of(' ') + 1;
    return spelled_out(line.substr(0, length)) + replace_all(line.substr(length), " ", "·");
}

Details input_section(std::string_view data) {
    return visible_data(Section::Kind::input, "Input", data);
}

Details expected_section(std::string_view data) {
    return visible_data(Section::Kind::expected, "Expected", data);
}

Details output_section(std::string_view data) {
    return visible_data(Section::Kind::actual, "Your output", data);
}

Details data_section(std::string_view heading, std::string_view data) {
    return visible_data(Section::Kind::data, heading, data);
}

Details text_section(std::string_view heading, std::string_view text) {
    return block_section(Section::Kind::text, heading, excerpt(text));
}

Details log_section(std::string_view heading, std::string_view log) {
    constexpr size_t most_lines = 24;
    constexpr size_t most_bytes = 2000;
    log = trim_end(log);
    auto end = last_bytes(log, most_bytes);
    if (const auto lines = split_lines(end); lines.size() > most_lines) {
        end.remove_prefix(static_cast<size_t>(lines[lines.size() - most_lines].data() - end.data()));
    }
    return log.empty() ? Details()
                       : block_section(Section::Kind::log, heading,
                                       (end.size() < log.size() ? "[...]\n" : "") + std::string(end));
}

} // namespace judge
