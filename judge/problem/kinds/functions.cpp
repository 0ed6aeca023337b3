#include "judge/problem/kinds/functions.hpp"

#include "judge/base/text.hpp"
#include "judge/problem/kinds/function_calls.hpp"
#include "judge/problem/kinds/function_declarations.hpp"
#include "judge/problem/kinds/kind_format.hpp"
#include "judge/problem/kinds/session_tests.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

std::string calls_as_yaml(const Group& group, std::string_view margin) {
    std::string text = " |\n";
    for (const auto& test : group.tests) {
        const auto& [call, returned] = test.as<CallCase>();
        text += fmt::format("{}>>> {}\n", margin, to_string(call));
        text += returned ? fmt::format("{}{}\n", margin, to_string(*returned)) : "";
    }
    return text;
}

std::vector<Test> read_enumerated(const yaml::Node& call, const yaml::Node* variables, const FunctionKind& kind) {
    if (!kind.is_declared()) {
        call.fail("'call' needs the types of its parameters; declare the function under 'functions', or write the "
                  "calls out under 'calls'");
    }
    auto tests = read_enumerated_calls(call, variables, kind.functions);
    return kind.runs_sessions() ? as_session_calls(std::move(tests), kind.functions) : std::move(tests);
}

std::vector<Test> read_calls(const yaml::Node& block, FunctionKind& kind) {
    if (kind.has_sessions) {
        return read_session_calls(block, kind);
    }
    auto tests = read_written_calls(block, kind.functions);
    return kind.runs_sessions() ? as_session_calls(std::move(tests), kind.functions) : std::move(tests);
}

bool has_session_cases(const Group& group) {
    return !group.tests.empty() && std::holds_alternative<SessionCase>(group.tests.front().content);
}

class FunctionFormat : public KindFormat {
public:
    FunctionFormat()
        : KindFormat({"functions", {"classes", "compare", "checker"}, {"calls", "call", "for", "sessions"}}) {}

    [[nodiscard]] bool is_selected_by(const yaml::Node& root) const override {
        return root.find("functions") != nullptr || root.find("classes") != nullptr ||
               (takes_only_python(root) && holds_doctests(root));
    }

    [[nodiscard]] std::string how_to_select() const override {
        return "a 'functions' key at the top of the problem, or 'classes', or else 'languages: [python]'";
    }

    ProblemKind read_settings(const yaml::Node& root, Problem& problem, Faults& faults) const override {
        FunctionKind kind;
        faults.attempt([&] { kind.comparison = read_comparison(root); });
        if (const auto* checker = root.find("checker")) {
            faults.attempt([&] {
                refuse_both(root, "compare", "checker");
                kind.checker = read_program(*checker, Role::checker, problem);
            });
        }
        kind.functions = read_declarations(root);
        kind.has_sessions = needs_sessions(root, kind.functions);
        kind.takes_any_python = kind.has_sessions && takes_only_python(root);
        if (kind.functions.empty() && !kind.takes_any_python) {
            root.at("classes").fail("'classes' declares no class");
        }
        if (kind.functions.empty()) {
            kind.functions.push_back({.name = std::string(any_module_name), .role = Function::Role::undeclared});
        }
        if (kind.has_sessions) {
            declare_for_sessions(kind.functions);
            // What a function prints is often a drawing or a table, whose layout is the point.
            const auto* compare = root.find("compare");
            if (compare == nullptr || !compare->is_map() || compare->find("mode") == nullptr) {
                kind.comparison.mode = Comparison::Mode::lines;
            }
        }
        return kind;
    }

    std::vector<Test> read_examples(const yaml::Node& node, Problem& problem) const override {
        auto& kind = std::get<FunctionKind>(problem.kind);
        if (node.is_list() ? node.items().empty() : !node.is_map() && trim(node.text()).empty()) {
            return {};
        }
        return kind.has_sessions ? read_sessions(node, kind) : read_calls(node, kind);
    }

    std::vector<Test> read_tests(const yaml::Entry& entry, const yaml::Node& group, Problem& problem) const override {
        auto& kind = std::get<FunctionKind>(problem.kind);
        if (entry.key == "sessions") {
            return read_sessions(entry.value, kind);
        }
        if (entry.key == "calls") {
            return read_calls(entry.value, kind);
        }
        if (entry.key == "call") {
            return read_enumerated(entry.value, group.find("for"), kind);
        }
        if (group.find("call") == nullptr) {
            throw InputError(entry.where, "'for' needs a 'call' beside it");
        }
        return {};
    }

    std::vector<Test> read_small_inputs(const yaml::Node& item, Problem& problem) const override {
        item.allow_keys({"call", "for"});
        return read_enumerated(item.at("call"), item.find("for"), std::get<FunctionKind>(problem.kind));
    }

    [[nodiscard]] std::string write_settings(const Problem& problem) const override {
        const auto& kind = std::get<FunctionKind>(problem.kind);
        return (kind.checker ? program_as_yaml("checker", *kind.checker) : comparison_as_yaml(kind.comparison)) +
               declarations_as_yaml(kind.functions);
    }

    [[nodiscard]] std::string write_examples(const Group& group) const override {
        return "examples:" + (has_session_cases(group) ? session_examples_as_yaml(group) : calls_as_yaml(group, "  "));
    }

    [[nodiscard]] std::string write_tests(const Group& group, const fs::path& /*folder*/,
                                          const std::string& /*place*/) const override {
        return has_session_cases(group) ? session_tests_as_yaml(group) : "    calls:" + calls_as_yaml(group, "      ");
    }
};

} // namespace

const KindFormat& FunctionKind::format() {
    static const FunctionFormat format;
    return format;
}

} // namespace judge
