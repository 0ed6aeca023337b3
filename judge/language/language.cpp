#include "judge/language/language.hpp"

#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/once.hpp"
#include "judge/base/text.hpp"
#include "judge/language/framework.hpp"
#include "judge/language/language_file.hpp"
#include "judge/problem/problem.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {

namespace {

LanguageFiles language_files_in(const fs::path& folder, bool is_built_in = false) {
    LanguageFiles files;
    std::error_code unreachable;
    if (!fs::is_directory(folder, unreachable)) {
        return files;
    }
    for (const auto& entry : list_folder(folder)) {
        const bool is_folder = fs::exists(entry / "language.yaml");
        if (!is_clutter(entry.filename()) && (is_folder || has_extension(entry.native(), {".yaml", ".yml"}))) {
            files.emplace_back(to_lower((is_folder ? entry.filename() : entry.stem()).native()),
                               is_folder ? entry / "language.yaml" : entry, is_built_in);
        }
    }
    return files;
}

} // namespace

struct Languages::Frameworks : Once<std::vector<Framework>> {};

Languages::Languages(const fs::path& course) : frameworks_(std::make_shared<Frameworks>()) {
    const auto built_in = std::make_shared<const LanguageFiles>(language_files_in(data_folder("languages"), true));
    for (const auto& files :
         {*built_in, language_files_in(config_folder() / "languages"), language_files_in(course / "languages")}) {
        for (const auto& file : files) {
            std::erase_if(languages_, [&](const Language& earlier) { return earlier.id == file.id(); });
            languages_.push_back(load_language(file, built_in));
        }
    }
    if (languages_.empty()) {
        throw std::runtime_error("the installation has no languages in " + data_folder("languages").string());
    }
}

const std::vector<Framework>& Languages::frameworks() const {
    return frameworks_->get([&] { return load_frameworks(*this); });
}

const Language* Languages::find(std::string_view id) const {
    const auto found = std::ranges::find_if(languages_, [wanted = to_lower(id)](const Language& language) {
        return language.id == wanted || to_lower(language.name) == wanted;
    });
    return found == languages_.end() ? nullptr : &*found;
}

const Language& Languages::at(std::string_view id, const Location& where) const {
    if (const auto* language = find(id)) {
        return *language;
    }
    std::vector<std::string> ids;
    ids.reserve(languages_.size());
    for (const auto& language : languages_) {
        ids.push_back(language.id);
    }
    throw InputError(where, fmt::format("unknown language {}; the languages are {}", in_quotes(id), join(ids, ", ")));
}

const Language* Languages::of_file(std::string_view name, const std::vector<std::string>& preferred) const {
    // ".C" is C++ and ".c" is C, but ".PY" is still Python. A course's own language comes before a built-in one.
    for (const bool exactly : {true, false}) {
        const Language* found = nullptr;
        for (size_t i = languages_.size(); i-- > 0;) {
            if (!has_extension(name, languages_[i].extensions, exactly)) {
                continue;
            }
            if (std::ranges::count(preferred, languages_[i].id) > 0) {
                return &languages_[i];
            }
            found = found != nullptr ? found : &languages_[i];
        }
        if (found != nullptr) {
            return found;
        }
    }
    return nullptr;
}

const Language* Languages::of_code(std::string_view name, const std::vector<std::string>& preferred) const {
    const auto* found = of_file(name, preferred);
    for (size_t i = languages_.size(); found == nullptr && i-- > 0;) {
        found = has_extension(name, languages_[i].headers) ? &languages_[i] : nullptr;
    }
    return found;
}

