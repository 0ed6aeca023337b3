#include "judge/url/url.hpp"

#include "judge/base/text.hpp"

#include <charconv>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_fields = 100;

} // namespace

Form::Form(std::string_view encoded) {
    const auto decoded = [](std::string_view text) { return percent_decoded(replace_all(text, "+", " ")); };
    for (size_t count = 0; !encoded.empty() && count < most_fields; ++count) {
        const auto pair = encoded.substr(0, encoded.find('&'));
        if (const auto equals = pair.find('='); equals != std::string_view::npos) {
            fields_.emplace(decoded(pair.substr(0, equals)), decoded(pair.substr(equals + 1)));
        }
        encoded.remove_prefix(std::min(encoded.size(), pair.size() + 1));
    }
}

std::string Form::operator[](const std::string& name) const {
    const auto found = fields_.find(name);
    return found == fields_.end() ? "" : found->second;
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char c : text) {
        const bool is_plain = is_name_character(c) || c == '-' || c == '.' || c == '~';
        encoded += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return encoded;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const auto digits = text.substr(i + 1, 2);
        if (text[i] == '%' && digits.size() == 2 &&
            std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end()) {
            decoded += static_cast<char>(byte);
            i += 2;
        } else {
            decoded += text[i];
        }
    }
    return decoded;
}

} // namespace judge
