#include "judge/language/program_choice.hpp"

#include "judge/base/names.hpp"

#include <algorithm>

namespace judge {
namespace {

class Chooser {
public:
    using Files = ProgramFinder::Files;

    Chooser(const ProgramFinder& finder, const Asked& asked) : finder_(finder), asked_(asked) {
        for (const auto& names : asked.functions) {
            asked_names_.insert(names.begin(), names.end());
        }
    }

    ProgramChoice choose() {
        start_by_names();
        if (asked_.kind == Asked::Kind::program) {
            if (main().only_defines()) {
                start_its_caller();
            } else {
                weigh_against_its_callers();
            }
            weigh_against_readers();
        }
        return completed(std::move(choice_));
    }

    // Adds all that the program needs to the files in which it starts.
    [[nodiscard]] ProgramChoice completed(ProgramChoice choice) const {
        auto& files = choice.files;
        if (asked_.kind == Asked::Kind::anything) {
            std::ranges::copy(where([&](const CodeFile& file) { return !has(files, file); }),
                              std::back_inserter(files));
            return choice;
        }
        auto barred = choice.copies;
        std::ranges::copy_if(choice.rivals, std::back_inserter(barred),
                             [&](const CodeFile* rival) { return !files[0]->uses(*rival); });
        files = finder_.with_parts(std::move(files), barred);
        // A file of a language that the judge cannot read into may be a part, whatever its name says.
        for (const auto& file : finder_.files()) {
            const bool is_barred = has(barred, file) && file.parts() != FileRules::Parts::unknown;
            if (!has(files, file) && !is_barred && file.goes_with(*files[0]) && may_be_needed(file, files)) {
                files.push_back(&file);
            }
        }
        files = finder_.with_parts(std::move(files), barred);
        return choice;
    }

private:
    using Rank = ProgramFinder::Rank;

    static bool has(const Files& files, const CodeFile& file) { return std::ranges::find(files, &file) != files.end(); }

    // Keeps those that fit, unless none does.
    static void prefer(Files& files, const std::function<bool(const CodeFile&)>& fits) {
        if (std::ranges::any_of(files, [&](const CodeFile* file) { return fits(*file); })) {
            std::erase_if(files, [&](const CodeFile* file) { return !fits(*file); });
        }
    }

    [[nodiscard]] Files where(const std::function<bool(const CodeFile&)>& fits) const {
        Files found;
        for (const auto& file : finder_.files()) {
            if (fits(file)) {
                found.push_back(&file);
            }
        }
        return found;
    }

    [[nodiscard]] const CodeFile& main() const { return *choice_.files[0]; }

    [[nodiscard]] bool defines_asked(const CodeFile& file) const {
        return !file.is_header &&
               (source::overlap(asked_names_, file.functions) || source::overlap(asked_names_, file.types));
    }

    [[nodiscard]] bool is_candidate(const CodeFile& file) const {
        return file.origin == CodeFile::Origin::own && finder_.precedence(file) >= 0 && !is_set_aside(file.name);
    }

    [[nodiscard]] bool is_other_program(const CodeFile& file) const {
        return &file != &main() && file.has_entry_point && file.language == main().language &&
               !has(choice_.copies, file);
    }

    void add_rival(const CodeFile& file) {
        if (!has(choice_.rivals, file)) {
            choice_.rivals.push_back(&file);
        }
    }

    // The first becomes the main file, and the others its rivals.
    void start_in(const Files& files) {
        std::erase(choice_.rivals, files[0]);
        std::erase(choice_.files, files[0]);
        choice_.files.insert(choice_.files.begin(), files[0]);
        std::for_each(files.begin() + 1, files.end(), [&](const CodeFile* file) { add_rival(*file); });
    }

    // Files without an entry point, each with functions of its own, are one answer and no rivals.
    [[nodiscard]] bool complement_each_other(const Files& starts) const {
        source::Words defined;
        return std::ranges::all_of(starts, [&](const CodeFile* file) {
            auto functions = file->functions;
            std::erase_if(functions,
                          [&](const auto& name) { return !file->is_linked() && !asked_names_.contains(name); });
            return file->goes_with(*starts[0]) && !file->is_linked_program() && !functions.empty() &&
                   std::ranges::all_of(functions, [&](const auto& name) { return defined.insert(name).second; });
        });
    }