namespace {

// A wrapper spells out every name, so one that is a keyword, such as `delete`, would let no submission compile.
const Function* named_by_keyword(const Language& language, const Problem& problem) {
    const auto& functions = problem.asked_functions();
    const auto found = std::ranges::find_if(functions, [&](const Function& function) {
        return function.in_sessions && language.functions && !language.functions->wrapper.empty() &&
               language.traits().syntax.keywords.contains(function.name);
    });
    return found == functions.end() ? nullptr : &*found;
}

bool can_define(const Language& language, const Problem& problem) {
    const auto& functions = problem.asked_functions();
    return functions.empty() || (language.functions && (language.functions->sessions || !functions[0].in_sessions) &&
                                 named_by_keyword(language, problem) == nullptr);
}

} // namespace

std::vector<const Language*> allowed_languages(const Problem& problem, const Languages& languages) {
    std::vector<const Language*> allowed;
    for (const auto& id : problem.languages) {
        // A package may also allow languages that this judge does not have.
        if (!problem.is_from_contest || languages.find(id) != nullptr) {
            allowed.push_back(&languages.at(id, problem.languages_at));
        }
    }
    if (const auto* framework = framework_of(problem, languages)) {
        const auto* own = &languages.at(framework->variant.id);
        if (!allowed.empty() && std::ranges::count(allowed, own) == 0) {
            throw InputError(problem.languages_at, fmt::format("a suite for {} tests {}; leave this key out",
                                                               framework->variant.name, own->name));
        }
        return {own};
    }
    for (const auto* language : allowed) {
        if (const auto* function = named_by_keyword(*language, problem)) {
            throw InputError(problem.languages_at, fmt::format("'{}' is a keyword of {}; rename it, or leave out {}",
                                                               function->name, language->name, language->id));
        }
    }
    for (size_t i = 0; problem.languages.empty() && i < languages.all().size(); ++i) {
        allowed.push_back(&languages.all()[i]);
    }
    std::erase_if(allowed, [&](const Language* language) { return !can_define(*language, problem); });
    if (allowed.empty()) {
        throw InputError(problem.languages_at, problem.is_from_contest
                                                   ? "the judge has none of these languages"
                                                   : "none of these languages can be used for functions");
    }
    return allowed;
}

std::vector<std::string> preferred_languages(const Problem& problem, const Languages& languages) {
    if (const auto* framework = framework_of(problem, languages)) {
        return {framework->variant.id};
    }
    std::vector<std::string> ids;
    for (const auto& language : languages.all()) {
        const auto names_it = [&](const std::string& id) { return languages.find(id) == &language; };
        if ((problem.languages.empty() || std::ranges::any_of(problem.languages, names_it)) &&
            can_define(language, problem)) {
            ids.push_back(language.id);
        }
    }
    return ids;
}

bool has_extension(std::string_view name, const std::vector<std::string>& extensions, bool exactly) {
    return std::ranges::any_of(extensions, [&](const std::string& extension) {
        return exactly ? name.ends_with(extension) : to_lower(name).ends_with(to_lower(extension));
    });
}

std::vector<std::string> expand(const Command& command, const Placeholders& placeholders) {
    std::vector<std::string> arguments;
    for (const std::string_view word : command) {
        const bool stands_alone = word.starts_with('{') && word.ends_with('}');
        const auto whole =
            stands_alone ? placeholders.find(std::string(word.substr(1, word.size() - 2))) : placeholders.end();
        if (whole != placeholders.end()) {
            arguments.insert(arguments.end(), whole->second.begin(), whole->second.end());
            continue;
        }
        // One pass, so that braces in a student's file name are never read as a placeholder.
        auto& argument = arguments.emplace_back();
        for (size_t at = 0; at < word.size(); ++at) {
            const size_t close = word[at] == '{' ? word.find('}', at) : std::string_view::npos;
            const auto found = close == std::string_view::npos
                                   ? placeholders.end()
                                   : placeholders.find(std::string(word.substr(at + 1, close - at - 1)));
            if (found == placeholders.end()) {
                argument += word[at];
            } else {
                argument += join(found->second, " ");
                at = close;
            }
        }
    }
    return arguments;
}

} // namespace judge
