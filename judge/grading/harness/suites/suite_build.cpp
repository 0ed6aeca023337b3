#include "judge/grading/harness/suites/suite_build.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/code_file.hpp"
#include "judge/language/data_files.hpp"
#include "judge/language/own_includes.hpp"
#include "judge/runtime/builder.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr auto list_of_suite = "judge_suite.txt";
constexpr auto visible_folder = "judge_visible";

// A file and all that it includes, which is all that its object depends on.
std::vector<SourceFile> with_includes(const SourceFile& first, const std::vector<SourceFile>& others,
                                      const Language& language) {
    std::vector<SourceFile> reached{first};
    for (size_t i = 0; i < reached.size(); ++i) {
        const auto included = read_code_file(reached[i].name, reached[i].content, language).imports;
        for (const auto& other : others) {
            if (included.contains(include_key(other.name)) &&
                std::ranges::count(reached, other.name, &SourceFile::name) == 0) {
                reached.push_back(other);
            }
        }
    }
    return reached;
}

SourceFile object_of(const std::string& source, const Program& program) {
    return {source + ".o", read_file(program.folder.path() / (source + ".o"))};
}

// A suite may have been started in the problem's folder or in its own, so its data is there for both.
std::vector<DataFile> files_to_run_in(const std::vector<SourceFile>& suite, const Sources& solution,
                                      const Framework& framework) {
    const bool runs_text = framework.variant.traits().files.parts == FileRules::Parts::imported;
    std::vector<DataFile> placed;
    const auto place = [&](const std::string& name, const Bytes& content) {
        if (std::ranges::none_of(placed, [&](const DataFile& file) { return paths_clash(file.name, name); })) {
            placed.push_back({name, content});
        }
    };
    std::set<std::string> homes;
    for (const auto& [name, content] : suite) {
        if (runs_text || !framework.is_code(name)) {
            place(name, Bytes(content));
        }
        if (framework.is_code(name)) {
            homes.insert(std::string(folder_of(name)) + "/");
        }
    }
    for (const auto& [name, content] : std::vector(placed)) {
        for (const auto& home : homes) {
            if (name.starts_with(home) && !framework.is_code(name) && !framework.ignores(name)) {
                place(name.substr(home.size()), content);
            }
        }
    }
    for (const auto& [name, content] : solution.data) {
        if (!framework.is_code(name) && !framework.ignores(name)) {
            place(name, content);
        }
    }
    return placed;
}

} // namespace

BuildSpec in_framework(Runtime& runtime, BuildSpec plain, const Framework& framework) {
    if (plain.sources.language->id != framework.variant.id) {
        throw Rejection(
            fmt::format("{} cannot be tested with {}.", plain.sources.language->name, framework.variant.name));
    }
    return in_variant(runtime, std::move(plain), framework.variant);
}

SuiteBuild::SuiteBuild(Runtime& runtime, const Framework& framework, const BuildSpec& solution,
                       const std::vector<SourceFile>& libraries, bool reuse)
    : runtime_(runtime), framework_(framework), solution_(solution), libraries_(libraries), reuse_(reuse),
      alone_(build(runtime, solution, reuse)) {}

Program SuiteBuild::run_step(const Language::Recipe& step, Sources sources, bool reuse) const {
    sources.language = solution_.sources.language;
    sources.entry = sources.compiled.empty() ? "" : sources.compiled.front();
    sources.hash = hash_of(hash_of_files(sources.files), join(sources.compiled, "\n"));
    return build(
        runtime_,
        {.sources = std::move(sources), .toolchain = solution_.toolchain, .flags = solution_.flags, .step = &step},
        reuse);
}

Sources SuiteBuild::for_compiling_together(const std::vector<SourceFile>& suite) const {
    Sources sources{.compiled = solution_.sources.compiled};
    std::ranges::copy_if(solution_.sources.files, std::back_inserter(sources.files),
                         [&](const SourceFile& file) { return framework_.is_code(file.name); });
    std::string names;
    for (const auto& file : suite) {
        if (framework_.is_code(file.name)) {
            sources.files.push_back(file);
            names += file.name + "\n";
        }
    }
    sources.files.push_back({list_of_suite, names});
    for (size_t i = 0; i < libraries_.size(); ++i) {
        sources.files.push_back({fmt::format("judge_libraries/{:04}.jar", i), libraries_[i].content});
    }
    return sources;
}

// Each file of tests is compiled with only what it includes. So a class that shares a header shares the objects too.
Sources SuiteBuild::for_linking(const std::vector<SourceFile>& suite) const {
    const auto& own = solution_.sources;
    auto all = suite;
    all.insert(all.end(), own.files.begin(), own.files.end());
    std::vector<Sources> units;
    std::set<std::string> included;
    for (const auto& file : suite) {
        if (framework_.is_source(file.name)) {
            auto& unit = units.emplace_back(own.language, with_includes(file, all, *own.language));
            unit.compiled = {file.name};
            respell_includes(unit);
            std::for_each(unit.files.begin() + 1, unit.files.end(),
                          [&](const auto& part) { included.insert(part.name); });
        }
    }
    Sources linked;
    for (const auto& unit : units) {
        const bool is_the_problems = std::ranges::all_of(unit.files, [&](const SourceFile& file) {
            return own.is_provided(file.name) || std::ranges::count(suite, file.name, &SourceFile::name) > 0;
        });
        if (const auto& name = unit.compiled.front(); !included.contains(name)) {
            linked.files.push_back(
                object_of(name, run_step(*framework_.compile_tests, unit, reuse_ || is_the_problems)));
        }
    }
    for (const auto& name : own.compiled) {
        if (framework_.is_source(name) && !included.contains(name)) {
            linked.files.push_back(object_of(name, alone_));
        }
    }
    std::ranges::transform(linked.files, std::back_inserter(linked.compiled), &SourceFile::name);
    return linked;
}

Program SuiteBuild::with(const std::vector<SourceFile>& suite) const {
    auto program =
        !framework_.link
            ? alone_
            : run_step(*framework_.link, framework_.compile_tests ? for_linking(suite) : for_compiling_together(suite),
                       reuse_);
    program.data = files_to_run_in(suite, solution_.sources, framework_);
    return program;
}

std::optional<Program> SuiteBuild::with_both(const std::vector<SourceFile>& visible,
                                             const std::vector<SourceFile>& whole) const {
    if (!framework_.links_both) {
        return std::nullopt;
    }
    auto sources = for_compiling_together(whole);
    for (auto& [name, content] : for_compiling_together(visible).files) {
        sources.files.push_back({fmt::format("{}/{}", visible_folder, name), std::move(content)});
    }
    try {
        auto hidden = run_step(*framework_.link, std::move(sources), reuse_);
        hidden.data = files_to_run_in(whole, solution_.sources, framework_);
        auto copying = *framework_.link;
        copying.compile.clear();
        auto program = run_step(copying, {.files = files_below(hidden.folder.path() / visible_folder)}, reuse_);
        program.recipe = hidden.recipe;
        program.data = files_to_run_in(visible, solution_.sources, framework_);
        program.with_hidden_tests = std::make_shared<const Program>(std::move(hidden));
        return program;
    } catch (const Rejection&) {
        return std::nullopt;
    }
}

void SuiteBuild::check_alone() const {
    if (framework_.check) {
        std::ignore = run_step(*framework_.check, for_compiling_together({}), reuse_);
    }
}

} // namespace judge
