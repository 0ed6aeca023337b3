#include "judge/language/code_file.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/source/outline.hpp"

#include <algorithm>

namespace judge {
namespace {

// A hyphen belongs to a word, as it does to a file's name.
void add_words(std::string_view text, source::Words& words) {
    const auto is_letter = [](char c) { return is_name_character(c) || (c & 0x80) != 0 || c == '-'; };
    for (auto start = text.begin(); (start = std::find_if(start, text.end(), is_letter)) != text.end();) {
        const auto end = std::find_if_not(start, text.end(), is_letter);
        words.emplace(start, end);
        start = end;
    }
}

source::Words outermost(const std::vector<source::Definition>& definitions) {
    source::Words names;
    const auto shallowest = std::ranges::min_element(definitions, {}, &source::Definition::depth);
    for (const auto& definition : definitions) {
        if (definition.depth == shallowest->depth) {
            names.insert(definition.name);
        }
    }
    return names;
}

} // namespace

bool CodeFile::is_named_main() const {
    return name_key(stem) == "main";
}

const source::Words& CodeFile::offered() const {
    return parts() == FileRules::Parts::named ? types : functions;
}

bool CodeFile::is_linked() const {
    return parts() == FileRules::Parts::included || parts() == FileRules::Parts::named;
}

bool CodeFile::only_defines() const {
    return !has_entry_point && !language->traits().syntax.entry_points.empty();
}

bool CodeFile::goes_with(const CodeFile& other) const {
    return language == other.language ||
           std::ranges::find_first_of(language->headers, other.language->headers) != language->headers.end();
}

bool CodeFile::uses(const CodeFile& other) const {
    // A namesake is another version of this file, unless it is imported from a folder of its own.
    const bool is_from_its_folder = parts() == FileRules::Parts::imported && folder_of(name) != folder_of(other.name) &&
                                    imports.contains(base_name(folder_of(other.name)));
    if (!goes_with(other) || (stem == other.stem && !other.is_header && !is_from_its_folder)) {
        return false;
    }
    const auto& names = parts() == FileRules::Parts::named ? words : imports;
    return names.contains(other.stem) || (!imported_paths.empty() && imported_paths.contains(to_lower(other.stem))) ||
           (other.stem == language->traits().files.package && names.contains(base_name(folder_of(other.name))));
}

CodeFile read_code_file(const std::string& name, std::string_view text, const Language& language) {
    const auto tokens = source::read_tokens(text.substr(0, mebibyte), language.traits().syntax);
    const auto outline = source::read_outline(tokens, language.traits().syntax);
    CodeFile file{.name = name,
                  .stem = std::string(stem_of(name)),
                  .language = &language,
                  .is_header = !has_extension(name, language.extensions) && has_extension(name, language.headers),
                  .hash = hash_of(text),
                  .has_entry_point = outline.has_entry_point,
                  .has_main_guard = outline.has_main_guard,
                  .reads_input = outline.reads_input,
                  .reads_only_when_started = outline.reads_only_when_started,
                  .functions = outermost(outline.functions),
                  .types = outermost(outline.types)};
    // Whatever its layout, a script without definitions can only read input as it starts.
    file.has_entry_point =
        file.has_entry_point || (!file.is_linked() && file.reads_input && file.functions.empty() && file.types.empty());
    for (const auto& token : tokens) {
        if (token.kind == source::Token::Kind::name || token.kind == source::Token::Kind::text) {
            add_words(token.content(), file.words);
        }
    }
    for (const auto& imported : outline.imports) {
        if (language.traits().files.parts == FileRules::Parts::included) {
            file.imports.insert(include_key(imported.module));
            continue;
        }
        if (imported.module.starts_with("./") || imported.module.starts_with("../")) {
            file.imported_paths.insert(to_lower(stem_of(imported.module)));
        }
        add_words(imported.module, file.imports);
        file.imports.emplace(stem_of(imported.module));
        file.imports.insert(imported.members.begin(), imported.members.end());
    }
    return file;
}

std::string include_key(std::string_view path) {
    return to_lower(path.substr(path.find_last_of("/\\") + 1));
}

bool is_set_aside(std::string_view path) {
    static const source::Words marks{"old",      "draft",    "backup",  "bak", "orig",
                                     "original", "template", "starter", "gen", "generator"};
    return marks.contains(to_lower(base_name(folder_of(path)))) ||
           std::ranges::any_of(plain_words(stem_of(path)),
                               [](const std::string& word) { return marks.contains(word); });
}

bool is_test_name(std::string_view path) {
    const auto stem = stem_of(path);
    const auto words = plain_words(stem);
    const auto is_test = [](std::string_view word) { return word == "test" || word == "tests" || word == "conftest"; };
    return stem.ends_with("Test") || is_test(to_lower(base_name(folder_of(path)))) ||
           (!words.empty() && (is_test(words.front()) || is_test(words.back())));
}

bool mentions_problem(std::string_view stem, std::string_view problem) {
    const auto words = plain_words(stem);
    const auto key = name_key(problem);
    for (size_t first = 0; first < words.size(); ++first) {
        std::string run;
        for (size_t i = first; i < words.size() && run.size() < key.size(); ++i) {
            run += words[i];
        }
        if (run == key) {
            return true;
        }
    }
    return false;
}

} // namespace judge
