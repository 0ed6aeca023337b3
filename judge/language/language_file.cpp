#include "judge/language/language_file.hpp"

#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/language/inheritance.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

using yaml::Node;

std::map<std::string, std::vector<std::string>> lists_at(const Node& node, std::string_view key) {
    std::map<std::string, std::vector<std::string>> lists;
    if (const auto* value = node.find(key)) {
        for (const auto& entry : value->entries()) {
            lists[entry.key] = entry.value.texts();
        }
    }
    return lists;
}

// Shell code has braces too, so only a whole word or a near miss counts as a mistake.
void check_placeholders(const Node& word, const Language& language) {
    std::vector<std::string> known{"sources",   "entry",   "program",  "support",  "prelude", "include", "memory_mb",
                                   "memory_kb", "heap_mb", "stack_mb", "stack_kb", "extras",  "flags",   "arguments"};
    for (const auto& [name, candidates] : language.tools) {
        known.push_back(name);
    }
    const auto parts = split(word.text(), '{');
    for (size_t i = 1; i < parts.size(); ++i) {
        const auto name = parts[i].substr(0, parts[i].find('}'));
        if (std::ranges::count(known, name) > 0) {
            continue;
        }
        const auto guess = nearest(name, known);
        const bool is_whole_word =
            name.size() + 2 == word.text().size() && std::ranges::all_of(name, is_name_character);
        if (is_whole_word || !guess.empty()) {
            word.fail(
                fmt::format("unknown placeholder {}; {}", in_quotes(name),
                            guess.empty() ? "a tool has to be listed under 'tools'" : "did you mean {" + guess + "}?"));
        }
    }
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
        shortcuts->allow_keys({"compile", "precompile", "resident", "resident_compile"});
        for (const auto& [key, where, value] : shortcuts->entries()) {
            (key == "compile"      ? recipe.quick_compile
             : key == "precompile" ? recipe.precompile
             : key == "resident"   ? recipe.resident
                                   : recipe.resident_compile) = read_command(value, language);
        }
    }
    if (const auto* check = node.find("check")) {
        recipe.check = read_command(*check, language);
    }
    if (const auto* make = node.find("make")) {
        make->allow_keys({"compilers", "compile", "output", "without"});
        recipe.make = {make->at("compilers").texts(), read_command(make->at("compile"), language),
                       make->at("output").text(), texts_at(*make, "without")};
    }
    if (recipe.quick_compile.empty() && !recipe.precompile.empty()) {
        recipe.quick_compile = recipe.compile;
    }
    return recipe;
}

