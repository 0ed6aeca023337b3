#pragma once

#include "judge/language/parsed_file.hpp"

namespace judge {

// A language file together with the built-in ones that it is like, which supply the keys that it leaves out. That is
// how a course's copy of a built-in language keeps up with keys that were added after it was made.
class Inheritance {
public:
    // Throws InputError for a `like` that names no built-in language.
    Inheritance(const LanguageFile& own, const LanguageFiles& built_in);

    // Each key of the block comes from the nearest file that has it. Empty where none has the block.
    [[nodiscard]] yaml::Node block(std::string_view key) const;
    // Where none has it, the block is one that roughly suits most languages.
    [[nodiscard]] yaml::Node block_or_neutral(std::string_view key) const;
    // Where none has `faults`, those of the built-in languages that are not optional apply, since it may run on the
    // runtime of any.
    [[nodiscard]] std::vector<yaml::Node> fault_blocks() const;

private:
    // The nearest first.
    std::vector<const LanguageFile*> files_;
    const LanguageFiles& built_in_;
};

} // namespace judge
