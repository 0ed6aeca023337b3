#include "judge/service/class_run.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/icpc/package_files.hpp"
#include "judge/problem/one_version.hpp"
#include "judge/runtime/precompiled/lookahead.hpp"

#include <algorithm>

namespace judge::service {
namespace {

// A problem whose file is misnamed is in no list of the course's problems, but students answer it all the same.
std::map<std::string, std::string> unreadable_problems(const Runtime& runtime, const ClassProblems& problems) {
    const auto is_like_a_problem_file = [](const fs::path& path) {
        const auto name = to_lower(path.filename().native());
        return name.starts_with("prob") || contains(name, ".y");
    };
    std::map<std::string, std::string> found;
    for (const auto& path : list_folder(problems.course.folder() / "problems")) {
        const auto name = path.filename().string();
        const auto id = name.substr(0, name.find('.'));
        std::error_code absent;
        const bool is_known = problems.by_id.contains(name) || problems.by_id.contains(path.stem().string()) ||
                              problems.by_id.contains(id);
        if (!id.empty() && !is_known &&
            (fs::is_directory(path, absent) ? std::ranges::any_of(match_paths(path, "*"), is_like_a_problem_file)
                                            : !runtime.languages().is_code(name))) {
            found.emplace(id, path.lexically_normal().string());
        }
    }
    return found;
}

Asked asked_in(const ProblemEntry& entry, const Languages& languages) {
    Asked asked{entry.id};
    try {
        use_problem(entry, [&](const Problem& problem) { asked = asked_by(problem, languages); });
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): it is reported with the faults of all the problems
    }
    return asked;
}

batch::ClassWork read_work(const Runtime& runtime, const ClassProblems& problems, const ClassSource& source) {
    const auto& course = runtime.options().course;
    batch::ClassOptions options{.languages = &runtime.languages(),
                                .course_problems = problems.of_course,
                                .chosen_problems = problems.chosen,
                                .layout = source.layout,
                                .pattern = source.pattern,
                                .roster = source.roster,
                                .ignored = {course, course / "problems", course / "reference", course / "languages"},
                                .worksheet = source.worksheet,
                                .wants_every_attempt = source.assignment.has_value()};
    if (problems.chosen.empty()) {
        options.unreadable_problems = unreadable_problems(runtime, problems);
    }
    options.ignored.insert(options.ignored.end(), source.ignored.begin(), source.ignored.end());
    OnceEach<std::string, Asked> known;
    options.asked_of = [&](const std::string& id) {
        return known.get(id, [&] { return asked_in(problems.by_id.at(id), runtime.languages()); });
    };
    auto work = batch::read_class(source.path, options);
    runtime.require_out_of_reach(source.path);
    return work;
}

// The whole class meets one version of each problem, whatever is edited meanwhile.
std::vector<std::unique_ptr<Grader>> load_graders(Runtime& runtime, const std::vector<std::string>& ids,
                                                  const ClassProblems& found) {
    std::vector<std::unique_ptr<Grader>> graders;
    const auto add = [&](Problem problem) { graders.push_back(std::make_unique<Grader>(runtime, std::move(problem))); };
    Faults faults;
    for (const auto& id : ids) {
        faults.attempt([&] { keep_problem(found.by_id.at(id), add); });
    }
    faults.throw_if_any();
    return graders;
}

Grade blank_grade(const batch::HandIn& hand_in) {
    return {{hand_in.status}, hand_in.path, hand_in.late, hand_in.message};
}

ClassReport blank_report(const batch::ClassWork& work, const std::vector<std::unique_ptr<Grader>>& graders) {
    ClassReport report{.source = work.inventory->path(),
                       .layout = work.layout,
                       .layout_description = work.layout_description,
                       .skipped = work.skipped,
                       .warnings = work.warnings,
                       .problems_are_in_doubt = work.problems_are_in_doubt};
    for (const auto& grader : graders) {
        const auto& problem = grader->problem();
        report.problems.push_back(
            {printable_line(problem.id), printable_line(in_locale(problem.title)), round_score(problem.max_score)});
        if (problem.left_out.tests > 0) {
            report.warnings.push_back("This is the students' copy of " + printable_line(problem.id) +
                                      ", without its hidden tests, so its scores are no grades.");
        }
        // A test that its author meant to count may be among these.
        for (const auto& file :
             problem.package ? icpc::misnamed_files(problem.package->folder / "data") : std::vector<Diagnostic>()) {
            report.warnings.push_back(printable_line(to_string(file)) + ".");
        }
    }
    for (const auto& each : work.students) {
        report.students.push_back({each.student});
        std::ranges::transform(each.hand_ins, std::back_inserter(report.students.back().grades), blank_grade);
    }
    report.files_of = [&work](size_t student, size_t problem) {
        try {
            const auto& hand_in = work.students[student].hand_ins[problem];
            return hand_in.rivals.empty() ? work.load(hand_in).files : work.load_rivals(hand_in);
        } catch (const InputError&) {
            return std::vector<SourceFile>();
        }
    };
    return report;
}

} // namespace

