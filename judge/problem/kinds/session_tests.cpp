#include "judge/problem/kinds/session_tests.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/kinds/session_declared.hpp"
#include "judge/problem/kinds/session_python.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace judge {
namespace {

bool is_scalar_node(const yaml::Node* node) {
    return node != nullptr && node->kind() == yaml::Node::Kind::scalar;
}

// What the groups have under a key. A mistake in their form is left for their own reader to report.
std::vector<const yaml::Node*> in_groups(const yaml::Node& root, std::string_view key) {
    std::vector<const yaml::Node*> found;
    if (const auto* tests = root.find("tests"); tests != nullptr && tests->is_list()) {
        for (const auto& group : tests->items()) {
            if (group.is_map() && group.find(key) != nullptr) {
                found.push_back(group.find(key));
            }
        }
    }
    return found;
}

bool reads_as_value(std::string_view text) {
    try {
        parse_value(text);
        return true;
    } catch (const SyntaxError&) {
        return false;
    }
}

bool is_more_than_a_call(const Statement& statement) {
    const auto lines = split_lines(statement.written);
    const bool prints_too = lines.size() > 1 && !reads_as_value(statement.written) && reads_as_value(lines.back());
    return statement.expected || prints_too || assignment_sign(statement.source) != std::string::npos;
}

std::vector<Statement> read_statements(const yaml::Node& block, FunctionKind& kind) {
    auto entries = read_doctest(block);
    if (entries.empty()) {
        block.fail("expected a line that begins with >>>");
    }
    if (kind.is_declared()) {
        try {
            return declared_statements(block, entries, kind.functions);
        } catch (const InputError&) {
            if (!kind.takes_any_python) {
                throw;
            }
        }
    }
    auto statements = python_statements(std::move(entries));
    add_called_names(statements, kind.functions);
    return statements;
}

bool only_prepares(const Statement& statement) {
    const auto word = leading_name(statement.source);
    return statement.written.empty() &&
           (word == "import" || word == "from" || word == "def" || word == "class" ||
            statement.source.starts_with('@') || assignment_sign(statement.source) != std::string::npos);
}

// A block cannot hold every character.
std::string doctest_as_yaml(const std::vector<Statement>& statements, std::string_view margin) {
    const auto doctest = doctest_text(statements);
    if (printable(doctest) != doctest) {
        return " " + yaml_text(doctest) + "\n";
    }
    std::string text = " |\n";
    for (const auto line : split_lines(doctest)) {
        text += fmt::format("{}{}\n", margin, line);
    }
    return text;
}

std::string called_as_yaml(const Group& group, std::string_view margin) {
    std::vector<Statement> all;
    for (const auto& test : group.tests) {
        if (const auto& session = test.as<SessionCase>(); session.is_call) {
            all.insert(all.end(), session.statements.begin(), session.statements.end());
        }
    }
    return all.empty() ? "" : doctest_as_yaml(all, margin);
}

std::string sessions_as_yaml(const Group& group, const std::string& margin) {
    std::string text;
    for (const auto& test : group.tests) {
        if (const auto& session = test.as<SessionCase>(); !session.is_call) {
            text += margin + "-" + doctest_as_yaml(session.statements, margin + "  ");
        }
    }
    return text.empty() ? "" : "\n" + text;
}

} // namespace

bool takes_only_python(const yaml::Node& root) {
    const auto* node = root.find("languages");
    const auto languages = node != nullptr && !node->is_map() ? node->one_or_more() : std::vector<yaml::Node>();
    return !languages.empty() && std::ranges::all_of(languages, [](const yaml::Node& language) {
        return is_scalar_node(&language) && to_lower(language.text()).starts_with("py");
    });
}

bool holds_doctests(const yaml::Node& root) {
    const auto* examples = root.find("examples");
    return (is_scalar_node(examples) && contains(examples->text(), ">>>")) || !in_groups(root, "calls").empty() ||
           !in_groups(root, "call").empty() || !in_groups(root, "sessions").empty();
}

bool needs_sessions(const yaml::Node& root, const std::vector<Function>& functions) {
    const auto returns_nothing = [](const Function& function) { return function.returns.kind == Type::Kind::nothing; };
    if (functions.empty() || root.find("classes") != nullptr || std::ranges::any_of(functions, returns_nothing) ||
        !in_groups(root, "sessions").empty()) {
        return true;
    }
    const bool is_python = takes_only_python(root);
    const auto needs_one = [&](const DoctestEntry& entry) {
        const auto word = leading_name(entry.statement.source);
        const auto has_name = [&](const Function& function) { return std::ranges::count(function.names(), word) > 0; };
        return is_more_than_a_call(entry.statement) ||
               (is_python && is_pythons_own(word) && std::ranges::none_of(functions, has_name));
    };
    auto blocks = in_groups(root, "calls");
    blocks.push_back(root.find("examples"));
    return std::ranges::any_of(blocks, [&](const yaml::Node* block) {
        return is_scalar_node(block) && std::ranges::any_of(read_doctest(*block), needs_one);
    });
}

std::vector<Test> read_sessions(const yaml::Node& node, FunctionKind& kind) {
    std::vector<Test> tests;
    Faults faults;
    for (const auto& block : node.one_or_more()) {
        faults.attempt([&] {
            auto statements = read_statements(block, kind);
            auto where = statements.front().where;
            tests.push_back({.where = std::move(where), .content = SessionCase{std::move(statements)}});
        });
    }
    faults.throw_if_any();
    return tests;
}

std::vector<Test> read_session_calls(const yaml::Node& block, FunctionKind& kind) {
    std::vector<Test> tests;
    auto statements = read_statements(block, kind);
    std::vector<Statement> pending;
    for (auto& statement : statements) {
        const bool is_last = &statement == &statements.back();
        pending.push_back(std::move(statement));
        if (is_last || !only_prepares(pending.back())) {
            auto where = pending.back().where;
            tests.push_back({.where = std::move(where), .content = SessionCase{std::exchange(pending, {}), true}});
        }
    }
    return tests;
}

std::vector<Test> as_session_calls(std::vector<Test> tests, const std::vector<Function>& functions) {
    for (auto& test : tests) {
        const auto& [call, returned] = test.as<CallCase>();
        Statement statement{to_string(call), test.where, call, functions.at(static_cast<size_t>(call.integer)).returns};
        if (returned) {
            statement.expected = Behaviour{"", *returned, to_string(*returned)};
            statement.written = behaviour_text(*statement.expected);
        }
        test.content = SessionCase{{std::move(statement)}, true};
    }
    return tests;
}

std::string session_examples_as_yaml(const Group& group) {
    const auto& first = group.tests.front().as<SessionCase>();
    return first.is_call             ? called_as_yaml(group, "  ")
           : group.tests.size() == 1 ? doctest_as_yaml(first.statements, "  ")
                                     : sessions_as_yaml(group, "  ");
}

std::string session_tests_as_yaml(const Group& group) {
    auto calls = called_as_yaml(group, "      ");
    auto sessions = sessions_as_yaml(group, "      ");
    calls.insert(0, calls.empty() ? "" : "    calls:");
    sessions.insert(0, sessions.empty() ? "" : "    sessions:");
    return group.tests.front().as<SessionCase>().is_call ? calls + sessions : sessions + calls;
}

} // namespace judge
