#include "judge/language/framework.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/language_file.hpp"
#include "judge/problem/problem.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fnmatch.h>

namespace judge {
namespace {

bool is_named_like(std::string_view name, const std::vector<std::string>& patterns) {
    return std::ranges::any_of(
        patterns, [&](const std::string& pattern) { return fits_pattern("/" + std::string(name), "*/" + pattern); });
}

source::Words words_at(const yaml::Node& node, std::string_view key) {
    const auto words = source::split_words(join(texts_at(node, key), " "));
    return {words.begin(), words.end()};
}

SourceFile read_sample(const yaml::Node& node) {
    node.allow_keys({"file", "source"});
    return {node.at("file").text(), node.at("source").text()};
}

Framework load_framework(const yaml::Node& root, const fs::path& file, const Languages& languages) {
    root.allow_keys(source::split_words(
        "name language tools needs install environment version prepare compile compile_limits compile_tests link "
        "check run shortcuts libraries start_up signs test_signs weight_signs ignored bundled known_modules missing "
        "plain_words links_both self_test"));
    const auto is_set = [&](const char* key) { return root.find(key) != nullptr && root.at(key).boolean(); };
    const auto& language = root.at("language");
    Framework framework{.id = file.parent_path().filename(),
                        .variant = with_framework(languages.at(language.text(), language.where()), root, file),
                        .links_both = is_set("links_both"),
                        .takes_libraries = is_set("libraries"),
                        .signs = texts_at(root, "signs"),
                        .test_signs = texts_at(root, "test_signs"),
                        .weight_signs = texts_at(root, "weight_signs"),
                        .ignored = texts_at(root, "ignored"),
                        .bundled = texts_at(root, "bundled"),
                        .known_modules = words_at(root, "known_modules"),
                        .plain_words = words_at(root, "plain_words"),
                        .sample_solution = read_sample(root.at("self_test").at("solution")),
                        .sample_suite = read_sample(root.at("self_test").at("suite"))};
    for (const auto& [key, step] : {std::pair{"compile_tests", &framework.compile_tests},
                                    {"link", &framework.link},
                                    {"check", &framework.check}}) {
        if (const auto* command = root.find(key)) {
            step->emplace(framework.variant.program).compile = read_command(*command, framework.variant);
        }
    }
    if (const auto* start_up = root.find("start_up")) {
        framework.start_up = start_up->duration();
    }
    if (const auto* missing = root.find("missing")) {
        std::ranges::transform(missing->items(), std::back_inserter(framework.missing), read_surroundings);
    }
    return framework;
}

} // namespace

bool fits_pattern(std::string_view text, std::string_view pattern) {
    const auto escaped = replace_all(replace_all(pattern, "\\", "\\\\"), "[", "\\[");
    return fnmatch(escaped.c_str(), std::string(text).c_str(), 0) == 0;
}

bool contains_any(std::string_view text, const std::vector<std::string>& parts) {
    return std::ranges::any_of(parts, [&](const std::string& part) { return contains(text, part); });
}

bool Framework::is_code(std::string_view name) const {
    return is_source(name) || has_extension(name, variant.headers);
}

bool Framework::is_bundled(std::string_view name) const {
    return is_named_like(name, bundled);
}

bool Framework::ignores(std::string_view name) const {
    return is_bundled(name) || is_named_like(name, ignored);
}

std::vector<Framework> load_frameworks(const Languages& languages) {
    std::map<fs::path, std::pair<fs::path, bool>> files;
    for (const bool is_built_in : {true, false}) {
        const auto folder = is_built_in ? data_folder("languages") : config_folder();
        for (const auto& file : match_paths(folder, "frameworks/*/framework.yaml")) {
            files[file.parent_path().filename()] = {file, is_built_in};
        }
    }
    std::vector<Framework> frameworks;
    frameworks.reserve(files.size());
    for (const auto& [id, found] : files) {
        const auto& [file, is_built_in] = found;
        const auto root = yaml::load(file);
        // A language that is taken out of the installation takes its frameworks with it.
        if (!is_built_in || languages.find(root.at("language").text()) != nullptr) {
            frameworks.push_back(load_framework(root, file, languages));
        }
    }
    return frameworks;
}

const Framework* framework_for(const std::vector<SourceFile>& files, const Languages& languages) {
    for (const auto& framework : languages.frameworks()) {
        if (std::ranges::any_of(files, [&](const SourceFile& file) {
                return framework.is_code(file.name) && contains_any(decode_text(file.content), framework.signs);
            })) {
            return &framework;
        }
    }
    return nullptr;
}

const Framework* framework_of(const Problem& problem, const Languages& languages) {
    const auto* kind = std::get_if<SuiteKind>(&problem.kind);
    if (kind == nullptr) {
        return nullptr;
    }
    const auto& frameworks = languages.frameworks();
    std::vector<std::string> ids(frameworks.size());
    std::ranges::transform(frameworks, ids.begin(), &Framework::id);
    if (!kind->framework.empty()) {
        const auto named = std::ranges::find(frameworks, kind->framework, &Framework::id);
        if (named == frameworks.end()) {
            throw InputError(kind->where, fmt::format("unknown framework {}; the frameworks are {}",
                                                      in_quotes(kind->framework), join(ids, ", ")));
        }
        return &*named;
    }
    std::vector<SourceFile> listed;
    std::ranges::copy_if(kind->files, std::back_inserter(listed),
                         [&](const SourceFile& file) { return kind->is_listed(file.name); });
    const auto* told = framework_for(listed, languages);
    told = told != nullptr ? told : framework_for(kind->files, languages);
    if (told == nullptr) {
        throw InputError(kind->where, "these files do not tell their framework; add 'framework', which is one of " +
                                          join(ids, ", "));
    }
    return told;
}

} // namespace judge
