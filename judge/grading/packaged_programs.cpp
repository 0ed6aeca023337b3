#include "judge/grading/packaged_programs.hpp"

#include "judge/base/encoding.hpp"
#include "judge/problem/icpc/solutions.hpp"

#include <algorithm>
#include <fmt/format.h>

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

} // namespace

bool has_scripts(const Submission& program) {
    return std::ranges::any_of(program.files, is_script);
}

BuildSpec script_spec(std::vector<SourceFile> files) {
    for (auto& file : files) {
        if (is_script(file) && file.content.starts_with("#!")) {
            file.content = decode_text(file.content);
        }
    }
    auto hash = hash_of_files(files);
    return {
        {.language = script_toolchain().language, .files = std::move(files), .entry = "run", .hash = std::move(hash)},
        &script_toolchain()};
}

std::string obstacle_to_running(const Runtime& runtime, const Submission& program, bool for_contest) {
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
    const auto& missing = runtime.toolchain(*language, for_contest).missing;
    return missing.empty() ? "" : fmt::format("{} is not installed: there is no {}", language->name, missing);
}

} // namespace judge
