#include "judge/web/api/json_bodies.hpp"

#include "judge/base/display.hpp"
#include "judge/base/submission.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

constexpr size_t most_json_depth = 16;
constexpr size_t most_json_values = 8 * most_submission_files;

// Copying a deep value overflows the stack, and reading a wide object takes quadratic time.
void check_shape(std::string_view json) {
    size_t depth = 0;
    size_t values = 0;
    bool in_text = false;
    for (size_t i = 0; i < json.size(); i += in_text && json[i] == '\\' ? 2 : 1) {
        const char c = json[i];
        in_text = in_text != (c == '"');
        if (!in_text) {
            depth += c == '[' || c == '{' ? 1 : 0;
            depth -= (c == ']' || c == '}') && depth > 0 ? 1 : 0;
            values += c == ',' ? 1 : 0;
        }
        if (depth > most_json_depth || values > most_json_values) {
            throw HttpError(400, "The JSON is nested too deeply, or holds too many values.");
        }
    }
}

} // namespace

Response json_response(const Json& json, int status) {
    return {status, "application/json", json.compact() + "\n"};
}

Json parse_body(std::string_view body) {
    check_shape(body);
    try {
        return Json::parse(body);
    } catch (const std::runtime_error& error) {
        const std::string_view cause = error.what();
        throw HttpError(400,
                        "The body is not JSON:" + printable_line(first_bytes(cause.substr(cause.find(']') + 1), 200)));
    }
}

std::string text_at(const Json& object, std::string_view key) {
    try {
        return object[key].text();
    } catch (const std::runtime_error&) {
        throw HttpError(400, fmt::format("\"{}\" is missing, or is not a string.", key));
    }
}

} // namespace judge::web
