#include "judge/runtime/builder.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/large_arrays.hpp"
#include "judge/language/compile_extras.hpp"
#include "judge/language/compiler_advice.hpp"
#include "judge/language/driver.hpp"
#include "judge/runtime/build_flags.hpp"
#include "judge/runtime/limits.hpp"
#include "judge/runtime/make_run.hpp"
#include "judge/runtime/run.hpp"
#include "judge/runtime/scratch_files.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

// Warming a compiler up takes about as long as this many compilations, so a single submission never waits for it.
constexpr unsigned compilations_before_a_resident = 2;

// The compiler itself found fault with the program, and met no limit.
struct Refused : Rejection {
    using Rejection::Rejection;
};

// It met a limit.
struct OverLimit : Rejection {
    using Rejection::Rejection;
};

sandbox::Limits compile_limits(const Runtime& runtime, const Language& language) {
    const auto& [time, memory, files] = language.compile_limits;
    return {.cpu = runtime.scaled(time),
            .wall = 2 * runtime.scaled(time),
            .memory = memory,
            .output = mebibyte,
            .scratch = files};
}

void require_installed(const Toolchain& toolchain) {
    const auto& language = *toolchain.language;
    if (!toolchain.missing.empty()) {
        throw NotInstalled(fmt::format("{} is not installed: there is no {}{}", language.name, toolchain.missing,
                                       language.install.empty() ? "" : "; try: " + language.install));
    }
}

