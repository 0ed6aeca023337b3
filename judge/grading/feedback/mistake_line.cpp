#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/compare/output.hpp"
#include "judge/explain/output_slips.hpp"
#include "judge/grading/feedback/findings.hpp"

#include <algorithm>

namespace judge {
namespace {

using MarkKind = ProbeMarks::Kind;

constexpr size_t longest_shown_call = 160;
constexpr auto prints_here = "The first text that differs from the expected output is printed here.";

// The statement that printed the byte at `offset`, or 0.
size_t printer_at(const ProbeMarks& printed, size_t offset) {
    std::vector<size_t> open;
    for (const auto& mark : printed.marks) {
        if (mark.offset <= offset && mark.kind == MarkKind::print_begins) {
            open.push_back(mark.site);
        } else if (mark.offset <= offset && mark.kind == MarkKind::print_ends && !open.empty()) {
            open.pop_back();
        }
    }
    return open.empty() || offset >= printed.text.size() ? 0 : open.back();
}

class MistakeLocator {
public:
    MistakeLocator(ProbedProgram& probed, const FailedCase& failed) : probed_(probed), failed_(failed) {}

    std::optional<Diagnosis> run() {
        static const source::Words of_output{"prompt",  "extra_text",  "case",        "spacing",        "rounding",
                                             "accents", "punctuation", "extra_value", "stray_character"};
        static const source::Words of_value{"type", "rounding", "float_error", "extra_return", "returns"};
        const auto& mistake = failed_.mistake;
        const bool is_call = std::holds_alternative<FunctionKind>(probed_.attempt().harness().problem().kind);
        const bool follows_returns = is_call && !probed_.rules().snippet("gives").empty();
        if (follows_returns && mistake == "no_return") {
            return watch() ? where_nothing_is_given() : std::nullopt;
        }
        if (follows_returns && mistake == "other_type") {
            return watch() ? at(last_exit(MarkKind::gives_value),
                                "For this call, a value of the wrong type is returned here.")
                           : std::nullopt;
        }
        if (!is_call && mistake.empty()) {
            return watch() ? where_needless_text_is_printed() : std::nullopt;
        }
        if (is_call && mistake == "prints") {
            return watch() ? where_the_answer_is_printed() : std::nullopt;
        }
        // A statement of a session that has to print has no returned value to get wrong.
        if (follows_returns && of_value.contains(mistake) && watch() &&
            (mistake != "rounding" || printed_.text.empty())) {
            return where_a_value_is_given();
        }
        return of_output.contains(mistake) && watch() ? where_the_output_differs(is_call) : std::nullopt;
    }

private:
    // Runs the case, and keeps what its failing statement printed.
    bool watch() {
        if (!probed_.builds()) {
            return false;
        }
        const auto seen = probed_.observe(*failed_.test, {.report = ProbeOrders::Report::marks});
        size_t step = seen.steps.size() - 1;
        if (seen.steps.size() > 1 && failed_.group != nullptr) {
            step = probed_.runner()
                       .try_on(probed_.with({.most_steps = 20 * probed_.rules().least_steps}),
                               probed_.attempt().spec().sources, failed_.alone(),
                               probed_.limits(std::chrono::milliseconds(1500)))
                       .statement;
        }
        if (!seen.outcome.succeeded() || step >= seen.steps.size()) {
            return false;
        }
        printed_ = read_marks(seen.steps[step].printed);
        return true;
    }

    std::optional<Diagnosis> at(size_t number, std::string_view message) {
        const auto [map, site] = probed_.site(number);
        if (site == nullptr) {
            return std::nullopt;
        }
        auto found = probed_.diagnosis(failed_.mistake, message, *map, map->line_of(*site));
        // It may be another call than the one whose failure is shown.
        const auto given = probed_.runner().given_text(*failed_.test);
        if (message.starts_with("For this call") && split_lines(given).size() == 1 &&
            given.size() <= longest_shown_call) {
            found.particulars = printable_line(trim(given));
        }
        return found;
    }

    [[nodiscard]] std::vector<ProbeMarks::Mark> exits() const {
        auto marks = printed_.marks;
        std::erase_if(marks, [](const auto& mark) {
            return mark.kind != MarkKind::gives_nothing && mark.kind != MarkKind::gives_value;
        });
        return marks;
    }

    // Whether the statement only hands on what the function with the `inner` site gave.
    bool hands_on(size_t outer, size_t inner) {
        const auto [map, site] = probed_.site(outer);
        const auto [inner_map, inner_site] = probed_.site(inner);
        if (site == nullptr || inner_site == nullptr || site->kind == Site::Kind::gap) {
            return false;
        }
        const auto& block = inner_map->blocks[inner_site->block];
        const auto name =
            block.kind == source::Block::Kind::function ? block.word : inner_map->blocks[block.function].word;
        const size_t last = map->bare(site->extent).end - 1;
        for (size_t open = site->extent.begin; open < last; ++open) {
            if (map->search.places()[open].partner == last) {
                return map->word(open - 1) == name;
            }
        }
        return false;
    }

