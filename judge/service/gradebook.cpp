#include "judge/service/gradebook.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::service {

Gradebook::Gradebook(const Catalog& catalog, const store::Store& store) : store_(store) {
    for (auto& listing : catalog.all()) {
        columns_.push_back({listing.id, listing.key, std::move(listing)});
    }
    for (const auto& [key, id] : catalog.missing()) {
        if (!catalog.find(key) && store.standings.has_work(key, store::Standings::Whose::students)) {
            const auto comes_later = [&id = id](const GradeColumn& other) { return natural_less(id, other.id); };
            columns_.insert(std::ranges::find_if(columns_, comes_later), {id, key});
        }
    }
    for (size_t i = 0; i < columns_.size(); ++i) {
        column_of_key_[columns_[i].key] = i;
    }
    // After the problems, so that it has the holds of any that are new.
    rules_ = catalog.plan();
    timetable_ = store.timetable.all();
}

Gradebook Gradebook::of_latest_files(Catalog& catalog, const store::Store& store) {
    catalog.refresh();
    return {catalog, store};
}

const Problem* Gradebook::problem(const std::string& key) const {
    const auto found = column_of_key_.find(key);
    if (found == column_of_key_.end()) {
        return nullptr;
    }
    const auto& listing = columns_[found->second].listing;
    return listing && listing->loaded ? &listing->loaded->problem : nullptr;
}

const std::string& Gradebook::version_of(const std::string& key) const {
    auto& version = versions_[key];
    if (version.empty() && problem(key) != nullptr) {
        version = columns_[column_of_key_.at(key)].listing->present_version();
    }
    return version;
}

course::ProblemTimes Gradebook::times_of(const std::string& key) const {
    const auto found = timetable_.find(key);
    return found == timetable_.end() ? course::ProblemTimes() : found->second;
}

bool Gradebook::is_open(const std::string& key) const {
    return rules_->schedule(key, times_of(key)).is_open(store::now());
}

store::IsOutdated Gradebook::outdated_test() const {
    return [this](const std::string& key, const std::string& version) {
        const auto& present = version_of(key);
        return !present.empty() && present != version;
    };
}

course::ProblemWork Gradebook::work_on(const std::string& key, store::Attempts& attempts) const {
    course::ProblemWork work{.attempts = std::move(attempts[key]), .times = times_of(key)};
    const auto column = column_of_key_.find(key);
    if (const auto* served = problem(key)) {
        work.max_score = served->max_score;
    } else if (column != column_of_key_.end() && columns_[column->second].listing) {
        work.fault = course::Doubt::problem_broken;
    } else {
        work.fault = course::Doubt::problem_missing;
    }
    return work;
}

std::vector<course::ProblemGrade> Gradebook::grades_of(const store::User& student) const {
    auto attempts = store_.standings.attempts_of(student, outdated_test());
    const auto extensions = store_.extensions.of(student);
    std::vector<course::ProblemGrade> grades;
    grades.reserve(columns_.size());
    for (const auto& column : columns_) {
        const auto work = work_on(column.key, attempts);
        grades.push_back(decide_problem_grade(work, rules_->schedule(column.key, work.times, extensions)));
    }
    return grades;
}

course::AssignmentGrade Gradebook::grade_of(const store::User& student, const course::Assignment& assignment,
                                            View view) const {
    course::AssignmentWork work{.extension = extension_in(store_.extensions.of(student), assignment)};
    auto attempts = store_.standings.attempts_of(student, outdated_test(), assignment.problem_keys());
    for (const auto& item : assignment.problems) {
        work.problems.push_back(work_on(item.key, attempts));
    }
    if (view == View::instructor || is_released(assignment)) {
        for (auto& [item, stored] : store_.marks.of(student, assignment.key)) {
            work.marks[item] = std::move(stored.mark);
        }
    }
    if (!rules_->fault.empty()) {
        work.doubts.insert(course::Doubt::course_file_broken);
    }
    auto grade = decide_grade(assignment, work);
    for (auto& line : grade.lines) {
        if (view == View::student && line.is_problem && !is_open(line.key)) {
            line.id = line.key = "";
        }
    }
    return grade;
}

bool Gradebook::is_released(const course::Assignment& assignment) const {
    return store_.marks.is_released(assignment.key);
}

std::map<std::string, store::Unsettled> Gradebook::unsettled(store::Standings::Whose whose) const {
    store::Versions versions;
    for (const auto& column : columns_) {
        if (problem(column.key) != nullptr &&
            store_.standings.has_work(column.key, store::Standings::Whose::everyone)) {
            versions[column.key] = version_of(column.key);
        }
    }
    return store_.standings.unsettled(versions, whose);
}

void assume_versions(const Catalog& catalog, store::Submissions& submissions, const Log& log) {
    for (const auto& listing : catalog.all()) {
        try {
            if (const auto& loaded = listing.loaded; loaded && submissions.lacks_versions(listing.key)) {
                submissions.assume_version(listing.key, loaded->version(), round_score(loaded->problem.max_score));
            }
        } catch (const std::runtime_error& error) {
            log(fmt::format("warning: the scores of {} count as outdated: {}", listing.id, error.what()));
        }
    }
}

} // namespace judge::service
