#include "judge/compare/prompts.hpp"

#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <array>

namespace judge {
namespace {

constexpr size_t longest_prompt = 300;
constexpr size_t nowhere = std::string_view::npos;

bool is_letter_byte(char c) {
    return (to_lower(c) >= 'a' && to_lower(c) <= 'z') || static_cast<unsigned char>(c) >= 0x80;
}

bool has_letters(std::string_view text) {
    return std::ranges::any_of(text, is_letter_byte);
}

bool begins_with_one_of(std::string_view line, std::initializer_list<std::string_view> words) {
    const auto start = to_lower(trim(line).substr(0, 12));
    return std::ranges::any_of(words, [&](auto word) { return start.starts_with(std::string(word) + " "); });
}

bool is_request(std::string_view line) {
    return begins_with_one_of(line, {"enter", "please", "type", "give", "input", "choose", "select", "provide"});
}

// "Name:", "Again? (y/n)", "n =", ">".
bool ends_like_a_question(std::string_view line) {
    line = trim_end(line);
    if (const size_t hint = line.find_last_of("(["); hint != nowhere && (line.ends_with(')') || line.ends_with(']'))) {
        line = trim_end(line.substr(0, hint));
    }
    const std::array<std::string_view, 7> endings{":", "?", ">", "=", "$", "：", "？"};
    const bool is_rule = line.size() > 1 && line.find_first_not_of("=$") == nowhere;
    return !is_rule && std::ranges::any_of(endings, [&](auto ending) { return line.ends_with(ending); });
}

bool looks_like_a_prompt(std::string_view line) {
    return is_request(line) || ends_like_a_question(line) || begins_with_one_of(line, {"what", "how", "which"});
}

bool is_only_words(std::string_view line) {
    return has_letters(line) && std::ranges::none_of(line, is_digit);
}

// The last line of a text that is not blank, with the white space after it.
struct LastLine {
    size_t start = 0;
    std::string_view text;
    bool is_finished = false;

    explicit LastLine(std::string_view said)
        : start(trim_end(said).rfind('\n') + 1), text(said.substr(start)), is_finished(contains(text, "\n")) {}

    [[nodiscard]] bool can_be_prompt() const { return !trim(text).empty() && text.size() <= longest_prompt; }
};

// What was printed before each read, and last what came after them all.
std::vector<std::string_view> split_at_reads(std::string_view marked) {
    std::vector<std::string_view> parts;
    for (size_t at = 0; parts.size() < 2 * most_read_marks && (at = marked.find(read_mark)) != nowhere;) {
        parts.push_back(marked.substr(0, at));
        marked.remove_prefix(at + read_mark.size());
    }
    parts.push_back(marked);
    return parts;
}

enum class Leniency { strict, unfinished_lines, any_line };

class PromptFinder {
public:
    PromptFinder(std::string_view marked, Leniency leniency)
        : parts_(split_at_reads(marked)), opening_(parts_.front()), leniency_(leniency) {}

    [[nodiscard]] PromptReading read() const {
        PromptReading reading;
        for (size_t i = 0; i < parts_.size(); ++i) {
            const auto said = parts_[i];
            const size_t start = i + 1 < parts_.size() ? prompt_start(said, i == 0) : said.size();
            reading.answers.back() += said.substr(0, start);
            if (start < said.size()) {
                reading.prompts.emplace_back(said.substr(start));
                reading.answers.emplace_back();
            }
        }
        return reading;
    }

private:
    // What comes before the first read cannot be an answer to the input, so it shows how this program asks.
    [[nodiscard]] bool is_prompt(const LastLine& line) const {
        const bool is_like_opening = opening_.can_be_prompt() && line.is_finished == opening_.is_finished;
        if (!line.can_be_prompt() || (line.is_finished && leniency_ == Leniency::unfinished_lines)) {
            return false;
        }
        if (looks_like_a_prompt(line.text)) {
            return leniency_ != Leniency::strict || is_like_opening || (is_request(line.text) && !line.is_finished);
        }
        // "Number 1 of 3 " may ask or answer, so only one of a submission's readings leaves it out.
        const bool may_have_digits = leniency_ == Leniency::unfinished_lines;
        if (!is_like_opening || !(may_have_digits ? has_letters(line.text) : is_only_words(line.text))) {
            return false;
        }
        return line.is_finished ? leniency_ == Leniency::any_line && line.text == opening_.text
                                : !ends_like_a_question(opening_.text);
    }

