#pragma once

#include <set>
#include <string>
#include <vector>

namespace judge::batch {

// How alike two names are, the least first.
enum class Likeness {
    different,
    // The last word or two others in common, or but for a slip: "Bob Day" and "Robert Day", "Ann Lee Group" and "Ann
    // Marie Lee".
    similar,
    // A word more, an initial or another spelling: "Ann M. Lee" and "Ann Lee", "Mueller" and "Müller".
    variant,
    reordered,
    // But for accents, spaces and punctuation.
    respelled,
    // But for letter case, and "Last, First".
    exact
};

class PersonName {
public:
    explicit PersonName(std::string_view name);

    [[nodiscard]] bool empty() const { return words_.empty(); }
    // Names that are at least `reordered` share one of these.
    [[nodiscard]] const std::set<std::string>& keys() const { return keys_; }
    // Whether one is in Latin letters and the other is not, so that they cannot be compared.
    [[nodiscard]] bool is_in_other_script(const PersonName& other) const { return is_latin_ != other.is_latin_; }

    [[nodiscard]] Likeness likeness(const PersonName& other) const;

private:
    [[nodiscard]] bool is_run_together_from(const PersonName& other) const;

    std::string text_;
    std::string run_together_;
    // Spelt loosely, and without the numbers.
    std::vector<std::string> loose_words_;
    std::vector<std::string> words_;
    std::set<std::string> numbers_;
    std::set<std::string> keys_;
    bool is_latin_ = false;
};

} // namespace judge::batch
