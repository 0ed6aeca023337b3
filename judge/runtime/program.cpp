#include "judge/runtime/program.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/language/driver.hpp"

#include <algorithm>

namespace judge {

const Language::Recipe& BuildSpec::recipe() const {
    if (step != nullptr) {
        return *step;
    }
    return functions.empty() ? sources.language->program : sources.language->functions.value();
}

std::string BuildSpec::key() const {
    return hash_of("program", join(flags, "\n"), make, sources.hash, toolchain->fingerprint,
                   driver_input(functions.empty() ? "" : "driver", functions, {}),
                   step != nullptr ? join(step->compile, " ") : "");
}

BuildSpec in_variant(Runtime& runtime, BuildSpec spec, const Language& variant) {
    spec.toolchain = &runtime.variant_toolchain(variant);
    spec.sources.language = &variant;
    if (const auto& make = variant.program.make) {
        std::erase_if(spec.flags, [&](const std::string& flag) { return std::ranges::count(make->without, flag) > 0; });
    }
    return spec;
}

void Program::require_intact() const {
    folder.require_intact();
    support.require_intact();
    if (with_hidden_tests) {
        with_hidden_tests->require_intact();
    }
}

sandbox::Request Program::request(const sandbox::Limits& limits, const std::vector<std::string>& arguments) const {
    auto request = make_request(*toolchain, recipe->run, limits,
                                {{"sources", as_arguments(sources)}, {"entry", as_arguments({entry})}});
    if (is_made) {
        // Behind a shell, a file that cannot be executed is the program's failure, and not the sandbox's. The shell
        // sets the recipe's variables, since they may load a library that is for the program alone.
        Command shell{"/bin/sh", "-c", R"(while [ "$1" != -- ]; do export "$1"; shift; done; shift; exec "$@")", "sh"};
        shell.insert(shell.end(), recipe->environment.begin(), recipe->environment.end());
        shell.emplace_back("--");
        request.command.insert(request.command.begin(), shell.begin(), shell.end());
    } else {
        request.environment.insert(request.environment.begin(), recipe->environment.begin(), recipe->environment.end());
    }
    request.command.insert(request.command.end(), arguments.begin(), arguments.end());
    request.resident = resident_command(*toolchain, recipe->resident, limits);
    request.shares = {{"program", folder.path()}, {"support", support.path()}};
    return request;
}

sandbox::Request make_request(const Toolchain& toolchain, const Command& command, const sandbox::Limits& limits,
                              Placeholders placeholders) {
    constexpr size_t least_heap = 16 * mebibyte;
    constexpr size_t most_stack = 1000 * mebibyte;
    const size_t reserved = toolchain.language->runtime_memory;
    const size_t heap = std::max(limits.memory, reserved + least_heap) - reserved;
    const size_t stack = std::min(limits.memory / 8 * 7, most_stack);
    placeholders.insert(toolchain.tools.begin(), toolchain.tools.end());
    if (const auto flags = placeholders.find("flags"); flags != placeholders.end()) {
        const auto& own = toolchain.language->processor_flags;
        flags->second.insert(flags->second.begin(), own.begin(), own.end());
    }
    for (const auto& [name, amount] : {std::pair{"memory_mb", limits.memory / mebibyte},
                                       {"memory_kb", limits.memory / kibibyte},
                                       {"heap_mb", heap / mebibyte},
                                       {"stack_mb", stack / mebibyte},
                                       {"stack_kb", stack / kibibyte}}) {
        placeholders[name] = {std::to_string(amount)};
    }
    for (const std::string folder : {"program", "support", "include"}) {
        placeholders[folder] = {"../" + folder};
    }
    sandbox::Request request{expand(command, placeholders), toolchain.language->environment, {}, limits};
    // The first of two equal names counts, so a language can set these too.
    request.environment.insert(request.environment.end(), {"PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8"});
    return request;
}

Command resident_command(const Toolchain& toolchain, const Command& resident, const sandbox::Limits& limits) {
    if (resident.empty()) {
        return {};
    }
    auto command = make_request(toolchain, resident, limits, {}).command;
    // A resident has read its support files, so it cannot serve a toolchain with others.
    command.push_back(toolchain.fingerprint);
    return command;
}

std::vector<std::string> as_arguments(std::vector<std::string> names) {
    for (auto& name : names) {
        name.insert(0, name.starts_with('-') || name.starts_with('@') ? "./" : "");
    }
    return names;
}

} // namespace judge
