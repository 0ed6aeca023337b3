#pragma once

#include "judge/source/words.hpp"

namespace judge::source {

// A run of tokens, written as in "def {name} (". A pattern has no repetition and no choice to go back on, so trying it
// at one place takes constant time.
class Pattern {
public:
    // Decides which placeholder it must have.
    enum class Purpose { import, definition, presence };

    // One word of a pattern.
    struct Step {
        enum class Kind {
            // A token that is one of `words`.
            word,
            // These two take no token: the one before is none of `words`, and the next begins a statement at the
            // margin.
            not_after,
            margin,
            // Nor do these: the innermost open bracket is one of `words`, or there is none and they hold "outer"; and
            // the line ends here.
            inside,
            line_end,
            // A type's arguments between < and >.
            angles,
            any,
            // A bracket that is one of `words`, through its partner.
            brackets,
            name,
            text,
            module,
            // These three take all that they can and never fail, so they end a pattern.
            modules,
            members,
            line
        };

        Kind kind = Kind::word;
        Words words;
    };

    // Throws std::invalid_argument.
    Pattern(std::string_view text, Purpose purpose);

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

private:
    std::vector<Step> steps_;
};

} // namespace judge::source
