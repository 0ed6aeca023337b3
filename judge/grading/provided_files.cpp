#include "judge/grading/provided_files.hpp"

#include "judge/base/hash.hpp"
#include "judge/language/code_file.hpp"
#include "judge/language/given_files.hpp"

#include <algorithm>

namespace judge {

const std::vector<SourceFile>& provided_files(const Problem& problem, const Language& language) {
    return for_language(problem.provided, language);
}

BuildSpec solution_spec(Sources sources, const Runtime& runtime, const Problem& problem) {
    const auto& language = *sources.language;
    return {.sources = std::move(sources),
            .toolchain = &runtime.toolchain(language, problem.is_from_contest),
            .flags = for_language(problem.build.flags, language),
            .make = problem.build.make};
}

Sources with_included_files(Sources sources, const Problem& problem, const Languages& languages) {
    const auto& provided = provided_files(problem, *sources.language);
    if (provided.empty() || !problem.is_from_contest) {
        return sources;
    }
    Submission whole{provided, sources.language->id};
    std::ranges::copy_if(sources.files, std::back_inserter(whole.files), [&](const SourceFile& file) {
        const bool is_unused_test = std::ranges::count(sources.left_out, file.name) > 0 && is_test_name(file.name);
        return std::ranges::find(provided, file.name, &SourceFile::name) == provided.end() && !is_unused_test;
    });
    auto combined = read_sources(whole, languages, fs::path(sources.entry).stem().native());
    combined.data = sources.data;
    // A provided driver has to win from a submission's own main file.
    for (const auto& file : provided) {
        const auto stem = to_lower(fs::path(file.name).stem().native());
        if ((stem == "main" || stem == sources.language->traits().files.main) &&
            std::ranges::count(combined.compiled, file.name) > 0) {
            combined.entry = file.name;
            combined.hash = hash_of(combined.hash, file.name);
        }
    }
    if (combined.entry == sources.entry) {
        combined.rivals = sources.rivals;
    }
    return combined;
}

} // namespace judge
