#include "judge/service/class_comparison.hpp"

#include "judge/base/names.hpp"
#include "judge/problem/one_version.hpp"
#include "judge/report/class_folder.hpp"
#include "judge/similarity/admission.hpp"
#include "judge/similarity/report_json.hpp"
#include "judge/similarity/report_page.hpp"

#include <algorithm>
#include <ostream>
#include <set>

namespace judge::service {
namespace {

// Stands for the problem where there is none. No file is named after it.
constexpr auto no_problem = "whatever-was-handed-in";
// UTF-32 takes four bytes for one.
constexpr size_t largest_file_read = 4 * similarity::most_code_bytes;

batch::ClassWork read_to_compare(const Languages& languages, const ClassProblems* problems, const ClassSource& source) {
    batch::ClassOptions options{.languages = &languages,
                                .chosen_problems = {no_problem},
                                .layout = source.layout,
                                .pattern = source.pattern,
                                .roster = source.roster,
                                .ignored = source.ignored};
    if (problems == nullptr) {
        // Of a program that make builds, no file is left out.
        options.asked_of = [](const std::string& id) { return Asked{.name = id, .make = "all"}; };
        return batch::read_class(source.path, options);
    }
    const auto& course = problems->course.folder();
    options.ignored.insert(options.ignored.end(),
                           {course, course / "problems", course / "reference", course / "languages"});
    options.course_problems = problems->of_course;
    options.chosen_problems = problems->chosen;
    OnceEach<std::string, Asked> known;
    options.asked_of = [&](const std::string& id) {
        return known.get(id, [&] {
            Asked asked;
            use_problem(problems->by_id.at(id), [&](const Problem& problem) { asked = asked_by(problem, languages); });
            return asked;
        });
    };
    return batch::read_class(source.path, options);
}

// Where it is unclear which file is the answer, all that may be are compared.
const std::vector<batch::Source>& sources_to_compare(const batch::HandIn& hand_in) {
    return hand_in.files.empty() ? hand_in.rivals : hand_in.files;
}

void load_files(const batch::Inventory& inventory, const batch::HandIn& hand_in, const std::string& prefix,
                similarity::Work& work, std::vector<SkippedFile>& skipped) {
    uint64_t bytes = 0;
    for (const auto& [entry, name, upload] : sources_to_compare(hand_in)) {
        if (!entry->has_content()) {
            continue;
        }
        if (bytes + entry->span.size > largest_file_read) {
            skipped.push_back({prefix + entry->path, similarity::too_much_code()});
            continue;
        }
        try {
            work.files.push_back({name, inventory.read(*entry)});
            work.file_paths.push_back(prefix + entry->path);
            bytes += entry->span.size;
        } catch (const InputError& error) {
            skipped.push_back({prefix + entry->path, error.diagnostics().front().cause});
        }
    }
}

bool is_source_file(const fs::path& path, const Languages& languages) {
    std::error_code absent;
    return fs::is_regular_file(path, absent) && languages.is_code(restored_name(path.filename().native()));
}

} // namespace

ClassComparison::ClassComparison(const Languages& languages, const ClassProblems* problems, const ClassSource& source,
                                 ComparisonRequest request)
    : ClassComparison(languages, problems, read_to_compare(languages, problems, source), source.language,
                      std::move(request)) {}

ClassComparison::ClassComparison(const Languages& languages, const ClassProblems* problems,
                                 const batch::ClassWork& work, const std::string& language, ComparisonRequest request)
    : languages_(languages), language_(language.empty() ? "" : languages.at(language).id), request_(std::move(request)),
      exercises_(work.problems.size()), report_{.source = work.inventory->path()} {
    for (size_t i = 0; problems != nullptr && i < exercises_.size(); ++i) {
        use_problem(problems->by_id.at(work.problems[i]),
                    [&](const Problem& problem) { exercises_[i] = similarity::exercise_of(problem, languages); });
    }
    add_works(work, {});
    for (const auto& path : request_.base) {
        add_base(path);
    }
    for (const auto& path : request_.past) {
        add_past(path, problems, work.problems);
    }
}

void ClassComparison::add_works(const batch::ClassWork& work, const fs::path& past_path) {
    const auto prefix = past_path.empty() ? "" : (past_path / "").string();
    std::set<std::string_view> taken;
    for (size_t problem = 0; problem < exercises_.size(); ++problem) {
        auto& works = exercises_[problem].works;
        // The members of a team have the same files.
        std::map<const batch::Entry*, size_t> by_first_file;
        for (const auto& each : work.students) {
            const auto& hand_ins = each.hand_ins;
            const auto& sources = sources_to_compare(hand_ins[problem]);
            if (sources.empty()) {
                continue;
            }
            const auto [place, is_new] = by_first_file.try_emplace(sources.front().entry, works.size());
            if (is_new) {
                works.push_back({.path = hand_ins[problem].path, .language = language_, .is_past = !past_path.empty()});
                load_files(*work.inventory, hand_ins[problem], prefix, works.back(), report_.skipped);
                similarity::admit_files(works.back(), languages_, report_.skipped);
            }
            works[place->second].students.push_back(each.student);
            for (const auto& source : sources) {
                taken.insert(source.entry->has_content() ? std::string_view(source.entry->path) : "");
            }
        }
    }
    for (const auto& [path, reason, routine] : work.skipped) {
        if (!taken.contains(path)) {
            report_.skipped.push_back({prefix + path, reason, routine});
        }
    }
}

void ClassComparison::add_base(const fs::path& path) {
    std::vector<SourceFile> files;
    if (is_source_file(path, languages_)) {
        files.push_back({restored_name(path.filename().native()), read_file(path, most_submission_bytes)});
    } else {
        const batch::Inventory inventory(
            path, {.is_wanted = [&](std::string_view name) { return languages_.is_code(restored_name(name)); },
                   .is_clutter = [](std::string_view name) { return is_clutter(name); }});
        uint64_t bytes = 0;
        for (const auto& entry : inventory.entries()) {
            if (entry.kind != batch::Entry::Kind::file) {
                continue;
            }
            bytes += entry.span.size;
            if (bytes > most_submission_bytes) {
                throw InputError({path.string()},
                                 "--base has more than " + format_size(most_submission_bytes) + " of code");
            }
            files.push_back({restored_name(base_name(entry.path)), inventory.read(entry)});
        }
    }
    if (files.empty()) {
        throw InputError({path.string()}, "--base has no source file in a known language");
    }
    for (auto& exercise : exercises_) {
        exercise.given.insert(exercise.given.end(), files.begin(), files.end());
    }
}

void ClassComparison::add_past(const fs::path& path, const ClassProblems* problems,
                               const std::vector<std::string>& problem_ids) {
    if (is_source_file(path, languages_)) {
        const auto name = restored_name(path.filename().native());
        const std::string author(stem_of(name));
        similarity::Work work{.students = {{author, author}},
                              .files = {{name, read_file(path, largest_file_read)}},
                              .file_paths = {path.string()},
                              .language = language_,
                              .is_past = true};
        similarity::admit_files(work, languages_, report_.skipped);
        for (auto& exercise : exercises_) {
            exercise.works.push_back(work);
        }
        return;
    }
    auto same_problems = problems != nullptr ? std::optional(*problems) : std::nullopt;
    if (same_problems) {
        same_problems->chosen = problem_ids;
    }
    add_works(read_to_compare(languages_, same_problems ? &*same_problems : nullptr, {.path = path}), path);
}

void ClassComparison::add_wrong_answers(const ClassReport& graded) {
    std::map<std::string_view, const StudentGrades*> rows;
    for (const auto& row : graded.students) {
        rows[row.student.id] = &row;
    }
    for (size_t problem = 0; problem < exercises_.size(); ++problem) {
        for (auto& work : exercises_[problem].works) {
            const auto* grade = work.is_past ? nullptr : &rows.at(work.students.front().id)->grades[problem];
            // In an assignment, the grade may be for an earlier attempt than the one that is compared.
            if (grade != nullptr && grade->path == work.path && grade->mark.verdict &&
                is_failure(*grade->mark.verdict)) {
                work.wrong_answer = similarity::wrong_answer_of(graded.result(*grade));
            }
        }
    }
}

similarity::Report ClassComparison::compare() && {
    for (auto& exercise : exercises_) {
        similarity::compare(std::move(exercise), languages_, request_.options, report_);
    }
    const auto key = [](const SkippedFile& file) { return std::tie(file.path, file.reason); };
    std::ranges::sort(report_.skipped, {}, key);
    report_.skipped.erase(std::ranges::unique(report_.skipped, {}, key).begin(), report_.skipped.end());
    return std::move(report_);
}

fs::path write_similarity_files(const fs::path& folder, const similarity::Report& report) {
    auto page = folder / "similarity.html";
    write_file_atomically(page, similarity::Pages().whole_page(report));
    stream_atomically(folder / "similarity.json", [&](std::ostream& out) {
        similarity::write_json(out, report);
        out << '\n';
    });
    return page;
}

} // namespace judge::service
