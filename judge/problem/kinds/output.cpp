#include "judge/problem/kinds/output.hpp"

#include "judge/problem/kinds/input_format.hpp"
#include "judge/problem/yaml_parts.hpp"

namespace judge {
namespace {

class OutputFormat : public InputFormat {
public:
    OutputFormat() : InputFormat("", {"compare", "checker"}) {}

    ProblemKind read_settings(const yaml::Node& root, Problem& problem, Faults& faults) const override {
        OutputKind kind;
        const auto read_prompts = [&](const yaml::Node& value) {
            kind.ignores_prompts = value.choice({"count", "ignore"}) == 1;
        };
        faults.attempt([&] { kind.judged_by = read_comparison(root, read_prompts); });
        if (const auto* checker = root.find("checker")) {
            faults.attempt([&] {
                // The prompts are taken out before a checker gets the output.
                if (const auto* compare = root.find("compare");
                    compare != nullptr && (compare->find("prompts") == nullptr || compare->entries().size() > 1)) {
                    refuse_both(root, "compare", "checker");
                }
                kind.judged_by = OutputKind::Checkers{read_program(*checker, Role::checker, problem)};
            });
        }
        return kind;
    }

    [[nodiscard]] std::string write_settings(const Problem& problem) const override {
        const auto& kind = std::get<OutputKind>(problem.kind);
        const std::string prompts = kind.ignores_prompts ? "  prompts: ignore\n" : "";
        if (const auto* checkers = kind.checkers()) {
            return program_as_yaml("checker", checkers->front()) + (prompts.empty() ? "" : "compare:\n" + prompts);
        }
        if (const auto* comparison = std::get_if<Comparison>(&kind.judged_by)) {
            return comparison_as_yaml(*comparison) + prompts;
        }
        // YAML cannot name the default validator, so its examples are judged as nearly as `compare` can.
        const auto& examples = problem.examples();
        const auto flags =
            examples.empty() ? ValidatorFlags() : parse_validator_flags(examples[0].as<InputCase>().checker_arguments);
        return comparison_as_yaml(flags.approximately());
    }
};

} // namespace

const KindFormat& OutputKind::format() {
    static const OutputFormat format;
    return format;
}

} // namespace judge
