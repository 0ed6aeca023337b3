#include "judge/grading/harness/example.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/program_run.hpp"

namespace judge {

std::vector<Labelled> parts_of(const Example& example, const Problem& problem) {
    std::vector<Labelled> parts;
    const auto add = [&](const std::string& label, std::string_view text) {
        parts.push_back({label, excerpt(text, 200, 20'000)});
    };
    const auto add_files = [&](const std::string& label, const std::vector<Example::File>& files) {
        for (const auto& [name, content] : files) {
            const auto text = content.value_or("(not shown)");
            add(label + name, text.find('\0') == std::string::npos ? text : "(" + count_of(text.size(), "byte") + ")");
        }
    };
    if (!example.arguments.empty()) {
        add("Arguments", arguments_text(example.arguments));
    }
    if (!example.input.empty() || (example.arguments.empty() && example.input_files.empty())) {
        add("Input", example.input);
    }
    add_files("Input file ", example.input_files);
    if (example.output && (!example.output->empty() || example.output_files.empty())) {
        add(problem.has_several_answers() ? "One right output" : "Output", *example.output);
    }
    add_files("Output file ", example.output_files);
    if (example.exit_code != 0) {
        add("Exit code", std::to_string(example.exit_code));
    }
    return parts;
}

std::vector<Labelled> judging_facts(const Problem& problem) {
    std::vector<Labelled> facts;
    if (const auto* kind = std::get_if<OutputKind>(&problem.kind); kind != nullptr && kind->ignores_prompts) {
        facts.push_back({"Prompts", "do not count as output"});
    }
    std::vector<std::string> checked;
    for (const auto& group : problem.groups) {
        if (group.memory_check) {
            checked.push_back(group.name);
        }
    }
    if (!checked.empty()) {
        facts.push_back({"Memory check", "a leak or a bad access fails a test of: " + join(checked, ", ")});
    }
    return facts;
}

} // namespace judge
