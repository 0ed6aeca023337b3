#pragma once

#include "judge/base/json.hpp"
#include "judge/web/http/message.hpp"

namespace judge::web {

Response json_response(const Json& json, int status = 200);

// Both throw HttpError.
Json parse_body(std::string_view body);
std::string text_at(const Json& object, std::string_view key);

} // namespace judge::web
