#pragma once

#include <map>
#include <string>
#include <string_view>

namespace judge {

// The fields of a query string or of a posted form.
class Form {
public:
    Form() = default;
    explicit Form(std::string_view encoded);

    // "" where there is no such field.
    [[nodiscard]] std::string operator[](const std::string& name) const;

private:
    std::map<std::string, std::string> fields_;
};

std::string percent_encoded(std::string_view text);
std::string percent_decoded(std::string_view text);

} // namespace judge
