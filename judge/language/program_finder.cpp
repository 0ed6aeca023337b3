#include "judge/language/program_finder.hpp"

#include "judge/base/names.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <array>

namespace judge {
namespace {

using FileList = ProgramFinder::Files;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

// Including a header asks for the source file of its stem too. A header that is not here is the system's.
void resolve_includes(std::vector<CodeFile>& files) {
    for (auto& file : files) {
        if (file.parts() == FileRules::Parts::included) {
            source::Words stems;
            for (const auto& other : files) {
                if (file.imports.contains(include_key(other.name))) {
                    stems.insert(other.stem);
                }
            }
            file.imports = std::move(stems);
        }
    }
}

// Whether a file is linked in without an import: it defines what `user` names, and nothing that is defined already.
bool supplies(const CodeFile& file, const CodeFile& user, const source::Words& defined) {
    return file.is_linked() && !file.is_header && file.origin == CodeFile::Origin::own && file.goes_with(user) &&
           (file.parts() != FileRules::Parts::included || !file.has_entry_point) &&
           source::overlap(file.offered(), user.words) && !source::overlap(file.offered(), defined);
}

// Of several files with one name, the one beside the program or below it is meant.
std::vector<bool> shadowed_files(const std::vector<CodeFile>& files, const CodeFile& start) {
    const auto home = std::string(folder_of(start.name));
    const auto is_at_home = [&](const CodeFile& file) { return home.empty() || file.name.starts_with(home + "/"); };
    std::set<std::string_view> names_at_home;
    for (const auto& file : files) {
        if (is_at_home(file)) {
            names_at_home.insert(base_name(file.name));
        }
    }
    std::vector<bool> shadowed;
    shadowed.reserve(files.size());
    for (const auto& file : files) {
        shadowed.push_back(!is_at_home(file) && names_at_home.contains(base_name(file.name)));
    }
    return shadowed;
}

} // namespace

ProgramFinder::ProgramFinder(std::vector<CodeFile> files, std::string_view problem)
    : files_(std::move(files)), problem_(problem) {
    resolve_includes(files_);
    for (const auto& file : files_) {
        if (file.origin == CodeFile::Origin::own) {
            own_.push_back(&file);
        }
    }
    for (const auto& file : files_) {
        ranks_.push_back(rank_by_name(file));
    }
}

ProgramFinder::Rank ProgramFinder::rank_by_name(const CodeFile& file) const {
    const auto& rules = file.language->traits().files;
    const auto key = name_key(stem_of(restored_name(base_name(file.name))));
    const bool is_usual = is_one_of(key, {"main", "solution", "index"});
    if (file.is_header || (!rules.package.empty() && file.stem == rules.package && !is_usual)) {
        return Rank::part;
    }
    if (!rules.main.empty() && file.stem == rules.main) {
        return Rank::required_main;
    }
    if (!problem_.empty() && key == name_key(problem_)) {
        return Rank::problem_name;
    }
    if (is_test_name(file.name)) {
        return Rank::test;
    }
    if (is_usual) {
        return Rank::usual_main;
    }
    // Where imports may go unseen, "sum_tools" could as well be a helper of the file that names it.
    const bool may_be_helper = rules.parts == FileRules::Parts::unknown && is_mentioned(file);
    return !problem_.empty() && mentions_problem(file.stem, problem_) && !may_be_helper ? Rank::mention : Rank::plain;
}

bool ProgramFinder::is_mentioned(const CodeFile& file) const {
    return std::ranges::any_of(own_, [&](const CodeFile* other) {
        return other != &file && other->words.contains(file.stem) && !is_test_name(other->name);
    });
}

// A test that calls the answer does not make the answer a mere part.
bool ProgramFinder::is_part_of(const CodeFile& file, const CodeFile& other) const {
    if (&other == &file || !other.goes_with(file) || rank(other) <= Rank::test || file.is_linked_program() ||
        rank(file) == Rank::required_main) {
        return false;
    }
    const bool gives_way = rank(file) != Rank::problem_name || rank(other) == Rank::usual_main;
    return other.is_linked_program() ? gives_way || other.uses(file)
                                     : gives_way && other.uses(file) && !file.uses(other);
}

int ProgramFinder::precedence(const CodeFile& file) const {
    switch (rank(file)) {
    case Rank::required_main:
        return 4;
    case Rank::problem_name:
        return 2;
    case Rank::usual_main:
        return file.is_named_main() ? 3 : 1;
    default:
        return file.is_header ? -2 : rank(file) <= Rank::test || file.stem.starts_with("test") ? -1 : 0;
    }
}

FileList ProgramFinder::starts() const {
    FileList best;
    auto best_rank = Rank::part;
    for (const auto* file : own_) {
        const bool is_part =
            std::ranges::any_of(own_, [&](const CodeFile* other) { return is_part_of(*file, *other); });
        const auto own_rank = is_part ? Rank::part : rank(*file);
        if (own_rank > best_rank) {
            best.clear();
            best_rank = own_rank;
        }
        if (own_rank == best_rank) {
            best.push_back(file);
        }
    }
    std::vector<std::tuple<int, bool, bool, bool, bool, ptrdiff_t>> merits(files_.size());
    for (const auto* file : best) {
        merits[index(*file)] = {precedence(*file),    file->has_entry_point, !is_set_aside(file->name),
                                !is_mentioned(*file), file->reads_input,     -std::ranges::count(file->name, '/')};
    }
    std::ranges::stable_sort(best, std::greater(), [&](const CodeFile* file) { return merits[index(*file)]; });
    return best;
}

// "sum_fixed", "sum2" and "ann_sum" may be versions of "sum".
bool ProgramFinder::may_be_version(const CodeFile& file, const CodeFile& start) const {
    if (file.origin == CodeFile::Origin::foreign || rank(file) <= Rank::test || file.hash == start.hash ||
        file.uses(start) || (file.is_linked() && start.is_linked_program() && !file.has_entry_point) ||
        is_set_aside(file.name)) {
        return false;
    }
    const auto key = name_key(file.stem);
    return std::ranges::any_of(std::array{start.stem, problem_}, [&](const std::string& name) {
        const auto own = name_key(name);
        return key != own &&
               (mentions_problem(file.stem, name) || (key.starts_with(own) && is_number(key.substr(own.size()))));
    });
}

FileList ProgramFinder::versions_of(const FileList& starts) const {
    const auto parts = with_parts({starts[0]});
    FileList versions;
    for (const auto& file : files_) {
        if (std::ranges::count(starts, &file) == 0 && std::ranges::count(parts, &file) == 0 &&
            may_be_version(file, *starts[0])) {
            versions.push_back(&file);
        }
    }
    return versions;
}

bool ProgramFinder::belongs(const CodeFile& file, const CodeFile& user, const CodeFile& start) const {
    const bool is_included = file.parts() == FileRules::Parts::included;
    if (!file.goes_with(user) || (is_included && file.has_entry_point)) {
        return false;
    }
    // The answer to another problem may only share its name with a standard module.
    if (file.origin == CodeFile::Origin::foreign && (!file.is_linked() || file.has_entry_point)) {
        return user.uses(file) && std::ranges::any_of(file.functions, [&](const std::string& name) {
                   return user.words.contains(name) && !user.functions.contains(name);
               });
    }
    // A package may load its modules by names that it works out.
    if (user.parts() == FileRules::Parts::imported && user.stem == user.language->traits().files.package &&
        &user != &start && folder_of(file.name) == folder_of(user.name) &&
        folder_of(file.name) != folder_of(start.name) && rank(file) == Rank::plain && !is_set_aside(file.name)) {
        return true;
    }
    // A source file needs no header to be linked in, and a package's folder no import of the file that stands for it.
    const bool needs_no_name =
        is_included ? start.is_linked_program() && file.origin == CodeFile::Origin::own && !is_test_name(file.name)
                    : rank(file) == Rank::part && !file.is_header;
    const bool is_beside = folder_of(file.name) == folder_of(user.name);
    if (user.uses(file) || (is_beside && (needs_no_name || (user.is_header && user.stem == file.stem)))) {
        return true;
    }
    // A function that is called main does not ask for a file of that name, which would take over as the start.
    return user.parts() == FileRules::Parts::imported && file.stem != user.stem && user.words.contains(file.stem) &&
           rank(file) < Rank::usual_main && !file.uses(start) && !may_be_version(file, start);
}

FileList ProgramFinder::with_parts(FileList taken, const FileList& barred) const {
    const auto& start = *taken[0];
    auto passed_over = shadowed_files(files_, start);
    for (const auto* file : barred) {
        passed_over[index(*file)] = true;
    }
    std::set<std::string_view> names;
    source::Words defined;
    const auto note = [&](const CodeFile* file) {
        names.insert(file->name);
        defined.insert(file->offered().begin(), file->offered().end());
    };
    std::ranges::for_each(taken, note);
    const auto take_for = [&](const auto& is_wanted) {
        for (const auto& file : files_) {
            if (!names.contains(file.name) && !passed_over[index(file)] && is_wanted(file)) {
                taken.push_back(&file);
                note(&file);
            }
        }
    };
    // What is asked for by name comes first, so that a draft cannot supply its definitions in its place.
    for (size_t named = 0, linked = 0; linked < taken.size();) {
        const bool by_name = named < taken.size();
        const auto& user = *taken[by_name ? named++ : linked++];
        take_for(
            [&](const CodeFile& file) { return by_name ? belongs(file, user, start) : supplies(file, user, defined); });
    }
    return taken;
}

} // namespace judge
