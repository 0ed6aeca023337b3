#pragma once

#include "judge/problem/kinds/session.hpp"

#include <optional>
#include <span>

// The judge's side of the protocol in docs/drivers.md.
namespace judge {

// What a driver said of one call, or of loading the submission. A submission can forge any of it, which gains it no
// more than returning the same values would.
struct Record {
    enum class Kind { ready, value, raised, missing, signature, inner, memory, garbled };

    Kind kind = Kind::garbled;
    Value value;
    size_t function = 0;
    // An exception's type, the names that are defined, what is wrong with the parameters, the code that was skipped,
    // or the repr of a value.
    std::string text;
    std::string message;
    std::string traceback;
    // What the submission printed since the record before.
    std::string_view printed;
};

struct DriverOutput {
    std::vector<Record> records;
    std::string_view printed_last;
};

std::string encode_value(const Value& value);
// Nothing for anything but one whole value.
std::optional<Value> decode_value(std::string_view text);

std::string driver_input(std::string_view marker, const std::vector<Function>& functions,
                         const std::vector<const Value*>& calls);
std::string session_input(std::string_view marker, const std::vector<Function>& functions,
                          std::span<const Statement* const> statements);

// The result points into `output`. It stops after `most_records`.
DriverOutput read_driver_output(std::string_view output, std::string_view marker, size_t function_count,
                                size_t most_records);

// Fills in a language's wrapper template for one source file.
std::string render_wrapper(const std::string& wrapper, const std::string& source,
                           const std::vector<Function>& functions);

} // namespace judge
