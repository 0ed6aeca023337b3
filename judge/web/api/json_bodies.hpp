#pragma once

#include "judge/base/json.hpp"
#include "judge/base/submission.hpp"
#include "judge/web/http/message.hpp"

namespace judge::web {

Response json_response(const Json& json, int status = 200);

// These throw HttpError.
Json parse_body(std::string_view body);
std::string text_at(const Json& object, std::string_view key);
std::vector<SourceFile> files_in(const Json& body, std::string_view key = "files", size_t least = 1);
Submission submission_in(const Json& body);

} // namespace judge::web
