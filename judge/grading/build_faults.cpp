#include "judge/grading/build_faults.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/explain/notes.hpp"
#include "judge/grading/provided_files.hpp"
#include "judge/language/given_files.hpp"
#include "judge/runtime/builder.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

bool takes_flags(const Language& language) {
    return std::ranges::count(language.program.compile, "{flags}") > 0;
}

bool mentions_any(std::string_view log, const std::vector<std::string>& signs) {
    return std::ranges::any_of(signs, [&](const std::string& sign) { return contains(log, sign); });
}

// Compiles what the problem brings to a build in one language, without a student's part.
class BuildTrials {
public:
    BuildTrials(Harness& harness, const Language& language)
        : harness_(harness), problem_(harness.problem()), language_(language), signs_(language.traits().builds),
          provided_(files_for_language(problem_.provided, language, harness.runtime().languages())) {}

    void run() {
        const bool has_flags = takes_flags(language_) && !for_language(problem_.build.flags, language_).empty();
        if ((!has_flags && provided_.empty()) || reference_builds()) {
            return;
        }
        if (has_flags && !signs_.empty_program.empty()) {
            try_flags();
        }
        try_provided_sources();
        try_provided_headers();
    }

private:
    // The compiler's messages, if it refuses.
    std::optional<std::string> refusal(const BuildSpec& spec) {
        try {
            build(harness_.runtime(), spec);
            return std::nullopt;
        } catch (const Rejection& rejection) {
            return rejection.details();
        }
    }

    void blame_provided_file(const std::string& log, const Sources& sources) const {
        const auto notes = compiler_notes(log, sources);
        if (!notes.empty() && sources.is_provided(notes.front().file)) {
            throw ProblemFault(
                problem_.build.provided_at,
                fmt::format("the provided file {} has an error on line {}", notes.front().file, notes.front().line),
                plain_section(log));
        }
    }

    // That is proof enough that a solution can.
    bool reference_builds() {
        const BuildSpec* spec = nullptr;
        try {
            spec = harness_.has_reference() ? &harness_.programs().spec(problem_.reference) : nullptr;
        } catch (const ProblemFault&) {
            return false;
        }
        if (spec == nullptr || spec->sources.language->id != language_.id) {
            return false;
        }
        const auto log = refusal(*spec);
        if (!log) {
            return true;
        }
        // Where the two only disagree, the reference may be the one that is wrong.
        if (!mentions_any(*log, signs_.missing)) {
            blame_provided_file(*log, spec->sources);
        }
        if (spec->sources.is_provided(spec->sources.makefile) && compiler_notes(*log, spec->sources).empty()) {
            throw ProblemFault(problem_.build.provided_at, "the provided Makefile does not build the reference",
                               plain_section(*log));
        }
        return false;
    }

    // The provided files, of which none is compiled yet.
    [[nodiscard]] Sources provided_alone() const {
        Sources sources{.language = &language_};
        for (const auto& [name, content] : provided_) {
            const bool is_text = harness_.runtime().languages().is_code(name) || is_for_make(name);
            sources.files.push_back({name, is_text ? decode_text(content) : content});
            sources.provided.push_back(name);
        }
        return sources;
    }

    [[nodiscard]] Sources with_empty_program(const std::string& opening) const {
        auto sources = provided_alone();
        sources.compiled = {"JudgeTrial" + language_.extensions.front()};
        sources.files.push_back({sources.compiled.front(), opening + signs_.empty_program + "\n"});
        return sources;
    }

    [[nodiscard]] BuildSpec spec_of(Sources sources) const {
        sources.entry = sources.compiled.empty() ? "" : sources.compiled.front();
        sources.hash = hash_of("trial", hash_of_files(sources.files), join(sources.compiled, "\n"), sources.makefile);
        return solution_spec(std::move(sources), harness_.runtime(), problem_);
    }

    void try_flags() {
        const auto log = refusal(harness_.as_solution(spec_of(with_empty_program(""))));
        if (log && !mentions_any(*log, signs_.missing)) {
            throw ProblemFault(problem_.build.flags_at,
                               fmt::format("no {} program compiles with these flags", language_.name),
                               plain_section(*log));
        }
    }

    // An error proves nothing where the student's files may supply what is lacking.
    void try_alone(const Sources& sources, bool may_lack_declarations) {
        const auto log = refusal(spec_of(sources));
        if (log && !mentions_any(*log, signs_.missing) &&
            !(may_lack_declarations && mentions_any(*log, signs_.undeclared))) {
            blame_provided_file(*log, sources);
        }
    }

    void try_provided_sources() {
        auto sources = provided_alone();
        const bool is_made = !problem_.build.make.empty() && language_.program.make;
        for (const auto& file : provided_) {
            if (harness_.runtime().languages().of_file(file.name, {language_.id}) == &language_) {
                sources.compiled.push_back(file.name);
            }
        }
        if (!sources.compiled.empty()) {
            try_alone(sources, is_made);
        }
        sources.makefile = is_made ? find_makefile(provided_) : "";
        if (!sources.makefile.empty()) {
            try_alone(sources, false);
        }
    }

    void try_provided_headers() {
        std::string includes;
        for (const auto& file : provided_) {
            includes += has_extension(file.name, language_.headers) ? "#include \"" + file.name + "\"\n" : "";
        }
        if (!includes.empty() && language_.traits().files.parts == FileRules::Parts::included) {
            try_alone(with_empty_program(includes), true);
        }
    }

    Harness& harness_;
    const Problem& problem_;
    const Language& language_;
    const BuildSigns& signs_;
    std::vector<SourceFile> provided_;
};

} // namespace

void check_build_settings(const Problem& problem, const Languages& languages) {
    const auto& build = problem.build;
    for (const auto& [key, where] : build.named_languages) {
        const auto& language = languages.at(key, where);
        if (build.flags.contains(key) && !build.flags.at(key).empty() && !takes_flags(language)) {
            throw InputError(build.flags_at, fmt::format("{} takes no flags; leave it out here, or put {{flags}} into "
                                                         "the compile command of a language file of your own",
                                                         language.name));
        }
    }
    if (build.make.empty()) {
        return;
    }
    if (!problem.asked_functions().empty()) {
        throw InputError(build.make_at, "make builds a whole program, and cannot be used for functions; write 'flags' "
                                        "instead, or provide a main that calls them");
    }
    if (std::ranges::none_of(allowed_languages(problem, languages),
                             [](const Language* language) { return language->program.make.has_value(); })) {
        throw InputError(build.make_at, "none of this problem's languages is built with make; C and C++ are");
    }
}

void require_sound_build(Harness& harness, const Language& language) {
    if (!harness.problem().is_from_contest &&
        (!harness.problem().provided.empty() || !harness.problem().build.flags.empty())) {
        BuildTrials(harness, language).run();
    }
}

} // namespace judge
