#include "judge/similarity/evidence.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <ranges>

namespace judge::similarity {
namespace {

// What is less rare than this is not worth a mention.
constexpr double least_rarity_told = 0.6;

std::vector<Passage> given_passages(const Program& program) {
    std::vector<Passage> passages;
    for (const auto& statement : program.statements) {
        if (statement.is_given) {
            passages.push_back({statement.file, statement.first_line, statement.last_line});
        }
    }
    return passages;
}

std::string sentence_on_code(const ReadWork& first, const ReadWork& second, const std::vector<Match>& matches) {
    if (std::ranges::equal(first.work.files, second.work.files, {}, &SourceFile::content, &SourceFile::content)) {
        return "The two have exactly the same text.";
    }
    const auto are_equal_in = [&](Hash Statement::* part) {
        return std::ranges::equal(first.program.statements, second.program.statements, {}, part, part);
    };
    if (are_equal_in(&Statement::spelling)) {
        return "The two have the same statements, in the same order and with the same names.";
    }
    if (are_equal_in(&Statement::shape)) {
        return "The two have the same statements in the same order, under other names.";
    }
    const auto own_statements = [](const Program& program) {
        return static_cast<size_t>(std::ranges::count(program.statements, false, &Statement::is_given));
    };
    size_t matched = 0;
    for (const auto& match : matches) {
        matched += match.statements;
    }
    if (matched == 0) {
        return "No whole passage of one is in the other.";
    }
    const size_t all = std::min(own_statements(first.program), own_statements(second.program));
    return fmt::format("The other has {} of the shorter one's {}.", matched, count_of(all, "statement"));
}

std::string who_else(size_t holders) {
    return holders <= 2   ? "No other submission has"
           : holders == 3 ? "Only 1 other submission has"
                          : fmt::format("Only {} other submissions have", holders - 2);
}

struct RareWording {
    std::string_view text;
    size_t holders = 0;
};

// Those of its variables, functions and types. That two programs use one function of the library impresses nobody.
std::unordered_set<std::string_view> chosen_names(const Program& program) {
    auto names = program.defined_names;
    names.erase("main");
    for (const auto& statement : program.statements) {
        const auto& terms = statement.terms;
        const auto is_dot = [&](size_t at) { return at < terms.size() && terms[at].text == "."; };
        for (size_t at = 0; at < terms.size(); ++at) {
            if (terms[at].kind == source::Term::Kind::name && !is_dot(at - 1) && !is_dot(at + 1)) {
                names.insert(terms[at].text);
            }
        }
    }
    return names;
}

// The rarest first, and of those the longest.
std::vector<RareWording> rare_wordings(Wording::Kind kind, const Program& first, const Program& second,
                                       const Index& index) {
    constexpr size_t shortest_told = 3;
    const bool are_names = kind == Wording::Kind::name;
    const auto names = are_names ? chosen_names(first) : std::unordered_set<std::string_view>();
    const auto is_of_kind = [&](const Wording& one) {
        return one.kind == kind && (!are_names || names.contains(one.text)) && trim(one.text).size() >= shortest_told &&
               std::ranges::any_of(one.text, is_name_character);
    };
    Hashes of_second;
    for (const auto& wording : second.wordings | std::views::filter(is_of_kind)) {
        of_second.insert(fingerprint_of(wording));
    }
    std::vector<RareWording> found;
    for (const auto& wording : first.wordings | std::views::filter(is_of_kind)) {
        const auto fingerprint = fingerprint_of(wording);
        const auto spread = of_second.erase(fingerprint) > 0 ? index.spread_of(fingerprint) : Index::Spread();
        if (spread.rarity >= least_rarity_told) {
            found.push_back({trim(wording.text), spread.holders});
        }
    }
    std::ranges::stable_sort(found, {},
                             [](const RareWording& one) { return std::pair(one.holders, -std::ssize(one.text)); });
    return found;
}

std::string sentence_on_wordings(Wording::Kind kind, const std::vector<RareWording>& wordings) {
    constexpr std::array nouns{"name", "number", "string", "comment"};
    const size_t most_told = kind == Wording::Kind::name || kind == Wording::Kind::number ? 6 : 3;
    const size_t holders = wordings.front().holders;
    const auto count = static_cast<size_t>(std::ranges::count(wordings, holders, &RareWording::holders));
    std::vector<std::string> told;
    for (size_t i = 0; i < std::min(count, most_told); ++i) {
        told.push_back(in_quotes(join(source::split_words(wordings[i].text), " ")));
    }
    return fmt::format("Both have the {}{} {}{}. {} {}.", nouns.at(static_cast<size_t>(kind)), count > 1 ? "s" : "",
                       join(told, ", "), count > most_told ? fmt::format(" and {} more", count - most_told) : "",
                       who_else(holders),
                       count == 1    ? "it"
                       : holders > 2 ? "each"
                                     : "them");
}

} // namespace

Evidence find_evidence(const ReadWork& first, const ReadWork& second, const Index& index) {
    Evidence evidence{.matches = find_matches(first.program, second.program),
                      .first_given = given_passages(first.program),
                      .second_given = given_passages(second.program)};
    evidence.sentences.push_back(sentence_on_code(first, second, evidence.matches));
    if (const auto& [key, description] = first.work.wrong_answer; !key.empty() && key == second.work.wrong_answer.key) {
        const auto spread = index.spread_of(fingerprints_of_wrong_answer(key).front());
        if (spread.rarity >= least_rarity_told) {
            evidence.sentences.push_back(fmt::format("Both give the same wrong answers. {} them. The first is on {}",
                                                     who_else(spread.holders), printable_line(description)));
        }
    }
    using Kind = Wording::Kind;
    for (const auto kind : {Kind::comment, Kind::name, Kind::number, Kind::text}) {
        if (const auto wordings = rare_wordings(kind, first.program, second.program, index); !wordings.empty()) {
            evidence.sentences.push_back(sentence_on_wordings(kind, wordings));
        }
    }
    if (index.size() == 2) {
        evidence.sentences.emplace_back("No third submission is in this language, so what is rare cannot be told.");
    }
    return evidence;
}

} // namespace judge::similarity
