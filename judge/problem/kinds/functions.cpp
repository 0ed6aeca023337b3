#include "judge/problem/kinds/functions.hpp"

#include "judge/problem/kinds/function_calls.hpp"
#include "judge/problem/kinds/kind_format.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

std::string declaration_as_yaml(const Function& function) {
    auto text = fmt::format("  {}:\n    params:\n", function.name);
    for (const auto& [name, type] : function.parameters) {
        text += fmt::format("      {}: {}\n", name, to_string(type));
    }
    text += fmt::format("    returns: {}\n{}", to_string(function.returns),
                        function.translations.empty() ? "" : "    names:\n");
    for (const auto& [locale, translation] : function.translations) {
        const auto signature = translation.name + "(" + join(translation.parameters, ", ") + ")";
        text += fmt::format("      {}: {}\n", yaml_text(locale), yaml_text(signature));
    }
    return text;
}

std::string calls_as_yaml(const Group& group, std::string_view margin) {
    std::string text = " |\n";
    for (const auto& test : group.tests) {
        const auto& [call, returned] = test.as<CallCase>();
        text += fmt::format("{}>>> {}\n", margin, to_string(call));
        text += returned ? fmt::format("{}{}\n", margin, to_string(*returned)) : "";
    }
    return text;
}

class FunctionFormat : public KindFormat {
public:
    FunctionFormat() : KindFormat({"functions", {"compare"}, {"calls", "call", "for"}}) {}

    ProblemKind read_settings(const yaml::Node& root, Problem& /*problem*/, Faults& faults) const override {
        FunctionKind kind;
        faults.attempt([&] { kind.comparison = read_comparison(root); });
        kind.functions = read_functions(root.at("functions"));
        return kind;
    }

    std::vector<Test> read_examples(const yaml::Node& node, Problem& problem) const override {
        return read_written_calls(node, problem.asked_functions());
    }

    std::vector<Test> read_tests(const yaml::Entry& entry, const yaml::Node& group, Problem& problem) const override {
        if (entry.key == "calls") {
            return read_written_calls(entry.value, problem.asked_functions());
        }
        if (entry.key == "call") {
            return read_enumerated_calls(entry.value, group.find("for"), problem.asked_functions());
        }
        if (group.find("call") == nullptr) {
            throw InputError(entry.where, "'for' needs a 'call' beside it");
        }
        return {};
    }

    std::vector<Test> read_small_inputs(const yaml::Node& item, Problem& problem) const override {
        item.allow_keys({"call", "for"});
        return read_enumerated_calls(item.at("call"), item.find("for"), problem.asked_functions());
    }

    [[nodiscard]] std::string write_settings(const Problem& problem) const override {
        const auto& kind = std::get<FunctionKind>(problem.kind);
        auto text = comparison_as_yaml(kind.comparison) + "functions:\n";
        for (const auto& function : kind.functions) {
            text += declaration_as_yaml(function);
        }
        return text;
    }

    [[nodiscard]] std::string write_examples(const Group& group) const override {
        return "examples:" + calls_as_yaml(group, "  ");
    }

    [[nodiscard]] std::string write_tests(const Group& group, const fs::path& /*folder*/,
                                          const std::string& /*place*/) const override {
        return "    calls:" + calls_as_yaml(group, "      ");
    }
};

} // namespace

const KindFormat& FunctionKind::format() {
    static const FunctionFormat format;
    return format;
}

} // namespace judge
