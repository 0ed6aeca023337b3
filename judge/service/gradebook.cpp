#include "judge/service/gradebook.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge::service {
namespace {

GradeStatus status_of(const store::Standing& standing, bool is_in_doubt) {
    if (!standing.best.score) {
        return standing.attempts == 0 ? GradeStatus::missing : GradeStatus::unjudged;
    }
    if (is_in_doubt) {
        return GradeStatus::provisional;
    }
    return standing.best_in_time.score ? GradeStatus::judged : GradeStatus::late;
}

} // namespace

std::string_view name_of(Doubt doubt) {
    constexpr std::array names{"waiting",  "judge_error",    "incomplete",     "rejudge_failed",
                               "outdated", "problem_broken", "problem_missing"};
    return names.at(static_cast<size_t>(doubt));
}

std::string_view name_of(GradeStatus status) {
    constexpr std::array names{"missing", "unjudged", "provisional", "late", "judged"};
    return names.at(static_cast<size_t>(status));
}

std::vector<std::pair<Doubt, int64_t>> counted_doubts(const store::Unsettled& unsettled) {
    std::vector<std::pair<Doubt, int64_t>> counted;
    for (const auto& one : {std::pair{Doubt::waiting, unsettled.waiting},
                            {Doubt::judge_error, unsettled.judge_errors},
                            {Doubt::incomplete, unsettled.incomplete},
                            {Doubt::rejudge_failed, unsettled.failed_rejudges},
                            {Doubt::outdated, unsettled.outdated}}) {
        if (one.second > 0) {
            counted.push_back(one);
        }
    }
    return counted;
}

Grade decide_grade(const store::Standing& standing, const GradeColumn& column) {
    const auto& best = standing.best;
    const auto& in_time = standing.best_in_time;
    Grade grade{.verdict = in_time.verdict,
                .score = in_time.score,
                .max_score = column.max_score,
                .late_score = best.submission != in_time.submission ? best.score : std::nullopt,
                .attempts = standing.attempts};
    // A score is out of what the problem was worth when it was given.
    if (best.score) {
        grade.max_score = in_time.score ? in_time.max_score : best.max_score;
    }
    for (const auto& [doubt, count] : counted_doubts(standing.unsettled)) {
        grade.doubts.push_back(doubt);
    }
    if (standing.attempts > 0 && column.state != GradeColumn::State::served) {
        grade.doubts.push_back(column.state == GradeColumn::State::broken ? Doubt::problem_broken
                                                                          : Doubt::problem_missing);
    }
    grade.status = status_of(standing, !grade.doubts.empty());
    return grade;
}

Total total_of(const std::vector<Grade>& grades) {
    Total total;
    for (const auto& grade : grades) {
        total.score += grade.score.value_or(0);
        total.is_provisional = total.is_provisional || !grade.doubts.empty();
    }
    return total;
}

Gradebook::Gradebook(Catalog& catalog, const store::Standings& standings) : standings_(standings) {
    catalog.refresh();
    for (const auto& listing : catalog.all()) {
        auto& column = columns_.emplace_back(GradeColumn{listing.id, listing.key, GradeColumn::State::broken});
        if (listing.loaded) {
            column.state = GradeColumn::State::served;
            column.max_score = listing.loaded->problem.max_score;
        }
        if (listing.loaded && standings.has_work(listing.key, store::Standings::Whose::everyone)) {
            versions_[listing.key] = listing.present_version();
        }
    }
    for (const auto& [key, id] : catalog.missing()) {
        if (!catalog.find(key) && standings.has_work(key, store::Standings::Whose::students)) {
            const auto comes_later = [&id = id](const GradeColumn& other) { return natural_less(id, other.id); };
            columns_.insert(std::ranges::find_if(columns_, comes_later), {id, key, GradeColumn::State::missing});
        }
    }
}

std::vector<Grade> Gradebook::grades_of(const store::User& student) const {
    const auto standings = standings_.of(student, versions_);
    std::vector<Grade> grades;
    grades.reserve(columns_.size());
    for (const auto& column : columns_) {
        const auto found = standings.find(column.key);
        grades.push_back(decide_grade(found != standings.end() ? found->second : store::Standing(), column));
    }
    return grades;
}

std::map<std::string, store::Unsettled> Gradebook::unsettled(store::Standings::Whose whose) const {
    return standings_.unsettled(versions_, whose);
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
