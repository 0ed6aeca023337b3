#include "judge/grading/builder.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/ending.hpp"
#include "judge/grading/execution.hpp"
#include "judge/grading/scratch_files.hpp"
#include "judge/language/driver.hpp"

#include <fmt/core.h>

namespace judge {
namespace {

// The compiler itself found fault with the program, and met no limit.
struct Refused : Rejection {
    using Rejection::Rejection;
};

sandbox::Limits compile_limits(const Workshop& workshop, const Language& language) {
    const auto& [time, memory, files] = language.compile_limits;
    return {.cpu = workshop.scaled(time),
            .wall = 2 * workshop.scaled(time),
            .memory = memory,
            .output = mebibyte,
            .scratch = files};
}

void require_installed(const Toolchain& toolchain) {
    const auto& language = *toolchain.language;
    if (!toolchain.missing.empty()) {
        throw std::runtime_error(fmt::format("{} is not installed: there is no {}{}", language.name, toolchain.missing,
                                             language.install.empty() ? "" : "; try: " + language.install));
    }
}

// Runs a command on `files`, and leaves all that the folder then holds in `destination`. Throws Rejection.
void transform(Workshop& workshop, sandbox::Request request, const std::vector<SourceFile>& files,
               const fs::path& destination) {
    request.wants_memory_figure = false;
    const auto sandbox = workshop.sandboxes().lease();
    const auto scratch = sandbox->open_scratch(request.limits.scratch);
    for (const auto& file : files) {
        put_file(scratch, file.name, file.content);
    }
    auto [outcome, output] = request.command.empty() ? Execution() : execute_in(*sandbox, request, "");
    require_not_starved(outcome);
    if (outcome.succeeded() && take_files(scratch, destination, request.limits.scratch)) {
        return;
    }
    const auto log = without_sandbox_paths(std::string(output.view()) + outcome.errors);
    // A compiler's driver reports a limit that its child met as an ordinary failure.
    if (outcome.succeeded() || contains(log, "File size limit exceeded signal") ||
        contains(log, ": No space left on device")) {
        outcome.ending = sandbox::Ending::scratch_limit;
    } else if (outcome.allocation_refused) {
        outcome.ending = sandbox::Ending::memory_limit;
    }
    const auto details = excerpt(log, 60, 6000);
    if (outcome.ending == sandbox::Ending::exited) {
        throw Refused("The program does not compile.", details);
    }
    throw Rejection(fmt::format("The compiler {}.", describe_ending(outcome, request.limits)), details);
}

std::runtime_error broken(const Language& language, std::string_view cause, std::string_view log) {
    return std::runtime_error(fmt::format("{} does not work on this host, so no submission is at fault. {}\n{}",
                                          language.name, cause, trim_end(log)));
}

std::vector<SourceFile> own_files(const Language& language) {
    return language.folder.empty() ? std::vector<SourceFile>() : files_below(language.folder);
}

const CachedFolder& support_folder(Workshop& workshop, const Toolchain& toolchain, const Language::Recipe& recipe) {
    const auto& language = *toolchain.language;
    const auto key = hash_of("support", toolchain.fingerprint, std::to_string(recipe.prepare.size()));
    return workshop.lasting_folder(key, [&](const fs::path& folder) {
        const auto limits = compile_limits(workshop, language);
        auto files = own_files(language);
        try {
            for (const auto& command : recipe.prepare) {
                const TempDir step;
                transform(workshop, make_request(toolchain, command, limits, {}), files, step.path());
                files = files_below(step.path());
            }
            transform(workshop, {.limits = limits}, files, folder);
        } catch (const Rejection& rejection) {
            throw broken(language, "Its support files could not be prepared.", rejection.details());
        }
    });
}

const CachedFolder& include_folder(Workshop& workshop) {
    static const auto key = hash_of("include", hash_of_folder(data_folder("include")));
    return workshop.lasting_folder(
        key, [&](const fs::path& folder) { transform(workshop, {}, files_below(data_folder("include")), folder); });
}

std::optional<PreludeWish> prelude_wish(Workshop& workshop, const Blueprint& blueprint) {
    const auto& toolchain = *blueprint.toolchain;
    const auto& recipe = blueprint.recipe();
    auto leading = recipe.precompile.empty() ? HeaderSet() : leading_includes(blueprint.sources);
    if (leading.empty()) {
        return std::nullopt;
    }
    const auto precompile = [&workshop, &toolchain, &recipe](const HeaderSet& headers, const fs::path& folder) {
        // It is the work of several compilations.
        auto limits = compile_limits(workshop, *toolchain.language);
        limits.cpu *= 4;
        limits.wall *= 4;
        auto files = own_files(*toolchain.language);
        files.push_back({"prelude.h", "#include <" + join({headers.begin(), headers.end()}, ">\n#include <") + ">\n"});
        transform(workshop, make_request(toolchain, recipe.precompile, limits, {}), files, folder);
    };
    return PreludeWish{hash_of(toolchain.fingerprint, join(recipe.precompile, " ")), std::move(leading), precompile};
}

void compile(Workshop& workshop, const Blueprint& blueprint, const CachedFolder& support, const fs::path& folder) {
    const auto& recipe = blueprint.recipe();
    auto files = blueprint.sources.files;
    auto compiled = blueprint.sources.compiled;
    for (size_t i = 0; i < compiled.size() && !recipe.wrapper.empty(); ++i) {
        const auto name = fmt::format("judge_wrapper_{}{}", i, fs::path(compiled[i]).extension().string());
        files.push_back({name, render_wrapper(recipe.wrapper, std::exchange(compiled[i], name), blueprint.functions)});
    }
    const auto limits = compile_limits(workshop, *blueprint.sources.language);
    const auto compile_with = [&](const Command& command, const std::optional<CachedFolder>& prelude) {
        auto request = make_request(*blueprint.toolchain, command, limits,
                                    {{"sources", as_arguments(compiled)},
                                     {"entry", as_arguments({blueprint.sources.entry})},
                                     {"prelude", prelude ? Command{"-include", "../prelude/prelude.h"} : Command()}});
        request.shares = {{"support", support.path}, {"include", include_folder(workshop).path}};
        if (prelude) {
            request.shares.push_back({"prelude", prelude->path});
        }
        transform(workshop, request, files, folder);
    };
    if (!recipe.quick_compile.empty()) {
        try {
            const auto wish = prelude_wish(workshop, blueprint);
            compile_with(recipe.quick_compile, wish ? workshop.preludes().find(*wish) : std::nullopt);
            return;
        } catch (const Refused&) { // NOLINT(bugprone-empty-catch): only the plain command may say what is wrong
        }
    }
    compile_with(recipe.compile, std::nullopt);
}

std::string program_key(Workshop& workshop, const Blueprint& blueprint) {
    return hash_of(blueprint.key(), include_folder(workshop).path.native());
}

Program build_trusting_the_toolchain(Workshop& workshop, const Blueprint& blueprint, bool reuse) {
    require_installed(*blueprint.toolchain);
    const auto& support = support_folder(workshop, *blueprint.toolchain, blueprint.recipe());
    const auto key = reuse ? program_key(workshop, blueprint) : random_word();
    const auto folder = workshop.cache().find_or_make_folder(
        key, [&](const fs::path& draft) { compile(workshop, blueprint, support, draft); });
    return {
        blueprint.toolchain, &blueprint.recipe(), blueprint.sources.compiled, blueprint.sources.entry, folder, support};
}

void run_self_test(Workshop& workshop, const Toolchain& toolchain) {
    const auto& language = *toolchain.language;
    try {
        const auto sources = read_sources({{*language.self_test}, language.id}, workshop.languages(), "");
        const auto program = build_trusting_the_toolchain(workshop, {sources, &toolchain}, false);
        const auto limits = author_limits(workshop, {});
        const auto [outcome, output] = execute(workshop, program.request(limits), "40 2\n");
        require_not_starved(outcome);
        if (!outcome.succeeded() || trim(output.view()) != "42") {
            const auto how =
                outcome.succeeded() ? "printed " + in_quotes(output.view()) : describe_ending(outcome, limits);
            throw broken(language, fmt::format("Its self-test {}.", how), excerpt(outcome.errors));
        }
    } catch (const Rejection& rejection) {
        throw broken(language, "Its self-test does not compile.", rejection.details());
    }
}

} // namespace

Program build(Workshop& workshop, const Blueprint& blueprint, bool reuse) {
    try {
        return build_trusting_the_toolchain(workshop, blueprint, reuse);
    } catch (const Rejection&) {
        require_working(workshop, *blueprint.toolchain);
        throw;
    }
}

std::optional<PreludeWish> foresee_build(Workshop& workshop, const Blueprint& blueprint, bool reuse) {
    auto wish = blueprint.toolchain->missing.empty() ? prelude_wish(workshop, blueprint) : std::nullopt;
    return wish && reuse && workshop.cache().find_folder(program_key(workshop, blueprint)) ? std::nullopt : wish;
}

void require_working(Workshop& workshop, const Toolchain& toolchain) {
    require_installed(toolchain);
    // A pass is not cached: a part of a toolchain can break without its fingerprint changing.
    if (toolchain.language->self_test) {
        workshop.once("self-test " + toolchain.fingerprint, [&] { run_self_test(workshop, toolchain); });
    }
}

std::string toolchain_version(Workshop& workshop, const Toolchain& toolchain) {
    if (toolchain.language->version.empty()) {
        return "";
    }
    const auto request = make_request(toolchain, toolchain.language->version, author_limits(workshop, {}), {});
    const auto [outcome, output] = execute(workshop, request, "");
    return printable_line(split(trim(output.view().empty() ? outcome.errors : output.view()), '\n').front());
}

} // namespace judge
