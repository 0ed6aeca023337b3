#include "judge/web/http/message.hpp"

#include "judge/base/text.hpp"

#include <array>
#include <ctime>

namespace judge::web {

std::string Request::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

std::string Request::cookie(std::string_view name) const {
    const auto cookies = header("cookie");
    for (const auto pair : split(cookies, ';')) {
        const auto equals = pair.find('=');
        if (equals != std::string_view::npos && trim(pair.substr(0, equals)) == name) {
            return std::string(trim(pair.substr(equals + 1)));
        }
    }
    return "";
}

bool Request::is_for_api() const {
    return path.starts_with("/api/");
}

Response redirect(std::string path) {
    return {.status = 303, .headers = {{"Location", std::move(path)}}};
}

std::string http_time(int64_t milliseconds) {
    const time_t seconds = milliseconds / 1000;
    tm parts{};
    std::array<char, 80> text{};
    return {text.data(), strftime(text.data(), text.size(), "%a, %d %b %Y %T GMT", gmtime_r(&seconds, &parts))};
}

} // namespace judge::web