ClassProblems find_class_problems(const Course& course, const std::vector<std::string>& names) {
    ClassProblems found{course};
    for (const auto& name : names) {
        const auto entry = course.find(name);
        found.course = Course(entry.course);
        if (found.by_id.emplace(entry.id, entry).second) {
            found.chosen.push_back(entry.id);
        }
    }
    if (std::error_code absent; names.empty() || fs::is_directory(found.course.folder() / "problems", absent)) {
        for (const auto& entry : found.course.entries()) {
            found.by_id.emplace(entry.id, entry);
            found.of_course.push_back(entry.id);
        }
    }
    return found;
}

ClassRun::ClassRun(Runtime& runtime, const ClassProblems& problems, const ClassSource& source)
    : runtime_(runtime), work_(read_work(runtime, problems, source)),
      graders_(load_graders(runtime, work_.problems, problems)),
      language_(source.language.empty() ? "" : runtime.languages().at(source.language).id),
      report_(blank_report(work_, graders_)), earlier_grades_(work_.students.size()) {
    if (source.assignment) {
        assignment_.emplace(*source.assignment, work_, report_);
    }
    for (size_t student = 0; student < work_.students.size(); ++student) {
        for (const auto& [problem, hand_in] : work_.students[student].earlier) {
            if (hand_in.status == HandInStatus::judged) {
                tasks_.push_back({student, problem, earlier_grades_[student].size()});
            }
            earlier_grades_[student].push_back(blank_grade(hand_in));
        }
        for (size_t problem = 0; problem < graders_.size(); ++problem) {
            if (work_.students[student].hand_ins[problem].status == HandInStatus::judged) {
                tasks_.push_back({student, problem});
            }
        }
    }
}

const batch::HandIn& ClassRun::hand_in_of(size_t task) const {
    const auto [student, problem, earlier] = tasks_[task];
    return earlier ? work_.students[student].earlier[*earlier].hand_in : work_.students[student].hand_ins[problem];
}

Submission ClassRun::load(size_t task) const {
    auto submission = work_.load(hand_in_of(task));
    submission.language = language_;
    return submission;
}

void ClassRun::record(size_t task, const Result& result) {
    const auto [student, problem, earlier] = tasks_[task];
    // The grader has only seen the files that were chosen.
    auto told = result;
    if (const auto& start = hand_in_of(task).start; start && !(told.start && told.start->is_guess())) {
        told.start = start;
    }
    report_.record(earlier ? earlier_grades_[student][*earlier] : report_.students[student].grades[problem], told);
}

void ClassRun::judge_here(size_t jobs, const Progress& progress) {
    const auto foresee = [&](size_t task) -> std::optional<HeaderRequest> {
        try {
            return graders_[tasks_[task].problem]->foresee(load(task));
        } catch (const InputError&) {
            return std::nullopt;
        }
    };
    work_with_lookahead(runtime_.precompiled(), tasks_.size(), jobs, foresee, [&](size_t task) {
        const auto problem = tasks_[task].problem;
        Result result{.problem = report_.problems[problem].id, .max_score = report_.problems[problem].max_score};
        try {
            result =
                graders_[problem]->grade(load(task), {.schedule = {.jobs = std::max<size_t>(1, jobs / tasks_.size())}});
        } catch (const InputError& error) {
            // The file went away after it was found.
            result.message = printable_line(to_string(error.diagnostics().front()));
        }
        record(task, result);
        progress();
    });
    conclude();
}

void ClassRun::judge_on_workers(const BatchQueue& queue, const Progress& progress) {
    std::vector<Grader*> graders_of_tasks(tasks_.size());
    std::ranges::transform(tasks_, graders_of_tasks.begin(),
                           [&](const Task& task) { return graders_[task.problem].get(); });
    const auto finish = [&](size_t task, const Result& result) {
        record(task, result);
        progress();
    };
    judge_batch(queue, graders_of_tasks, [this](size_t task) { return load(task); }, finish);
    conclude();
}

void ClassRun::conclude() {
    if (assignment_) {
        for (size_t student = 0; student < work_.students.size(); ++student) {
            assignment_->grade(student, work_.students[student], earlier_grades_[student], report_.students[student]);
        }
        assignment_->add_warnings(report_);
    }
    for (size_t problem = 0; problem < graders_.size(); ++problem) {
        if (std::ranges::any_of(report_.students, [&](const auto& row) { return !row.grades[problem].complete; })) {
            report_.warnings.push_back(
                "The results for " + report_.problems[problem].id +
                " are incomplete, and are no grades: tests that need the absent reference solution were skipped.");
        }
    }
}

} // namespace judge::service
