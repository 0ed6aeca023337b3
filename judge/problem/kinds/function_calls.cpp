#include "judge/problem/kinds/function_calls.hpp"

#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/problem/type_check.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

// Lines of a block of calls that belong together. Prompts are blanked, so that columns stay right.
struct Passage {
    size_t first_line = 0;
    std::string text;

    [[nodiscard]] Location locate(const yaml::Node& block, size_t offset) const {
        const auto lines = split(std::string_view(text).substr(0, offset), '\n');
        return block.where_in_text(first_line + lines.size() - 1, lines.back().size());
    }

    [[nodiscard]] Location start(const yaml::Node& block) const { return locate(block, text.find_first_not_of(' ')); }

    template <typename Check>
    [[nodiscard]] Value read(const yaml::Node& block, const Check& check) const {
        try {
            auto value = parse_value(text);
            check(value);
            return value;
        } catch (const SyntaxError& error) {
            throw InputError(locate(block, std::min(error.offset(), trim_end(text).size())), error.what());
        } catch (const std::invalid_argument& error) {
            throw InputError(start(block), error.what());
        }
    }
};

struct Exchange {
    Passage call;
    Passage answer;
};

std::vector<Exchange> split_exchanges(const yaml::Node& block) {
    std::vector<Exchange> exchanges;
    const auto lines = split_lines(block.text());
    for (size_t index = 0; index < lines.size(); ++index) {
        const auto content = trim(lines[index]);
        const bool is_blank = content.empty() || content.starts_with('#');
        auto line = std::string(lines[index]) + "\n";
        if (content.starts_with(">>>")) {
            exchanges.push_back({{index, line.replace(line.find('>'), 3, "   ")}});
        } else if (exchanges.empty()) {
            if (!is_blank) {
                throw InputError(block.where_in_text(index, 0), "expected a line that begins with >>>");
            }
        } else if (auto& [call, answer] = exchanges.back(); !answer.text.empty()) {
            answer.text += line;
        } else if (is_blank || content.starts_with("...")) {
            call.text += is_blank ? line : line.replace(line.find('.'), 3, "   ");
        } else {
            answer = {index, line};
        }
    }
    return exchanges;
}

} // namespace

std::vector<Test> read_written_calls(const yaml::Node& node, const std::vector<Function>& functions) {
    if (node.is_list() || node.is_map()) {
        node.fail("expected a | block with lines of '>>> call' and their answers");
    }
    const std::vector<Function> no_functions;
    std::vector<Test> tests;
    Faults faults;
    size_t bytes = 0;
    for (const auto& exchange : split_exchanges(node)) {
        if (bytes > most_call_bytes) {
            node.fail("these calls and answers are larger than the limit of " + format_size(most_call_bytes));
        }
        faults.attempt([&] {
            auto where = exchange.call.start(node);
            CallCase content;
            const Type* returns = nullptr;
            content.call =
                exchange.call.read(node, [&](Value& call) { returns = &TypeCheck(functions).check_call(call); });
            if (!exchange.answer.text.empty()) {
                where = exchange.answer.start(node);
                content.returned =
                    exchange.answer.read(node, [&](Value& answer) { TypeCheck(no_functions).check(answer, *returns); });
            }
            bytes += weight_of(content.call) + (content.returned ? weight_of(*content.returned) : 0);
            tests.push_back({.where = std::move(where), .content = std::move(content)});
        });
    }
    faults.throw_if_any();
    return tests;
}

} // namespace judge
