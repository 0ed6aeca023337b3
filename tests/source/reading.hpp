#pragma once

#include "judge/base/text.hpp"
#include "judge/language/language.hpp"
#include "judge/source/outline.hpp"
#include "tests/support/catch.hpp"

namespace test {

inline const judge::Languages& built_in() {
    static const judge::Languages languages("no-course");
    return languages;
}

inline judge::source::Outline outline_of(std::string_view program, const judge::source::Syntax& syntax) {
    return judge::source::read_outline(judge::source::read_tokens(program, syntax), syntax);
}

} // namespace test
