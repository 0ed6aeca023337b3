#include "judge/service/common_failures.hpp"

#include "judge/base/hash.hpp"
#include "judge/report/class_failures.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::service {

std::vector<StudentGrade> class_grades(const Gradebook& book, const course::Assignment& assignment,
                                       const store::Accounts& accounts) {
    std::vector<StudentGrade> grades;
    for (const auto& student : accounts.students()) {
        grades.push_back({student, book.grade_of(student, assignment, View::instructor)});
    }
    return grades;
}

FailureWay CommonFailures::way_of(const course::Attempt& attempt, const std::string& version) {
    constexpr size_t most_known = 20'000;
    const std::pair key{attempt.id, fmt::format("{} {} {}", version, code(*attempt.verdict), *attempt.score)};
    std::unique_lock lock(mutex_);
    if (const auto found = known_.find(key); found != known_.end()) {
        return found->second;
    }
    lock.unlock();
    const auto judgement = submissions_.judgement(attempt.id);
    auto way = judgement ? way_of_failing(judgement->result) : FailureWay();
    lock.lock();
    if (known_.size() >= most_known) {
        known_.clear();
    }
    // One in doubt is about to be judged again, or is not of this version.
    if (attempt.doubts.empty()) {
        known_[key] = way;
    }
    return way;
}

std::vector<CommonFailure> CommonFailures::among(const std::vector<StudentGrade>& grades, const Gradebook& book) {
    std::vector<CommonFailure> groups;
    std::map<std::string, size_t> places;
    for (const auto& [student, grade] : grades) {
        for (const auto& line : grade.lines) {
            const bool fails = line.counted && is_failure(line.counted->verdict.value_or(Verdict::accepted));
            const auto way = fails ? way_of(*line.counted, book.version_of(line.key)) : FailureWay();
            if (way.key.empty()) {
                continue;
            }
            const auto [place, is_new] = places.try_emplace(hash_of(line.key, way.key).substr(0, 12), groups.size());
            if (is_new) {
                groups.push_back({place->first, line.id, way});
            }
            groups[place->second].members.push_back({student.id, line.counted->id});
        }
    }
    std::erase_if(groups, [](const CommonFailure& group) { return group.members.size() < 2; });
    std::ranges::stable_sort(groups, std::greater(), [](const CommonFailure& group) { return group.members.size(); });
    return groups;
}

} // namespace judge::service
