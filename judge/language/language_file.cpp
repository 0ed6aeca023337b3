#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/yaml.hpp"
#include "judge/language/language.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace judge {
namespace {

using yaml::Node;

std::vector<std::string> texts_at(const Node& node, std::string_view key) {
    const auto* value = node.find(key);
    return value != nullptr ? value->texts() : std::vector<std::string>();
}

std::map<std::string, std::vector<std::string>> lists_at(const Node& node, std::string_view key) {
    std::map<std::string, std::vector<std::string>> lists;
    if (const auto* value = node.find(key)) {
        for (const auto& entry : value->entries()) {
            lists[entry.key] = entry.value.texts();
        }
    }
    return lists;
}

std::vector<std::string> extensions_at(const Node& node, std::string_view key) {
    auto extensions = texts_at(node, key);
    for (auto& extension : extensions) {
        extension.insert(0, extension.starts_with('.') ? "" : ".");
    }
    return extensions;
}

// Shell code has braces too, so only a whole word or a near miss counts as a mistake.
void check_placeholders(const Node& word, const Language& language) {
    std::vector<std::string> known{"sources",   "entry",     "program", "support",  "prelude", "include",
                                   "memory_mb", "memory_kb", "heap_mb", "stack_mb", "stack_kb"};
    for (const auto& [name, candidates] : language.tools) {
        known.push_back(name);
    }
    const auto parts = split(word.text(), '{');
    for (size_t i = 1; i < parts.size(); ++i) {
        const auto name = parts[i].substr(0, parts[i].find('}'));
        const auto guess = nearest(name, known);
        const bool is_whole_word =
            name.size() + 2 == word.text().size() && std::ranges::all_of(name, is_name_character);
        if (std::ranges::count(known, name) == 0 && (is_whole_word || !guess.empty())) {
            word.fail(
                fmt::format("unknown placeholder {}; {}", in_quotes(name),
                            guess.empty() ? "a tool has to be listed under 'tools'" : "did you mean {" + guess + "}?"));
        }
    }
}

Command read_command(const Node& node, const Language& language) {
    if (!node.is_list() || node.items().empty()) {
        node.fail("a command is a list of words, such as ['{tool}', '{sources}']; there is no shell");
    }
    for (const auto& word : node.items()) {
        check_placeholders(word, language);
    }
    auto command = node.texts();
    if (!command.front().starts_with('{') && !contains(command.front(), "/")) {
        node.fail("a command begins with a path or a {tool}; list " + in_quotes(command.front()) + " under 'tools'");
    }
    return command;
}

Language::Recipe read_recipe(const Node& node, const Language& language, Language::Recipe recipe) {
    if (const auto* prepare = node.find("prepare")) {
        for (const auto& command : prepare->items()) {
            recipe.prepare.push_back(read_command(command, language));
        }
    }
    if (const auto* wrapper = node.find("wrapper")) {
        recipe.wrapper = read_file(language.file.parent_path() / wrapper->text());
    }
    if (const auto* compile = node.find("compile")) {
        recipe.compile = read_command(*compile, language);
    }
    recipe.run = read_command(node.at("run"), language);
    if (const auto* shortcuts = node.find("shortcuts")) {
        shortcuts->allow_keys({"compile", "precompile", "resident"});
        for (const auto& [key, where, value] : shortcuts->entries()) {
            (key == "compile"      ? recipe.quick_compile
             : key == "precompile" ? recipe.precompile
                                   : recipe.resident) = read_command(value, language);
        }
    }
    if (recipe.quick_compile.empty() && !recipe.precompile.empty()) {
        recipe.quick_compile = recipe.compile;
    }
    return recipe;
}

void read_recipes(const Node& node, Language& language) {
    for (const auto& [name, value] : lists_at(node, "environment")) {
        language.environment.push_back(name + "=" + join(value, ":"));
    }
    language.program = read_recipe(node, language, {});
    if (const auto* functions = node.find("functions")) {
        functions->allow_keys({"prepare", "wrapper", "compile", "run", "shortcuts"});
        language.functions = read_recipe(*functions, language, {.prepare = language.program.prepare});
    }
}

Language::CompileLimits read_compile_limits(const Node& node) {
    node.allow_keys({"time", "memory", "files"});
    Language::CompileLimits limits;
    if (const auto* time = node.find("time")) {
        limits.time = time->duration();
    }
    if (const auto* memory = node.find("memory")) {
        limits.memory = memory->size_in_bytes();
    }
    if (const auto* files = node.find("files")) {
        limits.files = files->size_in_bytes();
    }
    return limits;
}

} // namespace

Language load_language(const fs::path& file, const std::string& id) {
    const auto root = yaml::load(file);
    root.allow_keys({"name",
                     "extensions",
                     "headers",
                     "tools",
                     "package_tools",
                     "locate",
                     "install",
                     "paths",
                     "environment",
                     "version",
                     "runtime_memory",
                     "prepare",
                     "compile",
                     "compile_limits",
                     "run",
                     "out_of_memory",
                     "self_test",
                     "shortcuts",
                     "precompiled_headers",
                     "functions",
                     "sanitized"});
    Language language{.id = id,
                      .file = file,
                      .folder = file.filename() == "language.yaml" ? file.parent_path() : fs::path(),
                      .name = printable_line(root.at("name").text()),
                      .extensions = extensions_at(root, "extensions"),
                      .headers = extensions_at(root, "headers"),
                      .tools = lists_at(root, "tools"),
                      .package_tools = lists_at(root, "package_tools"),
                      .locate = lists_at(root, "locate"),
                      .install = join(texts_at(root, "install"), "; "),
                      .paths = texts_at(root, "paths"),
                      .out_of_memory = texts_at(root, "out_of_memory"),
                      .precompiled_headers = texts_at(root, "precompiled_headers")};
    if (language.extensions.empty()) {
        root.at("extensions").fail("a language needs at least one extension");
    }
    if (const auto* version = root.find("version")) {
        language.version = read_command(*version, language);
    }
    if (const auto* memory = root.find("runtime_memory")) {
        language.runtime_memory = memory->size_in_bytes();
    }
    if (const auto* limits = root.find("compile_limits")) {
        language.compile_limits = read_compile_limits(*limits);
    }
    if (const auto* test = root.find("self_test")) {
        test->allow_keys({"file", "source"});
        language.self_test = SourceFile{test->at("file").text(), test->at("source").text()};
    }
    read_recipes(root, language);
    if (const auto* sanitized = root.find("sanitized")) {
        sanitized->allow_keys({"environment", "prepare", "compile", "run", "shortcuts", "functions"});
        auto variant = language;
        variant.functions.reset();
        variant.self_test.reset();
        read_recipes(*sanitized, variant);
        language.sanitized = std::make_shared<const Language>(std::move(variant));
    }
    return language;
}

} // namespace judge
