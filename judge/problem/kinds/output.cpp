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
        faults.attempt([&] { kind.judged_by = read_comparison(root); });
        if (const auto* checker = root.find("checker")) {
            faults.attempt([&] {
                refuse_both(root, "compare", "checker");
                kind.judged_by = OutputKind::Checkers{read_program(*checker, Role::checker, problem)};
            });
        }
        return kind;
    }

    [[nodiscard]] std::string write_settings(const Problem& problem) const override {
        const auto& kind = std::get<OutputKind>(problem.kind);
        if (const auto* checkers = kind.checkers()) {
            return program_as_yaml("checker", checkers->front());
        }
        if (const auto* comparison = std::get_if<Comparison>(&kind.judged_by)) {
            return comparison_as_yaml(*comparison);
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
