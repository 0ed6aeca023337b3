#include "judge/web/api/json_bodies.hpp"

#include "judge/base/base64.hpp"
#include "judge/base/display.hpp"

#include <algorithm>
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

constexpr size_t longest_file_name = 1000;

SourceFile file_in(const Json& json) {
    const auto name = text_at(json, "name");
    if (name.size() > longest_file_name) {
        throw HttpError(400, fmt::format("The file name {} is too long.", in_quotes(name)));
    }
    if (json.has("content") == json.has("content_base64")) {
        throw HttpError(400,
                        fmt::format(R"(The file {} needs either "content" or "content_base64".)", in_quotes(name)));
    }
    auto content = json.has("content") ? text_at(json, "content") : from_base64(text_at(json, "content_base64"));
    if (!content) {
        throw HttpError(400, fmt::format("The \"content_base64\" of {} is not base64.", in_quotes(name)));
    }
    return {name, std::move(*content)};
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

std::vector<SourceFile> files_in(const Json& body, std::string_view key, size_t least) {
    const auto refusal = [&] {
        return HttpError(400,
                         fmt::format("\"{}\" must be a list of {} to {} files.", key, least, most_submission_files));
    };
    std::vector<Json> items;
    try {
        items = body[key].items();
    } catch (const std::runtime_error&) {
        throw refusal();
    }
    if (items.size() < least || items.size() > most_submission_files) {
        throw refusal();
    }
    std::vector<SourceFile> files(items.size());
    std::ranges::transform(items, files.begin(), file_in);
    return files;
}

Submission submission_in(const Json& body) {
    return {files_in(body), body["language"].is_null() ? "" : text_at(body, "language")};
}

} // namespace judge::web
