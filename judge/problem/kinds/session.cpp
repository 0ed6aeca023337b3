#include "judge/problem/kinds/session.hpp"

#include "judge/base/text.hpp"

#include <algorithm>

namespace judge {

std::string exception_text(const Behaviour::Exception& exception) {
    const auto message = exception.message.value_or("...");
    return (exception.type.empty() ? "Exception" : exception.type) + (message.empty() ? "" : ": " + message);
}

std::string behaviour_text(const Behaviour& behaviour) {
    auto text = behaviour.printed + (behaviour.printed.empty() || behaviour.printed.ends_with('\n') ? "" : "\n");
    if (behaviour.raised) {
        return text + std::string(traceback_heading) + "\n" + exception_text(*behaviour.raised) + "\n";
    }
    return behaviour.repr.empty() ? text : text + behaviour.repr + "\n";
}

std::string statement_text(const Statement& statement, const std::vector<Function>& functions,
                           std::string_view locale) {
    const auto is_translated = [&](const Function& function) { return function.translation(locale) != nullptr; };
    if (statement.expression && std::ranges::any_of(functions, is_translated)) {
        return (statement.target ? statement.target->text + " = " : "") +
               call_text(functions, *statement.expression, locale);
    }
    return replace_all(statement.source, "\n", "\n... ");
}

std::string without_addresses(std::string_view text) {
    constexpr std::string_view sign = " at 0x";
    std::string result;
    for (size_t at = 0; (at = text.find(sign)) != std::string_view::npos;) {
        const size_t end = text.find_first_not_of("0123456789abcdefABCDEF.", at + sign.size());
        const size_t start = text.substr(0, at).rfind('<');
        if (end == std::string_view::npos || text[end] != '>' || start == std::string_view::npos) {
            result += text.substr(0, at + sign.size());
            text.remove_prefix(at + sign.size());
            continue;
        }
        auto inside = text.substr(start + 1, at - start - 1);
        inside.remove_prefix(inside.substr(0, inside.find(' ')).rfind('.') + 1);
        result.append(text.substr(0, start + 1)).append(inside);
        text.remove_prefix(end);
    }
    return result.append(text);
}

} // namespace judge
