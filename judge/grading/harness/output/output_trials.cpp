#include "judge/base/text.hpp"
#include "judge/grading/harness/output/output_harness.hpp"

namespace judge {

TrialOutcome OutputHarness::try_on(const Program& program, const Sources& /*sources*/, const Batch& part,
                                   const sandbox::Limits& limits) {
    const auto& test = part.tests().front();
    const auto ran = run_steadily(runtime(), program, judged_spec(program, test.as<InputCase>(), limits));
    auto result = measured(ran.outcome);
    result.verdict = check_run(test, program, limits, ran, answer(test.as<InputCase>())).explanation.verdict;
    return trial_of({result}, part.first);
}

Observation OutputHarness::observe(const Program& program, const Test& test, const sandbox::Limits& limits) {
    const auto ran = run_once(runtime(), program, run_spec(program, test.as<InputCase>(), limits));
    std::string files;
    for (const auto& [name, file] : ran.files) {
        files += name + "\n" + file.content;
    }
    return {{{std::string(ran.output.view().substr(0, mebibyte)), files}}, ran.outcome};
}

std::string OutputHarness::given_text(const Test& test) {
    const auto& content = test.as<InputCase>();
    auto text = join(content.arguments, " ") + "\n" + std::string(input(content).view().substr(0, mebibyte));
    for (const auto& file : content.files) {
        text.append("\n").append(load(file).view().substr(0, mebibyte));
    }
    return text;
}

std::optional<std::pair<std::string, Comparison>> OutputHarness::wanted_output(const Test& test) {
    const auto* comparison = std::get_if<Comparison>(&kind_.judged_by);
    const auto expected = answer(test.as<InputCase>()).output;
    if (comparison == nullptr || kind_.ignores_prompts || !expected || expected->view().size() > mebibyte) {
        return std::nullopt;
    }
    return std::pair(std::string(expected->view()), *comparison);
}

} // namespace judge
