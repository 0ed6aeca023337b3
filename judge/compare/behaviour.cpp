#include "judge/compare/behaviour.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/compare/output.hpp"
#include "judge/compare/values.hpp"

#include <algorithm>

namespace judge {
namespace {

std::string with_single_spaces(std::string_view text) {
    std::string result;
    for (const char c : trim(text)) {
        if (!is_space(c) || !result.ends_with(' ')) {
            result += is_space(c) ? ' ' : c;
        }
    }
    return result;
}

// Each `...` stands for any text.
bool fits_with_ellipsis(std::string_view pattern, std::string_view text) {
    size_t dots = pattern.find("...");
    if (dots == std::string_view::npos || !text.starts_with(pattern.substr(0, dots))) {
        return pattern == text;
    }
    text.remove_prefix(dots);
    pattern.remove_prefix(dots + 3);
    while ((dots = pattern.find("...")) != std::string_view::npos) {
        const size_t found = text.find(pattern.substr(0, dots));
        if (found == std::string_view::npos) {
            return false;
        }
        text.remove_prefix(found + dots);
        pattern.remove_prefix(dots + 3);
    }
    return text.ends_with(pattern);
}

bool fits_by_directives(const Statement& statement, std::string_view written, std::string_view actual) {
    const auto prepared = [&](std::string_view text) {
        return statement.has_free_spacing ? with_single_spaces(text) : std::string(trim_end(text));
    };
    return statement.has_ellipsis ? fits_with_ellipsis(prepared(written), prepared(actual))
                                  : statement.has_free_spacing && prepared(written) == prepared(actual);
}

bool prints_alike(const Behaviour& expected, const Behaviour& actual, const Comparison& comparison) {
    // A session cannot say that its last line is left open.
    const auto whole_lines = [](const Behaviour& behaviour) { return Bytes(behaviour_text({behaviour.printed})); };
    return expected.printed == actual.printed ||
           !compare_output(whole_lines(expected), whole_lines(actual), comparison);
}

Mismatch compare_exceptions(const Statement& statement, const Behaviour::Exception& expected,
                            const Behaviour::Exception& actual, const BehaviourRules& rules) {
    if (rules.counts_exception_types && !expected.type.empty() && expected.type != actual.type) {
        return Mismatch::exception_type;
    }
    const auto message = actual.message.value_or("");
    const auto folded = [&](std::string_view text) {
        return rules.comparison.ignore_case ? fold_case(trim(text)) : std::string(trim(text));
    };
    return !expected.message || folded(*expected.message) == folded(message) ||
                   fits_by_directives(statement, *expected.message, message)
               ? Mismatch::none
               : Mismatch::exception_message;
}

} // namespace

Behaviour written_behaviour(const Statement& statement, const Behaviour& like) {
    const auto& read = statement.expected.value();
    if (statement.expression || read.raised) {
        return read;
    }
    const auto& written = statement.written;
    if (like.repr.empty()) {
        const bool is_printed =
            !trim(like.printed).empty() && (read.repr != "None" || trim_end(like.printed).ends_with("None"));
        return is_printed ? Behaviour{written} : read;
    }
    const auto last = like.repr + "\n";
    if (written == like.printed + last || written == last || written.ends_with("\n" + last)) {
        return {written.substr(0, written.size() - last.size()), like.value, like.repr};
    }
    if (!read.repr.empty()) {
        return read;
    }
    const auto lines = split_lines(written);
    const size_t above = like.printed.empty() ? 0 : lines.size() - std::min(lines.size(), split_lines(last).size());
    const auto start = static_cast<size_t>(lines.at(above).data() - written.data());
    const std::string repr(trim_end(std::string_view(written).substr(start)));
    return {written.substr(0, start), {.kind = Value::Kind::other, .text = repr}, repr};
}

bool printing_counts(const Statement& statement, const Behaviour& expected, bool is_call) {
    if (!expected.printed.empty()) {
        return true;
    }
    // Python's doctest passes over what is printed before an exception.
    if (expected.raised) {
        return !is_call && statement.expression;
    }
    return !is_call || (!statement.has_result() && expected.repr.empty());
}

Mismatch compare_behaviour(const Statement& statement, const Behaviour& expected, const Behaviour& actual,
                           const BehaviourRules& rules) {
    if (expected.raised.has_value() != actual.raised.has_value()) {
        return actual.raised ? Mismatch::raised : Mismatch::not_raised;
    }
    // Drivers report a call to exit as they do an exception, but it is none.
    if (actual.raised && to_lower(actual.raised->type) == "exit" && !rules.counts_exception_types) {
        return Mismatch::raised;
    }
    const bool prints_right =
        !printing_counts(statement, expected, rules.is_call) || prints_alike(expected, actual, rules.comparison);
    if (expected.raised && actual.raised) {
        const auto mismatch = compare_exceptions(statement, *expected.raised, *actual.raised, rules);
        return mismatch == Mismatch::none && !prints_right ? Mismatch::printed : mismatch;
    }
    if (!statement.written.empty() && fits_by_directives(statement, statement.written, behaviour_text(actual))) {
        return Mismatch::none;
    }
    const bool has_value =
        !compare_values(expected.value, actual.value, rules.comparison) ||
        (!statement.expression && !actual.repr.empty() && trim_end(expected.repr) == trim_end(actual.repr));
    // Who prints a value in place of returning it is to hear of the value.
    if (!has_value && (prints_right || (expected.printed.empty() && actual.value.kind == Value::Kind::none))) {
        return Mismatch::value;
    }
    return prints_right ? Mismatch::none : Mismatch::printed;
}

} // namespace judge
