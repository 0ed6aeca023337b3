#include "judge/cli/command.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/units.hpp"

#include <fmt/format.h>
#include <utility>

namespace judge::cli {

std::string Arguments::text(const std::string& name, const std::string& otherwise) const {
    return has(name) ? values_.at(name).back() : otherwise;
}

std::vector<std::string> Arguments::list(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::optional<double> Arguments::number(const std::string& name, double least, double most) const {
    const auto value = parse_number(text(name));
    if (has(name) && (!value || *value < least || *value > most)) {
        throw InputError(
            fmt::format("{} takes a number from {} to {}, not {}", name, least, most, in_quotes(text(name))));
    }
    return value;
}

std::optional<size_t> Arguments::count(const std::string& name, size_t least, size_t most) const {
    const auto value = parse_integer(text(name));
    if (has(name) && (!value || std::cmp_less(*value, least) || std::cmp_greater(*value, most))) {
        throw InputError(
            fmt::format("{} takes a whole number from {} to {}, not {}", name, least, most, in_quotes(text(name))));
    }
    return value;
}

} // namespace judge::cli