// Runs a command on `files`, and leaves all that the folder then holds in `destination`. Gives what the command
// wrote to standard error. Throws Rejection.
std::string transform(Runtime& runtime, sandbox::Request request, const std::vector<SourceFile>& files,
                      const fs::path& destination) {
    request.wants_memory_figure = false;
    const auto sandbox = runtime.sandboxes().lease();
    const auto scratch = sandbox->open_scratch(request.limits.scratch);
    for (const auto& file : files) {
        put_file(scratch, file.name, file.content);
    }
    auto [outcome, output, no_files] = request.command.empty() ? RunResult() : run_command(*sandbox, request, "");
    require_not_starved(outcome);
    if (outcome.succeeded() && take_files(scratch, destination, request.limits.scratch)) {
        return outcome.errors;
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
    // A compiler takes a file that it cannot write for a bug of its own.
    throw OverLimit(fmt::format("The compiler {}.", describe_ending(outcome, request.limits)),
                    outcome.ending == sandbox::Ending::scratch_limit ? "" : details);
}

std::runtime_error broken(const Language& language, std::string_view cause, std::string_view log) {
    return std::runtime_error(fmt::format("{} does not work on this host, so no submission is at fault. {}\n{}",
                                          language.name, cause, trim_end(log)));
}

const CachedFolder& support_folder(Runtime& runtime, const Toolchain& toolchain, const Language::Recipe& recipe) {
    const auto& language = *toolchain.language;
    const bool has_resident = !recipe.resident.empty() || !recipe.resident_compile.empty();
    const auto key = hash_of("support", toolchain.fingerprint, std::to_string(recipe.prepare.size()),
                             has_resident ? "resident" : "");
    return runtime.lasting_folder(key, [&](const fs::path& folder) {
        const auto limits = compile_limits(runtime, language);
        auto files = toolchain.support_files;
        try {
            for (const auto& command : recipe.prepare) {
                const TempDir step;
                transform(runtime, make_request(toolchain, command, limits, {}), files, step.path());
                files = files_below(step.path());
            }
            if (has_resident) {
                files.push_back({"judge_resident.so", read_file(resident_library())});
            }
            transform(runtime, {.limits = limits}, files, folder);
        } catch (const OverLimit& limit) {
            throw broken(language, fmt::format("Its support files could not be prepared. {}", limit.what()),
                         limit.details());
        } catch (const Rejection& rejection) {
            throw broken(language, "Its support files could not be prepared.", rejection.details());
        }
    });
}

const CachedFolder& include_folder(Runtime& runtime) {
    static const auto headers = files_below(data_folder("include"));
    static const auto key = hash_of("include", hash_of_files(headers));
    return runtime.lasting_folder(key, [&](const fs::path& folder) { transform(runtime, {}, headers, folder); });
}

// A recipe without `make` compiles the sources of such a program by itself.
bool is_made(const BuildSpec& spec) {
    return !spec.sources.makefile.empty() && spec.recipe().make;
}

// Optimising gives warnings that a student who compiles with the problem's flags alone never sees.
void compile_fairly(const Command& flags, const Language& language,
                    const std::function<void(const Command&)>& attempt) {
    try {
        attempt(flags);
    } catch (const Refused& refused) {
        auto plain = flags.empty() ? Command() : language.traits().builds.plain_flags;
        if (plain.empty() || !has_warning_as_error(refused.details(), language)) {
            throw;
        }
        plain.insert(plain.end(), flags.begin(), flags.end());
        attempt(plain);
    }
}

void check_sources_alone(Runtime& runtime, const BuildSpec& spec, const CachedFolder& support,
                         const sandbox::Limits& limits) {
    compile_fairly(spec.flags, *spec.sources.language, [&](const Command& flags) {
        auto request = make_request(*spec.toolchain, spec.recipe().check, limits,
                                    {{"sources", as_arguments(spec.sources.compiled)}, {"flags", flags}});
        request.shares = {{"support", support.path()}, {"include", include_folder(runtime).path()}};
        transform(runtime, request, spec.sources.files, TempDir().path());
    });
}

std::optional<HeaderRequest> header_request(Runtime& runtime, const BuildSpec& spec) {
    const auto& toolchain = *spec.toolchain;
    const auto& recipe = spec.recipe();
    const auto flags = flags_for_program(spec);
    const bool can_use =
        !recipe.precompile.empty() && !is_made(spec) && allows_shortcuts(flags, *spec.sources.language);
    auto leading = can_use ? leading_includes(spec.sources) : HeaderSet();
    if (leading.empty()) {
        return std::nullopt;
    }
    const auto precompile = [&runtime, &toolchain, &recipe, flags](const HeaderSet& headers, const fs::path& folder) {
        // It is the work of several compilations.
        auto limits = compile_limits(runtime, *toolchain.language);
        limits.cpu *= 4;
        limits.wall *= 4;
        auto files = toolchain.support_files;
        files.push_back({"prelude.h", "#include <" + join({headers.begin(), headers.end()}, ">\n#include <") + ">\n"});
        transform(runtime, make_request(toolchain, recipe.precompile, limits, {{"flags", flags}}), files, folder);
    };
    return HeaderRequest{hash_of(toolchain.fingerprint, join(recipe.precompile, " "), join(flags, "\n")),
                         std::move(leading), precompile};
}

void compile(Runtime& runtime, const BuildSpec& spec, const CachedFolder& support, const fs::path& folder) {
    const auto& recipe = spec.recipe();
    auto files = spec.sources.files;
    auto compiled = spec.sources.compiled;
    for (size_t i = 0; i < compiled.size() && !recipe.wrapper.empty(); ++i) {
        const auto name = fmt::format("judge_wrapper_{}{}", i, fs::path(compiled[i]).extension().string());
        files.push_back({name, render_wrapper(recipe.wrapper, std::exchange(compiled[i], name), spec.functions)});
    }
    const auto limits = compile_limits(runtime, *spec.sources.language);
    if (is_made(spec)) {
        const auto make = plan_make(spec, limits);
        transform(runtime, make.request, make.files, folder);
        return;
    }
    if (!spec.flags.empty() && !recipe.check.empty()) {
        check_sources_alone(runtime, spec, support, limits);
    }
    const auto compile_with = [&](const Command& command, const Command& flags,
                                  const std::optional<CachedFolder>& prelude, const Command& resident = {}) {
        auto request = make_request(*spec.toolchain, with_extras(command, spec.sources), limits,
                                    {{"sources", as_arguments(compiled)},
                                     {"flags", flags},
                                     {"entry", as_arguments({spec.sources.entry})},
                                     {"prelude", prelude ? Command{"-include", "../prelude/prelude.h"} : Command()}});
        request.resident = resident_command(*spec.toolchain, resident, limits);
        request.plain_starts = compilations_before_a_resident;
        const auto& include = include_folder(runtime);
        request.shares = {{"support", support.path()}, {"include", include.path()}};
        if (prelude) {
            request.shares.push_back({"prelude", prelude->path()});
        }
        try {
            // What a framework's step says may quote its hidden tests.
            const auto log = transform(runtime, request, files, folder);
            if (!log.empty() && spec.step == nullptr && !fs::exists(folder / compiler_log_name)) {
                write_file(folder / compiler_log_name, log);
            }
        } catch (const std::runtime_error&) {
            if (!support.is_intact() || !include.is_intact() || (prelude && !prelude->is_intact())) {
                throw CacheDamaged();
            }
            throw;
        }
    };
    const auto own_flags = flags_for_program(spec);
    const bool is_quick = !recipe.quick_compile.empty() && allows_shortcuts(own_flags, *spec.sources.language);
    auto flags_that_warn = spec.step == nullptr ? compiler_advice(*spec.sources.language).flags : Command();
    if (is_quick || !flags_that_warn.empty()) {
        flags_that_warn.insert(flags_that_warn.end(), own_flags.begin(), own_flags.end());
        try {
            const auto wish = is_quick ? header_request(runtime, spec) : std::nullopt;
            compile_with(is_quick ? recipe.quick_compile : recipe.compile, flags_that_warn,
                         wish ? runtime.precompiled().find(*wish) : std::nullopt);
            return;
        } catch (const Refused&) {
            // Only the plain command may say what is wrong, where there is one.
            if (recipe.compile.empty()) {
                throw;
            }
        }
    }
    compile_fairly(own_flags, *spec.sources.language, [&](const Command& flags) {
        compile_with(recipe.compile, flags, std::nullopt, recipe.resident_compile);
    });
}

std::string program_key(Runtime& runtime, const BuildSpec& spec) {
    return hash_of(spec.key(), include_folder(runtime).path().native());
}

Program build_trusting_the_toolchain(Runtime& runtime, const BuildSpec& spec, bool reuse) {
    require_installed(*spec.toolchain);
    const auto& support = support_folder(runtime, *spec.toolchain, spec.recipe());
    const auto key = reuse ? program_key(runtime, spec) : random_word();
    const auto folder = runtime.cache().find_or_make_folder(
        key, [&](const fs::path& draft) { compile(runtime, spec, support, draft); });
    return {spec.toolchain, &spec.recipe(), spec.sources.compiled, spec.sources.entry,
            folder,         support,        spec.sources.data,     is_made(spec)};
}

void run_self_test(Runtime& runtime, const Toolchain& toolchain) {
    const auto& language = *toolchain.language;
    try {
        auto sources = read_sources({{*language.self_test}, language.id}, runtime.languages(), "");
        // It may be a variant, which has recipes of its own.
        sources.language = &language;
        const auto program = build_trusting_the_toolchain(runtime, {sources, &toolchain}, false);
        const auto limits = author_limits(runtime, {});
        const auto [outcome, output, no_files] =
            run_once(runtime, program, {.limits = limits, .input = Bytes("40 2\n")});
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

Program build(Runtime& runtime, const BuildSpec& spec, bool reuse) {
    try {
        return build_trusting_the_toolchain(runtime, spec, reuse);
    } catch (const OverLimit& limit) {
        require_working(runtime, *spec.toolchain);
        throw explain_compiler_limit(limit.what(), limit.details(), spec.sources);
    } catch (const Rejection& rejection) {
        require_working(runtime, *spec.toolchain);
        throw in_terms_of_the_build(rejection, spec);
    }
}

std::optional<HeaderRequest> foresee_build(Runtime& runtime, const BuildSpec& spec, bool reuse) {
    auto wish = spec.toolchain->missing.empty() ? header_request(runtime, spec) : std::nullopt;
    return wish && reuse && runtime.cache().find_folder(program_key(runtime, spec)) ? std::nullopt : wish;
}

void require_working(Runtime& runtime, const Toolchain& toolchain) {
    require_installed(toolchain);
    // A pass is not cached: a part of a toolchain can break without its fingerprint changing.
    if (toolchain.language->self_test) {
        runtime.once("self-test " + toolchain.fingerprint, [&] { run_self_test(runtime, toolchain); });
    }
}

std::string toolchain_version(Runtime& runtime, const Toolchain& toolchain) {
    if (toolchain.language->version.empty()) {
        return "";
    }
    const auto request = make_request(toolchain, toolchain.language->version, author_limits(runtime, {}), {});
    const auto [outcome, output, no_files] = run_command(*runtime.sandboxes().lease(), request, "");
    return printable_line(split(trim(output.view().empty() ? outcome.errors : output.view()), '\n').front());
}

} // namespace judge
