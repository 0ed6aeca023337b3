#include "judge/base/text.hpp"
#include "judge/language/driver.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace judge;

namespace {

constexpr size_t function_count = 3;
constexpr size_t most_records = 8;

void check_value(const Value& value) {
    // A forged value is shown to people like any other.
    require(!to_string(value).empty() || value.kind == Value::Kind::other, "a value can be shown");
    const auto encoded = encode_value(value);
    const auto again = decode_value(encoded);
    require(again && encode_value(*again) == encoded, "a value that is encoded reads back the same");
}

} // namespace

// The input is all that a submission printed, and the marker is `M`.
void fuzz(std::string_view input) {
    if (const auto value = decode_value(input)) {
        check_value(*value);
    }
    const auto [records, printed_last] = read_driver_output(input, "M", function_count, most_records);
    require(records.size() <= most_records, "reading stops at the most records");
    auto rest = input;
    for (const auto& record : records) {
        require(record.function < function_count, "a record names a function that there is");
        check_value(record.value);
        require(rest.starts_with(record.printed) && rest.substr(record.printed.size()).starts_with("\nM "),
                "what a call printed is the text before its record");
        require(!contains(record.printed, "\nM "), "no record counts as printed");
        rest.remove_prefix(rest.find('\n', record.printed.size() + 1) + 1);
    }
    require(rest.starts_with(printed_last), "the rest follows the last record");
}