    // In a loop, an answer without a line end runs into the next prompt: "42 Next: ".
    [[nodiscard]] size_t answer_before_prompt(const LastLine& line) const {
        if (line.is_finished) {
            return 0;
        }
        if (leniency_ == Leniency::strict && opening_.can_be_prompt() && line.text.ends_with(opening_.text)) {
            return line.text.size() - opening_.text.size();
        }
        size_t kept = 0;
        for (const auto word : split(line.text, ' ')) {
            if (word.empty() || !is_digit(word.back()) || !parse_number(word)) {
                break;
            }
            kept += word.size() + 1;
        }
        return std::min(kept, line.text.size());
    }

    [[nodiscard]] size_t prompt_start(std::string_view said, bool is_first) const {
        const LastLine line(said);
        if (!is_prompt(line)) {
            return said.size();
        }
        if (const size_t kept = is_first ? 0 : answer_before_prompt(line); kept > 0) {
            return line.start + kept;
        }
        // The question may stand on the line above a bare "> ", and a program may begin with several lines of them.
        size_t start = line.start;
        const bool takes_all = is_first && leniency_ == Leniency::any_line;
        const bool takes_one = !has_letters(line.text) && leniency_ != Leniency::unfinished_lines &&
                               looks_like_a_prompt(LastLine(opening_above()).text);
        for (bool goes_on = takes_all || takes_one; goes_on; goes_on = takes_all) {
            const LastLine above(said.substr(0, start));
            if (!above.can_be_prompt() || !looks_like_a_prompt(above.text)) {
                break;
            }
            start = above.start;
        }
        // Blank lines may set a prompt apart, as in "\nNext: ".
        const size_t answers_end = trim_end(said.substr(0, start)).size();
        const size_t blank_start = answers_end == 0 ? 0 : said.find('\n', answers_end) + 1;
        return leniency_ == Leniency::any_line ? blank_start : start;
    }

    [[nodiscard]] std::string_view opening_above() const { return parts_.front().substr(0, opening_.start); }

    std::vector<std::string_view> parts_;
    LastLine opening_;
    Leniency leniency_;
};

std::string without_spaces(std::string text) {
    std::erase_if(text, is_space);
    return text;
}

} // namespace

std::string without_read_marks(std::string_view marked) {
    return replace_all(marked, read_mark, "");
}

std::string PromptReading::text() const {
    return join(answers, "");
}

PromptReading strict_reading(std::string_view marked) {
    return PromptFinder(marked, Leniency::strict).read();
}

std::vector<PromptReading> possible_readings(std::string_view marked) {
    std::vector<PromptReading> readings;
    const auto add = [&](PromptReading reading) {
        if (std::ranges::count(readings, reading.answers, &PromptReading::answers) == 0) {
            readings.push_back(std::move(reading));
        }
    };
    if (contains(marked, read_mark)) {
        for (const auto leniency : {Leniency::any_line, Leniency::strict, Leniency::unfinished_lines}) {
            add(PromptFinder(marked, leniency).read());
        }
    } else {
        add(reading_by_wording(marked));
    }
    add({{without_read_marks(marked)}});
    return readings;
}

PromptReading reading_by_wording(std::string_view text) {
    PromptReading reading;
    while (!text.empty()) {
        const auto line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        const size_t sign = is_request(line) ? line.substr(0, longest_prompt).find_first_of(":?") : nowhere;
        if (sign == nowhere || reading.prompts.size() == most_read_marks) {
            reading.answers.back() += line;
            text.remove_prefix(line.size());
            continue;
        }
        const size_t end = std::min(line.find_first_not_of(" \r\n", sign + 1), line.size());
        reading.prompts.emplace_back(line.substr(0, end));
        reading.answers.emplace_back();
        text.remove_prefix(end);
    }
    return reading;
}

bool holds_other_prompts(std::string_view written, const PromptReading& reference) {
    const auto squeezed = without_spaces(std::string(written));
    std::string_view rest = squeezed;
    for (size_t i = 0; i < reference.answers.size(); ++i) {
        const auto answer = without_spaces(reference.answers[i]);
        if (i > 0) {
            const size_t sign = rest.substr(0, longest_prompt).find_first_of(":?>=");
            if (sign == nowhere) {
                return false;
            }
            rest.remove_prefix(sign + 1);
        }
        if (!rest.starts_with(answer)) {
            return false;
        }
        rest.remove_prefix(answer.size());
    }
    return rest.empty();
}

} // namespace judge
