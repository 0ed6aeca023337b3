#include "judge/language/suite_layout.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/language/code_file.hpp"
#include "judge/language/given_files.hpp"
#include "judge/problem/kinds/suite_files.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/source/outline.hpp"

#include <algorithm>

namespace judge {
namespace {

std::vector<std::string> reference_file_names(const Problem& problem, const Framework& framework) {
    const auto reference = full_path(problem.reference.path);
    std::vector<std::string> names;
    for (const auto& entry : problem.files->entries()) {
        const auto name = full_path(entry.path).lexically_relative(reference).string();
        if (entry.type == fs::file_type::regular && name != "." && !name.starts_with("../") &&
            framework.is_code(name) && !framework.ignores(name)) {
            names.push_back(name);
        }
    }
    if (names.empty()) {
        // One that the problem does not name may be in any language.
        names.push_back(problem.has_default_reference ? problem.id + framework.variant.extensions.front()
                                                      : reference.filename().string());
    }
    return names;
}

std::vector<std::string> names_of_files(const std::vector<SourceFile>& files) {
    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(), &SourceFile::name);
    return names;
}

bool is_package_file(std::string_view name, const Framework& framework) {
    return stem_of(name) == framework.variant.traits().files.package;
}

// A copy of the solution beside the tests would pass them for every student.
std::vector<SourceFile> suite_files(const SuiteKind& kind, const std::vector<std::string>& not_the_suites,
                                    const Framework& framework) {
    std::vector<SourceFile> candidates;
    std::vector<SourceFile> listed;
    for (const auto& [name, content] : kind.files) {
        const bool is_code = framework.is_code(name);
        const bool is_namesake = std::ranges::count(not_the_suites, base_name(name), base_name) > 0;
        const bool is_test = is_test_name(base_name(name)) || is_package_file(name, framework);
        if (!framework.is_bundled(name) && (!is_code || !is_namesake || is_test)) {
            (kind.is_listed(name) || !is_code ? listed : candidates)
                .push_back({name, is_code ? decode_text(content) : content});
        }
    }
    return with_helpers(std::move(listed), candidates, framework);
}

} // namespace

std::vector<SourceFile> with_helpers(std::vector<SourceFile> taken, const std::vector<SourceFile>& files,
                                     const Framework& framework) {
    for (size_t i = 0; i < taken.size(); ++i) {
        if (!framework.is_code(taken[i].name)) {
            continue;
        }
        const auto user = read_code_file(taken[i].name, taken[i].content, framework.variant);
        for (const auto& file : files) {
            const auto folder = folder_of(file.name);
            const bool is_above = folder.empty() || user.name.starts_with(std::string(folder) + "/");
            const bool is_needed =
                is_read_unasked(file.name)
                    ? is_above || (is_package_file(file.name, framework) && user.words.contains(base_name(folder)))
                    : framework.is_code(file.name) && user.words.contains(stem_of(file.name));
            if (is_needed && std::ranges::count(taken, file.name, &SourceFile::name) == 0) {
                taken.push_back(file);
            }
        }
    }
    std::ranges::sort(taken, {}, &SourceFile::name);
    return taken;
}

std::string name_asked_by(const std::vector<SourceFile>& suite, std::string_view file, const Framework& framework) {
    const auto& traits = framework.variant.traits();
    const bool by_module = traits.files.parts == FileRules::Parts::imported;
    std::set<std::string> unknown;
    for (const auto& [name, content] : suite) {
        if (!framework.is_code(name) || traits.files.parts == FileRules::Parts::named) {
            continue;
        }
        for (const auto& imported :
             source::read_outline(source::read_tokens(content, traits.syntax), traits.syntax).imports) {
            const auto& module = imported.module;
            const auto first = module.substr(0, module.find_first_of("./"));
            const bool is_the_suites = std::ranges::any_of(suite, [&](const SourceFile& other) {
                return stem_of(other.name) == (by_module ? first : stem_of(module)) ||
                       other.name.starts_with(first + "/");
            });
            if (is_the_suites || framework.known_modules.contains(first) || (by_module && first.empty())) {
                continue;
            }
            if (by_module) {
                unknown.insert(replace_all(module, ".", "/") + extension_of(file));
            } else if (framework.is_code(module) && framework.is_source(module) == framework.is_source(file) &&
                       !framework.is_bundled(module) && !traits.files.standard_headers.contains(module)) {
                unknown.emplace(base_name(module));
            }
        }
    }
    return unknown.size() == 1 && is_usable_name(*unknown.begin()) ? *unknown.begin() : "";
}

std::shared_ptr<const SuiteLayout> suite_layout(const Problem& problem, const Languages& languages) {
    const auto* framework = framework_of(problem, languages);
    if (framework == nullptr) {
        return nullptr;
    }
    const auto& kind = std::get<SuiteKind>(problem.kind);
    if (!kind.libraries.empty() && !framework->takes_libraries) {
        throw InputError(kind.libraries_at, "'libraries' is for a class path, and " + framework->variant.name +
                                                " has none; put helpers beside the suite");
    }
    const auto& language = languages.at(framework->variant.id);
    const auto provided = files_for_language(problem.provided, language, languages);
    const auto starter = names_of_files(files_for_language(problem.starter, language, languages));
    const bool is_copy = !kind.solution_files.empty();
    auto solution = is_copy ? kind.solution_files : reference_file_names(problem, *framework);
    auto not_the_suites = names_of_files(provided);
    not_the_suites.insert(not_the_suites.end(), starter.begin(), starter.end());
    not_the_suites.insert(not_the_suites.end(), solution.begin(), solution.end());

    SuiteLayout layout{framework, suite_files(kind, not_the_suites, *framework)};
    auto code = layout.files;
    code.insert(code.end(), provided.begin(), provided.end());
    source::Words imports;
    for (const auto& [name, content] : code) {
        if (framework->is_code(name)) {
            auto file = read_code_file(name, decode_text(content), language);
            layout.words.merge(file.words);
            imports.merge(file.imports);
        }
    }
    // A reference of one file is often named after its problem, or just "solution".
    if (!is_copy && solution.size() == 1 && !imports.contains(stem_of(solution[0])) &&
        !imports.contains(include_key(solution[0]))) {
        const auto asked = name_asked_by(code, solution[0], *framework);
        const auto begun = std::ranges::find_if(starter, [&](const std::string& name) {
            return extension_of(name) == extension_of(solution[0]) && layout.words.contains(stem_of(name));
        });
        solution[0] = !asked.empty() ? asked : begun != starter.end() ? std::string(base_name(*begun)) : solution[0];
    }
    std::ranges::copy_if(solution, std::back_inserter(layout.solution_files), [&](const std::string& name) {
        const auto is_namesake = [&](const SourceFile& file) { return base_name(file.name) == base_name(name); };
        return is_package_file(name, *framework)
                   ? layout.words.contains(base_name(folder_of(name)))
                   : layout.words.contains(stem_of(name)) && std::ranges::none_of(code, is_namesake);
    });
    return std::make_shared<const SuiteLayout>(std::move(layout));
}

} // namespace judge
