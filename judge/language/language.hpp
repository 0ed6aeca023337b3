#pragma once

#include "judge/base/diagnostic.hpp"
#include "judge/base/files.hpp"
#include "judge/base/submission.hpp"
#include "judge/base/units.hpp"
#include "judge/language/memory_reports.hpp"
#include "judge/language/traits.hpp"

#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace judge {

// Arguments that may hold {placeholders}.
using Command = std::vector<std::string>;

// A language as its YAML file defines it; docs/languages.md describes each key.
struct Language {
    // How a Makefile builds a program.
    struct Make {
        // Whichever of these names it calls, `compile` runs.
        std::vector<std::string> compilers;
        Command compile;
        // The name under which `run` finds the program.
        std::string output;
        // Arguments that `compile` does not get, from the Makefile or, in a variant, from the problem's flags.
        std::vector<std::string> without;
    };

    // How one kind of problem is built and run.
    struct Recipe {
        std::vector<Command> prepare;
        std::string wrapper;
        Command compile;
        Command run;
        // Whether its driver knows classes, variables and statements.
        bool sessions = false;
        // Whether it also runs statements in Python, and names exceptions as a session does.
        bool doctests = false;

        // Faster ways to the same result.
        Command quick_compile;
        Command precompile;
        Command resident;
        Command resident_compile;

        // For `run` alone, besides the language's own.
        std::vector<std::string> environment;
        // Holds the sources to a problem's flags, without the wrapper.
        Command check;
        std::optional<Make> make;
    };

    // What {extras} stands for, in a program where one of the patterns fits.
    struct CompileExtra {
        std::vector<source::Pattern> when;
        Command arguments;
    };

    struct CompileLimits {
        std::chrono::milliseconds time{20'000};
        size_t memory = 2 * gibibyte;
        size_t files = 256 * mebibyte;
    };

    std::string id;
    fs::path file;
    // Holds its support files; empty for a language that is a single file.
    fs::path folder;
    std::string name;
    // Most hosts do without it, so a host on which it does not work is still healthy.
    bool is_optional = false;
    std::vector<std::string> extensions;
    std::vector<std::string> headers;
    std::map<std::string, std::vector<std::string>> tools;
    std::map<std::string, std::vector<std::string>> package_tools;
    std::map<std::string, Command> locate;
    // What a tool outside the system's folders needs of its installation, besides the usual folders.
    std::vector<std::string> installation;
    std::string install;
    // Of each list of patterns, one has to match a file.
    std::vector<std::vector<std::string>> needs;
    std::vector<std::string> paths;
    std::vector<std::string> environment;
    // For this host's processor; they go before a problem's own.
    Command processor_flags;
    Command version;
    size_t runtime_memory = 0;
    CompileLimits compile_limits;
    std::vector<CompileExtra> compile_extras;
    std::vector<std::string> out_of_memory;
    std::vector<std::string> precompiled_headers;
    std::optional<SourceFile> self_test;
    Recipe program;
    std::optional<Recipe> functions;
    // The same language, built so that a fault reports its place.
    std::shared_ptr<const Language> sanitized;
    // The same, built for a memory checker and run under it. That one has the reports.
    std::shared_ptr<const Language> memory_checked;
    MemoryReports memory_reports;
    // The same, where it takes more than the usual build to mark each read of the input.
    std::shared_ptr<const Language> marking_reads;
    // The key under which such a variant is defined, or "".
    std::string variant;
    // Read on first use, since a run that goes well needs none of them. Safe from any thread.
    std::function<const LanguageTraits&()> traits = no_traits;
};

struct Framework;

// The built-in languages, then the user's, then the course's; a later one replaces an earlier one of its id.
class Languages {
public:
    explicit Languages(const fs::path& course);

    [[nodiscard]] const std::vector<Language>& all() const { return languages_; }
    [[nodiscard]] const Language* find(std::string_view id) const;
    // Throws InputError, with `where` as its place.
    [[nodiscard]] const Language& at(std::string_view id, const Location& where = {}) const;

    // The language whose source files have such names. Of several, one whose id is `preferred` comes first.
    [[nodiscard]] const Language* of_file(std::string_view name, const std::vector<std::string>& preferred = {}) const;
    // The same, or else a language whose headers have such names.
    [[nodiscard]] const Language* of_code(std::string_view name, const std::vector<std::string>& preferred = {}) const;
    [[nodiscard]] bool is_code(std::string_view name) const { return of_code(name) != nullptr; }

    // Read on first use. Safe from any thread.
    [[nodiscard]] const std::vector<Framework>& frameworks() const;

private:
    struct Frameworks;

    std::vector<Language> languages_;
    std::shared_ptr<Frameworks> frameworks_;
};

struct Problem;
// Those that the problem names, or else all, that can do its kind. Throws InputError if it names an unknown one.
std::vector<const Language*> allowed_languages(const Problem& problem, const Languages& languages);
// The ids of the same, as `of_file` takes them. It passes over an unknown one.
std::vector<std::string> preferred_languages(const Problem& problem, const Languages& languages);

// In any letter case, unless `exactly`.
bool has_extension(std::string_view name, const std::vector<std::string>& extensions, bool exactly = false);

// A placeholder that stands alone may become any number of arguments; inside a word it must have one value.
using Placeholders = std::map<std::string, std::vector<std::string>>;
std::vector<std::string> expand(const Command& command, const Placeholders& placeholders);

} // namespace judge