    // The exit that the call's own result came from, if it is of this kind.
    size_t last_exit(MarkKind kind) {
        auto marks = exits();
        while (marks.size() > 1 && marks.end()[-2].kind == kind && hands_on(marks.back().site, marks.end()[-2].site)) {
            marks.pop_back();
        }
        return !marks.empty() && marks.back().kind == kind ? marks.back().site : 0;
    }

    std::optional<Diagnosis> where_nothing_is_given() {
        const size_t number = last_exit(MarkKind::gives_nothing);
        const auto* site = probed_.site(number).second;
        return at(number,
                  site != nullptr && site->kind == Site::Kind::gap
                      ? "For this call, the function reaches its end, after this line, without returning a value."
                      : "For this call, the function ends at this return statement, which gives no value.");
    }

    std::optional<Diagnosis> where_a_value_is_given() {
        return at(last_exit(MarkKind::gives_value), "For this call, the value is returned here.");
    }

    // The last statement whose own text holds the start of the answer; others may print to debug.
    std::optional<Diagnosis> where_the_answer_is_printed() {
        const std::string_view expected = failed_.expected;
        const auto* start = std::ranges::find_if(expected, is_name_character);
        const std::string_view word(start, std::find_if_not(start, expected.end(), is_name_character));
        const size_t offset = to_lower(printed_.text).rfind(to_lower(word));
        size_t site = offset == std::string::npos ? 0 : printer_at(printed_, offset);
        if (site == 0 && offset != std::string::npos) {
            // As in `return print(total)`.
            const auto [map, exit] = probed_.site(last_exit(MarkKind::gives_nothing));
            site = exit != nullptr && map->prints(*exit) ? exit->number : 0;
        }
        return at(site, "The answer is printed here, where it has to be returned.");
    }

    std::optional<Diagnosis> where_the_output_differs(bool is_call) {
        // What a session shows of its expected text has white space spelled out.
        const auto wanted =
            !is_call ? probed_.runner().wanted_output(*failed_.test)
            : contains(failed_.expected, "\\") || contains(failed_.expected, "·") || contains(failed_.expected, "[")
                ? std::nullopt
                : std::optional(std::pair(failed_.expected, Comparison{Comparison::Mode::lines}));
        const auto difference =
            wanted ? compare_output(Bytes(wanted->first), Bytes(printed_.text), wanted->second) : std::nullopt;
        if (!difference) {
            return std::nullopt;
        }
        const auto expected = std::string_view(wanted->first).substr(difference->expected_at);
        const auto actual = std::string_view(printed_.text).substr(difference->actual_at);
        const auto [wanted_at, found_at] = std::ranges::mismatch(expected, actual);
        const size_t offset = difference->actual_at + static_cast<size_t>(found_at - actual.begin());
        const bool lacks_some = wanted_at != expected.end() && !is_name_character(*wanted_at) &&
                                (found_at == actual.end() || (failed_.mistake == "spacing" && !is_space(*found_at)));
        if (lacks_some && offset > 0) {
            return at(printer_at(printed_, offset - 1),
                      "Something is missing right after the text that is printed here.");
        }
        return at(printer_at(printed_, offset), prints_here);
    }

    // A wrong answer in words is no such text, as it leaves the output with as many words as are expected.
    std::optional<Diagnosis> where_needless_text_is_printed() {
        const auto wanted = probed_.runner().wanted_output(*failed_.test);
        const auto difference =
            wanted ? compare_output(Bytes(wanted->first), Bytes(printed_.text), wanted->second) : std::nullopt;
        const auto [map, site] = probed_.site(difference ? printer_at(printed_, difference->actual_at) : 0);
        if (!wanted || !difference || site == nullptr) {
            return std::nullopt;
        }
        const auto word = needless_word(wanted->first, printed_.text, difference->actual_at);
        if (word.empty() || !contains(map->code(site->extent), word)) {
            return std::nullopt;
        }
        return probed_.diagnosis(
            "extra_text",
            "Text is printed here that the expected output does not have; print only what the problem asks for.", *map,
            map->line_of(*site));
    }

    ProbedProgram& probed_;
    const FailedCase& failed_;
    ProbeMarks printed_;
};

} // namespace

std::optional<Diagnosis> locate_mistake(ProbedProgram& probed, const FailedCase& failed) {
    return MistakeLocator(probed, failed).run();
}

} // namespace judge
