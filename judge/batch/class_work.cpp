#include "judge/batch/class_work.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/enrolment.hpp"
#include "judge/batch/problem_choice.hpp"
#include "judge/batch/problem_names.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace judge::batch {
namespace {

constexpr auto clutter_reason = "it is clutter from an editor, a build or an operating system";

struct Owner {
    Student student;
    std::vector<StudentFile> files;
};

bool has(const std::vector<std::string>& items, const std::string& item) {
    return std::ranges::find(items, item) != items.end();
}

// In lower case, with their dots. Headers count.
std::vector<std::string> source_extensions(const Languages& languages) {
    std::vector<std::string> all;
    for (const auto& language : languages.all()) {
        for (const auto& extensions : {language.extensions, language.headers}) {
            for (const auto& extension : extensions) {
                all.push_back(to_lower(extension));
            }
        }
    }
    return all;
}

Inventory::Rules inventory_rules(const LayoutOptions& options, const std::vector<fs::path>& ignored) {
    return {.is_wanted =
                [&](std::string_view name) {
                    return is_source_name(name, options.source_extensions) || name == "submission_metadata.yml" ||
                           (contains(name, "_attempt_") && name.ends_with(".txt"));
                },
            .is_clutter =
                [&](std::string_view name) {
                    return (is_clutter(name) || name == "site-packages") && !has(options.problem_ids, to_lower(name));
                },
            .ignored = ignored};
}

// Source in a folder such as build/ is never judged, but may be all that a student handed in.
void add_buried(const Entry& entry, const Claim& claim, const ProblemNames& names,
                std::map<std::string, Owner>& owners) {
    const auto folder = to_lower(base_name(entry.path));
    for (const auto& inside : entry.buried) {
        const auto path = claim.file + "/" + inside;
        const auto problem = names.problem_of(path);
        if (problem.empty() && folder != "build" && folder != "target") {
            continue;
        }
        for (const auto& student : claim.students) {
            owners[student.id].files.push_back({{&entry, path}, claim.attempt, claim.late, false, problem});
        }
    }
}

// Gives each entry to the students whose it is, or skips it.
std::map<std::string, Owner> find_owners(ClassWork& work, const Layout& layout, const LayoutOptions& options,
                                         std::vector<std::string>& unowned) {
    const ProblemNames problem_names(options.problem_ids);
    std::map<std::string, Owner> owners;
    for (const auto& entry : work.inventory->entries()) {
        const bool inside = entry.path.starts_with(layout.prefix) && entry.kind != Entry::Kind::stray;
        const auto claim = inside ? layout.read(entry.path.substr(layout.prefix.size())) : std::nullopt;
        for (const auto& student : claim ? claim->students : std::vector<Student>()) {
            owners.emplace(student.id, Owner{student});
        }
        if (entry.kind == Entry::Kind::folder) {
            continue;
        }
        const auto name = base_name(claim && !claim->file.empty() ? claim->file : entry.path);
        const bool is_source = entry.kind == Entry::Kind::file && is_source_name(name, options.source_extensions);
        if (entry.kind == Entry::Kind::clutter || (claim && entry.fault.empty() && name.starts_with('.'))) {
            work.skipped.push_back({entry.path, clutter_reason, true});
            if (claim) {
                add_buried(entry, *claim, problem_names, owners);
            }
        } else if (!claim && !entry.fault.empty()) {
            work.skipped.push_back({entry.path, entry.fault});
        } else if (!claim) {
            work.skipped.push_back({entry.path, "cannot tell whose it is, in " + layout.description});
            unowned.push_back(entry.path);
        } else if (claim->students.empty() || (claim->file.empty() && entry.fault.empty())) {
            work.skipped.push_back({entry.path, "it is the platform's own record", true});
        } else {
            const auto path = claim->file.substr(0, claim->file.rfind('/') + 1) + restored_name(name);
            // A file that bears its student's name says nothing of the problem.
            const bool named_for_student = layout.id == "plain" && entry.path == layout.prefix + claim->file;
            for (const auto& student : claim->students) {
                owners[student.id].files.push_back({{&entry, path, claim->upload},
                                                    claim->attempt,
                                                    claim->late,
                                                    is_source,
                                                    named_for_student ? "" : problem_names.problem_of(path),
                                                    claim->time});
            }
        }
    }
    return owners;
}

// With one problem to grade, a student's only program is the answer, even if it bears another problem's name.
void adopt_only_program(std::vector<StudentFile>& files) {
    std::set<std::string> named;
    for (const auto& file : files) {
        if (file.is_source) {
            named.insert(file.problem);
        }
    }
    for (auto& file : files) {
        file.problem = named.size() == 1 ? "" : file.problem;
    }
}

// Sorts the files again as they were after each earlier attempt.
std::vector<EarlierHandIn> earlier_hand_ins(const ClassWork& work, std::vector<StudentFile> files, SortedWork& latest,
                                            const ClassOptions& options) {
    std::ranges::stable_sort(files, natural_less, &StudentFile::attempt);
    std::vector<EarlierHandIn> earlier;
    for (auto end = files.begin(); end != files.end();) {
        const auto attempt = end->attempt;
        end = std::find_if(end, files.end(), [&](const StudentFile& file) { return file.attempt != attempt; });
        if (end == files.end()) {
            break;
        }
        auto then = sort_work(*work.inventory, {files.begin(), end}, work.problems, work.problems.size() == 1,
                              *options.languages, options.asked_of);
        for (size_t problem = 0; problem < work.problems.size(); ++problem) {
            auto& hand_in = then.hand_ins[problem];
            if (hand_in.attempt != attempt || latest.hand_ins[problem].attempt == attempt || attempt.empty()) {
                continue;
            }
            for (const auto& file : hand_in.files) {
                std::erase_if(latest.skipped,
                              [&](const SkippedFile& skipped) { return skipped.path == file.entry->path; });
            }
            earlier.push_back({problem, std::move(hand_in)});
        }
    }
    return earlier;
}

void warn_of_headings(ClassWork& work, const Roster& roster, const fs::path& file) {
    const auto place = printable_line(to_string(Location{file.string(), roster.line}));
    const auto is_absent_first = [&](const StudentWork& each) {
        return each.student.name == roster.entries[0].name && each.hand_ins[0].path.empty();
    };
    if (roster.headings == Roster::Headings::unknown) {
        work.warnings.push_back(place + ": these headings are unknown, so the columns are guessed from their cells. "
                                        "Head them Name and ID to be sure.");
    } else if (roster.headings == Roster::Headings::perhaps_none &&
               std::ranges::any_of(work.students, is_absent_first)) {
        work.warnings.push_back(place + ": this row is read as a student, since it has no known headings. If it is a "
                                        "heading, make it Name, or First name and Last name.");
    }
}

void tidy(ClassWork& work) {
    std::set<std::string> ids;
    std::vector<std::pair<std::string, StudentWork>> keyed;
    for (auto& each : work.students) {
        auto& student = each.student;
        student.name = printable_line(student.name);
        const auto wanted = printable_line(student.id);
        student.id = wanted;
        for (int copy = 2; !ids.insert(student.id).second; ++copy) {
            student.id = fmt::format("{}-{}", wanted, copy);
        }
        auto key = join(plain_words(student.name), " ") + "\t" + student.id;
        keyed.emplace_back(std::move(key), std::move(each));
    }
    std::ranges::sort(keyed, [](const auto& a, const auto& b) { return natural_less(a.first, b.first); });
    for (size_t i = 0; i < keyed.size(); ++i) {
        work.students[i] = std::move(keyed[i].second);
    }
    // A team's files come by once for each member.
    std::set<std::pair<std::string, std::string>> seen;
    std::erase_if(work.skipped, [&](const SkippedFile& file) { return !seen.emplace(file.path, file.reason).second; });
    std::ranges::sort(work.skipped, natural_less, &SkippedFile::path);
}

} // namespace

