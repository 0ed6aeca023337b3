#include "judge/base/encoding.hpp"
#include "judge/problem/value.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace {

template <typename Parse>
void check_round_trip(std::string_view input, const Parse& parse) {
    std::string printed;
    try {
        printed = to_string(parse(input));
    } catch (const judge::SyntaxError& error) {
        require(error.offset() <= input.size(), "a fault lies inside the text");
        return;
    }
    require(!judge::is_utf8(input) || to_string(parse(printed)) == printed, "what is printed reads back the same");
}

} // namespace

void fuzz(std::string_view input) {
    check_round_trip(input, judge::parse_value);
    check_round_trip(input, [](std::string_view text) { return judge::parse_type(text); });
}