    // A name counts for nothing beside the functions that are asked for.
    [[nodiscard]] Files likeliest_starts() const {
        auto starts = finder_.starts();
        if (asked_.kind != Asked::Kind::functions) {
            return starts;
        }
        const auto naming = where([&](const CodeFile& file) { return source::overlap(asked_names_, file.words); });
        const auto names_asked = [&](const CodeFile& start) {
            return std::ranges::any_of(naming,
                                       [&](const CodeFile* file) { return file == &start || start.uses(*file); });
        };
        prefer(starts, names_asked);
        prefer(starts, [&](const CodeFile& file) { return defines_asked(file); });
        const auto defining = where([&](const CodeFile& file) {
            return is_candidate(file) && file.goes_with(*starts[0]) && defines_asked(file);
        });
        return names_asked(*starts[0]) || defining.empty() ? starts : defining;
    }

    void start_by_names() {
        const auto starts = likeliest_starts();
        const auto& first = *starts[0];
        choice_.files = complement_each_other(starts) ? starts : Files{&first};
        for (const auto* other : starts) {
            const bool is_no_program = asked_.kind == Asked::Kind::program && first.has_entry_point &&
                                       other->only_defines() && other->goes_with(first);
            if (has(choice_.files, *other)) {
                continue;
            }
            if (other->hash == first.hash && other->goes_with(first)) {
                choice_.copies.push_back(other);
            } else if (!is_no_program && (!first.uses(*other) || other->uses(first))) {
                add_rival(*other);
            }
        }
        for (const auto* version : finder_.versions_of(starts)) {
            const bool only_adds = first.is_linked() && !first.has_entry_point && version->goes_with(first) &&
                                   !source::overlap(version->functions, first.functions);
            if (!only_adds) {
                add_rival(*version);
            }
        }
        const auto* best = &first;
        for (const auto* file : finder_.with_parts({&first})) {
            if (finder_.precedence(*file) > finder_.precedence(*best) &&
                folder_of(file->name) == folder_of(first.name) &&
                (asked_.kind != Asked::Kind::program || !file->only_defines())) {
                best = file;
            }
        }
        start_in({best});
    }

    // The programs that use the main file, directly or through others, and that it does not use itself.
    [[nodiscard]] Files callers() const {
        const auto calls = [](const CodeFile& user, const CodeFile& file) {
            return user.uses(file) || (file.is_linked() && user.goes_with(file) && !file.has_entry_point &&
                                       source::overlap(file.offered(), user.words));
        };
        Files users{&main()};
        for (size_t i = 0; i < users.size(); ++i) {
            const auto more = where([&](const CodeFile& file) {
                return file.origin != CodeFile::Origin::foreign && calls(file, *users[i]) && !has(users, file);
            });
            users.insert(users.end(), more.begin(), more.end());
        }
        std::erase_if(users, [&](const CodeFile* file) {
            return !is_other_program(*file) || (main().has_entry_point && main().uses(*file));
        });
        return users;
    }

    void narrow(Files& programs) const {
        prefer(programs, [&](const CodeFile& file) { return finder_.precedence(file) >= 0; });
        prefer(programs, [](const CodeFile& file) { return !is_set_aside(file.name); });
        prefer(programs, &CodeFile::is_named_main);
        prefer(programs, &CodeFile::reads_input);
    }

    // A file that only defines things is no program.
    void start_its_caller() {
        // Importing a script runs it.
        const auto is_run_by_import = [&](const CodeFile& file) {
            return !file.is_linked() && main().uses(file) && file.reads_input && file.has_entry_point &&
                   !file.has_main_guard;
        };
        if (main().is_named_main() && !where(is_run_by_import).empty()) {
            return;
        }
        auto programs = callers();
        const bool is_called =
            std::ranges::any_of(programs, [&](const CodeFile* file) { return finder_.precedence(*file) >= 0; });
        if (!is_called) {
            programs = where([&](const CodeFile& file) {
                return is_other_program(file) && (file.origin == CodeFile::Origin::own || has(programs, file)) &&
                       (file.is_linked() || file.is_named_main() || file.reads_input);
            });
        }
        if (programs.empty()) {
            return;
        }
        narrow(programs);
        if (!is_called && !main().is_linked() && !programs[0]->is_named_main()) {
            programs.push_back(&main());
        }
        start_in(programs);
    }