ClassWork read_class(const fs::path& path, const ClassOptions& options) {
    const auto roster = options.roster.empty() ? Roster() : read_roster_or_guess(options.roster);
    ClassWork work;
    LayoutOptions layout_options{options.layout, options.pattern, source_extensions(*options.languages),
                                 options.course_problems};
    for (const auto& id : options.chosen_problems) {
        if (!has(layout_options.problem_ids, id)) {
            layout_options.problem_ids.push_back(id);
        }
    }
    work.problems = layout_options.problem_ids.size() == 1 ? layout_options.problem_ids : options.chosen_problems;
    layout_options.one_problem = work.problems.size() == 1;
    work.inventory = std::make_unique<Inventory>(path, inventory_rules(layout_options, options.ignored));
    const auto layout = recognise_layout(*work.inventory, layout_options);
    work.layout = layout.id;
    work.layout_description = layout.description;

    std::vector<std::string> unowned;
    auto owners = find_owners(work, layout, layout_options, unowned);
    if (owners.empty() && (roster.entries.empty() || work.problems.empty())) {
        throw NoAnswersFound({path.string()}, "found no student's work here. Expected <student>/<problem>.<ext>, a "
                                              "platform's download, or, with --problem, <student>.<ext>");
    }
    ProblemChoice choice(options.unreadable_problems);
    for (const auto& [id, owner] : owners) {
        choice.note_files(owner.files);
    }
    work.problems = work.problems.empty() ? choice.answered(options.course_problems) : work.problems;
    if (work.problems.empty()) {
        throw NoAnswersFound({path.string()},
                             fmt::format("found {} in {}, but no source file that is named after a problem of the "
                                         "course. Say which problem this is with --problem",
                                         count_of(owners.size(), "student"), layout.description));
    }
    for (auto& [id, owner] : owners) {
        if (layout_options.one_problem) {
            adopt_only_program(owner.files);
        }
        auto sorted = sort_work(*work.inventory, owner.files, work.problems, layout_options.one_problem,
                                *options.languages, options.asked_of);
        choice.note_unused(owner.files, sorted.hand_ins);
        auto earlier = options.wants_every_attempt ? earlier_hand_ins(work, owner.files, sorted, options)
                                                   : std::vector<EarlierHandIn>();
        work.students.push_back({owner.student, std::move(sorted.hand_ins), std::move(earlier)});
        work.skipped.insert(work.skipped.end(), sorted.skipped.begin(), sorted.skipped.end());
    }
    if (options.chosen_problems.empty()) {
        const auto doubts = choice.doubts(work.problems);
        work.problems_are_in_doubt = !doubts.empty();
        work.warnings.insert(work.warnings.end(), doubts.begin(), doubts.end());
    }
    enrol(work, roster.entries, options.worksheet, unowned);
    warn_of_headings(work, roster, options.roster);
    tidy(work);
    return work;
}

