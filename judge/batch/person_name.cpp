#include "judge/batch/person_name.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"

#include <algorithm>

namespace judge::batch {
namespace {

constexpr size_t most_name_bytes = 200;
constexpr size_t most_name_words = 12;

std::string first_name_first(std::string_view name) {
    const auto parts = split(name, ',');
    return parts.size() == 2 ? std::string(trim(parts[1])) + " " + std::string(trim(parts[0])) : std::string(name);
}

// One spelling for "Mueller" and "Muller", "Aase" and "Ase", "Sergey" and "Sergei".
std::string loosely(std::string_view word) {
    std::string loose;
    for (char c : word) {
        c = c == 'y' ? 'i' : c;
        const char before = loose.empty() ? ' ' : loose.back();
        if (c != before && (c != 'e' || !contains("aou", {&before, 1}))) {
            loose += c;
        }
    }
    return loose;
}

// Whether one letter is added, left out, replaced or swapped with the next, in a word that is long enough to tell.
bool differs_by_a_slip(std::string_view a, std::string_view b) {
    const auto shortest = std::min(a.size(), b.size());
    const auto front = static_cast<size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(front);
    b.remove_prefix(front);
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    const bool is_swap = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
    return shortest >= 4 && (is_swap || (a.size() <= 1 && b.size() <= 1));
}

bool shortens(std::string_view part, std::string_view word) {
    return part.size() != 2 && word.starts_with(part);
}

struct SharedWords {
    size_t whole = 0;
    // With initials and shortenings.
    size_t shortened = 0;
    // And with slips, which also turn Maria into Mario.
    size_t all = 0;
};

SharedWords shared_words(const std::vector<std::string>& left, const std::vector<std::string>& right) {
    uint32_t left_used = 0;
    uint32_t right_used = 0;
    const auto count = [&](const auto& are_alike) {
        size_t found = 0;
        for (size_t i = 0; i < left.size(); ++i) {
            for (size_t j = 0; j < right.size() && (left_used >> i & 1U) == 0; ++j) {
                if ((right_used >> j & 1U) == 0 && are_alike(left[i], right[j])) {
                    left_used |= 1U << i;
                    right_used |= 1U << j;
                    ++found;
                }
            }
        }
        return found;
    };
    const auto whole = count(std::equal_to<>());
    const auto shortened =
        whole + count([](std::string_view a, std::string_view b) { return shortens(a, b) || shortens(b, a); });
    return {whole, shortened, shortened + count(differs_by_a_slip)};
}

} // namespace

PersonName::PersonName(std::string_view name)
    : text_(fold_case(first_name_first(first_bytes(name, most_name_bytes)))), words_(plain_words(text_)) {
    run_together_ = join(words_, "");
    is_latin_ = std::ranges::any_of(run_together_, [](char c) { return c >= 'a' && c <= 'z'; });
    // Run together from each word on, so that "Ann Lee" and Canvas's "leeann" share a key.
    auto words = words_;
    for (size_t i = 0; i < std::min(words.size(), most_name_words); ++i) {
        keys_.insert(join(words, ""));
        std::rotate(words.begin(), words.begin() + 1, words.end());
    }
    std::ranges::sort(words);
    if (!words.empty()) {
        keys_.insert(join(words, " "));
    }
    for (auto word : words_) {
        const auto letters = word.find_last_not_of("0123456789") + 1;
        if (letters < word.size()) {
            numbers_.insert(word.substr(std::min(word.find_first_not_of('0', letters), word.size() - 1)));
            word.erase(letters);
        }
        if (!word.empty() && loose_words_.size() < most_name_words) {
            loose_words_.push_back(loosely(word));
        }
    }
}

// "leeann" or "alee" for "Ann Marie Lee", and "leeannmarie" for "Ann Lee".
bool PersonName::is_run_together_from(const PersonName& other) const {
    if (loose_words_.size() != 1 || other.loose_words_.size() < 2) {
        return false;
    }
    const auto& word = loose_words_[0];
    const auto& parts = other.loose_words_;
    for (const auto& first : parts) {
        for (const auto& second : parts) {
            if (&first == &second) {
                continue;
            }
            const auto both = loosely(first + second);
            if ((both.size() >= 4 && word.starts_with(both)) || differs_by_a_slip(word, both) ||
                (first.size() + second.size() >= 4 && word.starts_with(first) && word.ends_with(second)) ||
                word == loosely(first.substr(0, 1) + second)) {
                return true;
            }
        }
    }
    return false;
}

Likeness PersonName::likeness(const PersonName& other) const {
    if (empty() || other.empty()) {
        return Likeness::different;
    }
    if (run_together_ == other.run_together_) {
        return text_ == other.text_ ? Likeness::exact : Likeness::respelled;
    }
    if (run_together_.size() == other.run_together_.size() &&
        std::ranges::any_of(keys_, [&](const std::string& key) { return other.keys_.contains(key); })) {
        return Likeness::reordered;
    }
    // "Student 01" is no slip for "Student 02".
    if (!std::ranges::includes(numbers_, other.numbers_) && !std::ranges::includes(other.numbers_, numbers_)) {
        return Likeness::different;
    }
    const auto shared = shared_words(loose_words_, other.loose_words_);
    const auto fewest = std::min(loose_words_.size(), other.loose_words_.size());
    if ((shared.shortened == fewest && shared.whole > 0) || is_run_together_from(other) ||
        other.is_run_together_from(*this)) {
        return Likeness::variant;
    }
    const bool has_same_surname = fewest > 1 && loose_words_.back() == other.loose_words_.back();
    return shared.all >= 2 || (shared.all == fewest && shared.whole > 0) || has_same_surname ? Likeness::similar
                                                                                             : Likeness::different;
}

} // namespace judge::batch
