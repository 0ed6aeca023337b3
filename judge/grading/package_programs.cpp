#include "judge/grading/package_programs.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/icpc/package_files.hpp"
#include "judge/problem/icpc/solutions.hpp"
#include "judge/runtime/execution.hpp"
#include "judge/runtime/scratch_files.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace judge {
namespace {

bool is_script(const SourceFile& file) {
    return file.name == "build" || file.name == "run";
}

const Toolchain& script_toolchain() {
    static const Language language{
        .id = "script",
        .name = "A build script",
        .compile_limits = {.time = std::chrono::seconds(60)},
        .program = {.compile = {"/bin/sh", "-c",
                                "if [ -f build ]; then ./build || exit; fi; [ -f run ] || ! echo 'There is no run.'"},
                    .run = {"/bin/sh", "-c", R"(exec "$0" "$@")", "{program}/run"}}};
    static const Toolchain toolchain{.language = &language, .fingerprint = "script"};
    return toolchain;
}

BuildSpec script_spec(std::vector<SourceFile> files) {
    Hasher hasher;
    for (auto& file : files) {
        if (is_script(file) && file.content.starts_with("#!")) {
            file.content = decode_text(file.content);
        }
        hasher.add(file.name).add(file.content);
    }
    return {{.language = script_toolchain().language, .files = std::move(files), .entry = "run", .hash = hasher.hex()},
            &script_toolchain()};
}

const std::vector<SourceFile>& included_for(const Problem& problem, const Language& language) {
    static const std::vector<SourceFile> none;
    if (!problem.package) {
        return none;
    }
    const auto& included = problem.package->included;
    const auto found = included.find(included.contains(language.id) ? language.id : "default");
    return found == included.end() ? none : found->second;
}

} // namespace

BuildSpec package_spec(const Runtime& runtime, const icpc::Package& package, const fs::path& path) {
    auto program = icpc::read_package_program(path, package);
    if (has_scripts(program)) {
        return script_spec(std::move(program.files));
    }
    if (const auto obstacle = obstacle_to_running(runtime, program, false); !obstacle.empty()) {
        throw Rejection(obstacle + ".");
    }
    auto sources = read_sources(program, runtime.languages(), path.stem().native());
    const auto& toolchain = runtime.toolchain(*sources.language);
    return {std::move(sources), &toolchain};
}

bool has_scripts(const Submission& program) {
    return std::ranges::any_of(program.files, is_script);
}

sandbox::Limits validator_limits(const Runtime& runtime, const Problem& problem) {
    auto limits = author_limits(runtime, problem.limits);
    if (problem.package) {
        const auto time = runtime.scaled(problem.package->validation_time);
        limits.wall += time - limits.cpu;
        limits.cpu = time;
        limits.memory = std::max<uint64_t>(limits.memory, problem.package->validation_memory);
    }
    return limits;
}

Sources with_included_files(Sources sources, const Problem& problem, const Languages& languages) {
    const auto& included = included_for(problem, *sources.language);
    if (included.empty()) {
        return sources;
    }
    Submission whole{included, sources.language->id};
    std::ranges::copy_if(sources.files, std::back_inserter(whole.files), [&](const SourceFile& file) {
        return std::ranges::find(included, file.name, &SourceFile::name) == included.end();
    });
    auto combined = read_sources(whole, languages, fs::path(sources.entry).stem().native());
    // An included driver has to win from a submission's own main.py.
    for (const auto& file : included) {
        const auto stem = to_lower(fs::path(file.name).stem().native());
        if ((stem == "main" || stem == "__main__") && std::ranges::count(combined.compiled, file.name) > 0) {
            combined.entry = file.name;
            combined.hash = hash_of(combined.hash, file.name);
        }
    }
    return combined;
}

std::vector<SourceFile> working_files(const Problem& problem, const Language& language, const Test& test) {
    auto files = included_for(problem, language);
    if (!test.files.empty()) {
        std::ranges::move(files_below(test.files), std::back_inserter(files));
    }
    return files;
}

std::string obstacle_to_running(const Runtime& runtime, const Submission& program, bool for_package) {
    const auto& languages = runtime.languages();
    const auto foreign = icpc::foreign_language(program);
    const Language* language = program.language.empty() ? nullptr : languages.find(program.language);
    for (const auto& file : program.files) {
        language = language == nullptr && program.language.empty() ? languages.of_file(file.name) : language;
    }
    if (language == nullptr || (foreign == "Python 2" && program.language.empty() && language->id == "python")) {
        const auto name = program.language.empty() ? foreign : program.language;
        return name.empty() ? "no file has the extension of a known language" : name + " is not installed";
    }
    const auto& missing = runtime.toolchain(*language, for_package).missing;
    return missing.empty() ? "" : fmt::format("{} is not installed: there is no {}", language->name, missing);
}

Submission read_solution(const icpc::Package& package, const icpc::Solution& solution) {
    auto submission = icpc::read_package_program(solution.path, package);
    submission.language = solution.language;
    return submission;
}

} // namespace judge