void read_recipes(const Node& node, Language& language) {
    for (const auto& [name, value] : lists_at(node, "environment")) {
        // A variant's value replaces the language's: of two, the C library takes the first and a shell the last.
        const auto start = name + "=";
        std::erase_if(language.environment, [&](const std::string& variable) { return variable.starts_with(start); });
        language.environment.push_back(start + join(value, ":"));
    }
    if (node.find("processor_flags") != nullptr) {
        language.processor_flags = lists_at(node, "processor_flags")[processor_name()];
    }
    language.program = read_recipe(node, language, {});
    if (const auto* functions = node.find("functions")) {
        functions->allow_keys({"check", "prepare", "wrapper", "compile", "run", "sessions", "doctests", "shortcuts"});
        language.functions = read_recipe(*functions, language, {.prepare = language.program.prepare});
        const auto* sessions = functions->find("sessions");
        language.functions->sessions = sessions != nullptr && sessions->boolean();
        const auto* doctests = functions->find("doctests");
        language.functions->doctests = doctests != nullptr && doctests->boolean();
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

Language::CompileExtra read_compile_extra(const Node& node, const Language& language) {
    node.allow_keys({"when", "add"});
    for (const auto& word : node.at("add").one_or_more()) {
        check_placeholders(word, language);
    }
    return {source::read_patterns(node.at("when"), source::Pattern::Purpose::presence), node.at("add").texts()};
}

Language with_memory_check(Language language, const Node& node) {
    node.allow_keys({"tools", "install", "environment", "prepare", "compile", "run", "functions", "reports", "make"});
    language.variant = "memory_check";
    language.name = "The memory check for " + language.name;
    language.tools.merge(lists_at(node, "tools"));
    language.install = join(texts_at(node, "install"), "; ");
    language.functions.reset();
    language.memory_reports = read_memory_reports(node.at("reports"));
    read_recipes(node, language);
    return language;
}

// It is compiled the plain way, since a shortcut may link it so that nothing can be loaded into it.
Language with_read_marks(Language language, const Node& node) {
    node.allow_keys({"environment", "prepare"});
    language.variant = "prompts";
    language.functions.reset();
    for (const auto& [name, value] : lists_at(node, "environment")) {
        language.program.environment.push_back(name + "=" + join(value, ":"));
    }
    for (const auto& command : node.at("prepare").items()) {
        language.program.prepare.push_back(read_command(command, language));
    }
    language.program.quick_compile.clear();
    language.program.precompile.clear();
    return language;
}

LanguageTraits read_traits(const Inheritance& said) {
    LanguageTraits traits{.syntax = source::read_syntax(said.block_or_neutral("syntax")),
                          .files = read_file_rules(said.block("files")),
                          .editor = read_editor_settings(said.block("editor")),
                          .starter = read_starter(said.block("starter")),
                          .mutants = read_mutation_rules(said.block_or_neutral("mutants")),
                          .builds = read_build_signs(said.block("builds")),
                          .usage = source::read_usage_syntax(said.block_or_neutral("usage")),
                          .similarity = source::read_statement_syntax(said.block_or_neutral("similarity"))};
    for (const auto& block : said.fault_blocks()) {
        traits.faults.add(block);
    }
    return traits;
}

} // namespace

std::vector<std::string> texts_at(const Node& node, std::string_view key) {
    const auto* value = node.find(key);
    return value != nullptr ? value->texts() : std::vector<std::string>();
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

Language with_framework(Language language, const Node& node, const fs::path& file) {
    language.variant = file.parent_path().filename();
    language.name = printable_line(node.at("name").text());
    language.file = file;
    language.folder = file.parent_path();
    language.tools.merge(lists_at(node, "tools"));
    language.install = join(texts_at(node, "install"), "; ");
    for (const auto& need : node.at("needs").items()) {
        language.needs.push_back(need.texts());
    }
    language.version = read_command(node.at("version"), language);
    if (const auto* limits = node.find("compile_limits")) {
        language.compile_limits = read_compile_limits(*limits);
    }
    language.self_test.reset();
    language.functions.reset();
    language.sanitized = language.memory_checked = language.marking_reads = nullptr;
    read_recipes(node, language);
    language.program.check.clear();
    return language;
}

Language load_language(const LanguageFile& definition, const std::shared_ptr<const LanguageFiles>& built_in) {
    const auto& root = definition.root();
    const auto& file = definition.path();
    auto keys = source::split_words(
        "name extensions headers tools package_tools locate install paths environment "
        "version runtime_memory prepare compile compile_limits run out_of_memory self_test "
        "shortcuts precompiled_headers functions sanitized compile_extras memory_check prompts make "
        "processor_flags optional installation");
    keys.insert(keys.end(), trait_keys().begin(), trait_keys().end());
    root.allow_keys(keys);
    Language language{.id = definition.id(),
                      .file = file,
                      .folder = file.filename() == "language.yaml" ? file.parent_path() : fs::path(),
                      .name = printable_line(root.at("name").text()),
                      .is_optional = root.find("optional") != nullptr && root.at("optional").boolean(),
                      .extensions = definition.extensions(),
                      .headers = definition.extensions("headers"),
                      .tools = lists_at(root, "tools"),
                      .package_tools = lists_at(root, "package_tools"),
                      .locate = lists_at(root, "locate"),
                      .installation = texts_at(root, "installation"),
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
    if (const auto* extras = root.find("compile_extras")) {
        for (const auto& extra : extras->items()) {
            language.compile_extras.push_back(read_compile_extra(extra, language));
        }
    }
    if (const auto* test = root.find("self_test")) {
        test->allow_keys({"file", "source"});
        language.self_test = SourceFile{test->at("file").text(), test->at("source").text()};
    }
    language.traits = [definition, built_in,
                       once = std::make_shared<Once<LanguageTraits>>()]() -> const LanguageTraits& {
        return once->get([&] { return read_traits(Inheritance(definition, *built_in)); });
    };
    // An author hears of a fault in these at once, and not when a student's program first crashes.
    if (std::ranges::any_of(trait_keys(), [&](const std::string& key) { return root.find(key) != nullptr; })) {
        language.traits();
    }
    read_recipes(root, language);
    if (const auto* sanitized = root.find("sanitized")) {
        sanitized->allow_keys(
            {"environment", "prepare", "compile", "run", "shortcuts", "functions", "make", "processor_flags"});
        auto variant = language;
        variant.variant = "sanitized";
        variant.functions.reset();
        variant.self_test.reset();
        read_recipes(*sanitized, variant);
        language.sanitized = std::make_shared<const Language>(std::move(variant));
    }
    if (const auto* block = root.find("memory_check")) {
        language.memory_checked = std::make_shared<const Language>(with_memory_check(language, *block));
    }
    if (const auto* block = root.find("prompts")) {
        language.marking_reads = std::make_shared<const Language>(with_read_marks(language, *block));
    }
    return language;
}

} // namespace judge