Submission ClassWork::load(const HandIn& hand_in) const {
    if (hand_in.files.size() > most_submission_files) {
        return {.refusal = "The submission has more than " + count_of(most_submission_files, "file") + "."};
    }
    uint64_t bytes = 0;
    std::vector<std::string> folders;
    for (const auto& file : hand_in.files) {
        bytes += file.entry->span.size;
        folders.emplace_back(folder_of(file.name));
    }
    if (bytes > most_submission_bytes) {
        return {.refusal = "The submission is larger than " + format_size(most_submission_bytes) + "."};
    }
    const auto top = common_path(folders);
    Submission submission;
    for (const auto& file : hand_in.files) {
        submission.files.push_back({file.name.substr(top.empty() ? 0 : top.size() + 1), inventory->read(*file.entry)});
    }
    return submission;
}

std::vector<SourceFile> ClassWork::load_rivals(const HandIn& hand_in) const {
    constexpr size_t most_rivals = 6;
    std::vector<SourceFile> files;
    for (const auto& rival : hand_in.rivals) {
        const auto& entry = *rival.entry;
        if (entry.kind == Entry::Kind::file && entry.span.size <= most_submission_bytes && files.size() < most_rivals) {
            files.push_back({entry.path, inventory->read(entry)});
        }
    }
    return files;
}

} // namespace judge::batch
