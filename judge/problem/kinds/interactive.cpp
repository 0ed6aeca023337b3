#include "judge/problem/kinds/interactive.hpp"

#include "judge/problem/kinds/input_format.hpp"
#include "judge/problem/yaml_parts.hpp"

namespace judge {
namespace {

class InteractiveFormat : public InputFormat {
public:
    InteractiveFormat() : InputFormat("interactor", {}) {}

    ProblemKind read_settings(const yaml::Node& root, Problem& problem, Faults& faults) const override {
        InteractiveKind kind;
        faults.attempt([&] { kind.interactor = read_program(root.at("interactor"), Role::interactor, problem); });
        return kind;
    }

    std::vector<Test> read_small_inputs(const yaml::Node& item, Problem& /*problem*/) const override {
        item.fail("an interactive problem has no counterexamples, so it needs no 'small_inputs'");
    }

    [[nodiscard]] std::string write_settings(const Problem& problem) const override {
        return program_as_yaml("interactor", std::get<InteractiveKind>(problem.kind).interactor);
    }
};

} // namespace

const KindFormat& InteractiveKind::format() {
    static const InteractiveFormat format;
    return format;
}

} // namespace judge