    // A helper may have code of its own that runs, and a program may be imported by a script that tries it out.
    void weigh_against_its_callers() {
        const auto& named = main();
        if (named.parts() == FileRules::Parts::included || finder_.rank(named) == Rank::required_main ||
            (named.is_linked() && named.is_named_main())) {
            return;
        }
        auto programs = callers();
        std::erase_if(programs,
                      [&](const CodeFile* file) { return finder_.precedence(*file) < 0 || is_set_aside(file->name); });
        if (programs.empty()) {
            return;
        }
        narrow(programs);
        const auto& caller = *programs[0];
        const bool stands_alone = named.reads_input && (named.has_main_guard || named.is_linked());
        const bool calls_its_main =
            !named.is_linked() && named.functions.contains("main") && caller.words.contains("main");
        if (stands_alone && asked_.has_input && !caller.reads_input && !calls_its_main) {
            // The caller may only show its functions off.
            const auto is_called = [&](const std::string& name) {
                return name != "main" && caller.words.contains(name);
            };
            if (std::ranges::any_of(named.functions, is_called) && caller.is_named_main()) {
                add_rival(caller);
            }
            return;
        }
        if (stands_alone && caller.reads_input && !caller.is_named_main()) {
            add_rival(caller);
            return;
        }
        if ((caller.reads_input && !named.reads_input) ||
            (caller.is_named_main() && (caller.origin == CodeFile::Origin::own || !stands_alone))) {
            start_in(programs);
        } else if (caller.reads_input || (named.reads_input && !stands_alone)) {
            programs.push_back(&named);
            start_in(programs);
        } else if (!stands_alone) {
            add_rival(caller);
        }
    }

    // An editor's untouched main.py must not stand for the program beside it.
    void weigh_against_readers() {
        const auto parts = finder_.with_parts({&main()});
        if (!asked_.has_input || finder_.rank(main()) == Rank::required_main ||
            std::ranges::any_of(parts, [&](const CodeFile* part) {
                return part->reads_input && (part == &main() || !part->reads_only_when_started);
            })) {
            return;
        }
        auto readers = where(
            [&](const CodeFile& file) { return is_other_program(file) && is_candidate(file) && file.reads_input; });
        if (readers.empty()) {
            return;
        }
        readers.insert(finder_.rank(main()) == Rank::problem_name ? readers.begin() : readers.end(), &main());
        choice_.files.clear();
        start_in(readers);
    }

    [[nodiscard]] bool may_be_needed(const CodeFile& file, const Files& taken) const {
        const bool is_own = file.origin == CodeFile::Origin::own && finder_.rank(file) != Rank::test;
        const bool may_assign = is_own && finder_.rank(file) <= finder_.rank(*taken[0]);
        for (const auto& names : asked_.functions) {
            const source::Words passing(names.begin(), names.end());
            const auto defines_it = [&](const CodeFile* other) {
                return source::overlap(passing, other->functions) || source::overlap(passing, other->types);
            };
            if (file.origin != CodeFile::Origin::foreign && std::ranges::none_of(taken, defines_it) &&
                (may_assign ? source::overlap(passing, file.words) : defines_it(&file))) {
                return true;
            }
        }
        // What such a file is used for may not show in any name that it defines.
        const bool is_used_unseen = file.parts() == FileRules::Parts::unknown ||
                                    (file.parts() == FileRules::Parts::included && !file.has_entry_point);
        return is_used_unseen && is_own && !file.is_header && !is_set_aside(file.name) &&
               std::ranges::none_of(taken, [&](const CodeFile* other) {
                   return other->hash == file.hash || source::overlap(file.functions, other->functions);
               });
    }

    const ProgramFinder& finder_;
    const Asked& asked_;
    source::Words asked_names_;
    ProgramChoice choice_;
};

} // namespace

ProgramChoice choose_program(const ProgramFinder& finder, const Asked& asked) {
    return Chooser(finder, asked).choose();
}

ProgramChoice choose_rival(const ProgramFinder& finder, const Asked& asked, ProgramChoice guess,
                           const CodeFile& rival) {
    std::ranges::replace(guess.rivals, &rival, guess.files[0]);
    guess.files = {&rival};
    return Chooser(finder, asked).completed(std::move(guess));
}

} // namespace judge
