#include "judge/service/grade_return.hpp"

#include "judge/base/text.hpp"
#include "judge/service/background.hpp"

#include <algorithm>
#include <cmath>

namespace judge::service {
namespace {

using store::Delivery;
using store::Time;

constexpr int64_t scores_at_a_time = 25;
constexpr Time sweep_interval = 10 * course::one_minute;
constexpr Time first_outage_pause = 1000;
constexpr Time longest_outage_pause = 30'000;
constexpr Time first_refusal_pause = 5000;
constexpr Time longest_refusal_pause = course::one_hour;

Time doubled(Time first, int64_t times, Time most) {
    return std::min(first << std::min<int64_t>(times, 20), most);
}

// Moodle keeps five decimals of a score.
bool is_same_share(std::optional<double> one, std::optional<double> other) {
    return one && other ? std::abs(*one - *other) < 1e-5 : one == other;
}

// The standard has 409 for that, but Canvas says 400.
bool says_too_old(const federation::RemoteFailure& refusal) {
    return refusal.status() == 409 ||
           (refusal.status() == 400 && contains(refusal.what(), "before last updated timestamp"));
}

} // namespace

std::optional<federation::Score> score_for(const course::AssignmentGrade& grade) {
    if (grade.status == course::GradeStatus::provisional) {
        return std::nullopt;
    }
    if (!grade.is_sure() || grade.max_score == 0) {
        return federation::Score();
    }
    federation::Score score{.points = grade.score, .maximum = grade.max_score};
    for (const auto& line : grade.lines) {
        if (line.counted) {
            score.submitted = std::max(score.submitted, std::optional(line.counted->submitted));
        }
    }
    return score;
}

GradeReturn::GradeReturn(store::Store& store, const Catalog& catalog, LtiTool& tool, Log log)
    : store_(store), catalog_(catalog), log_(std::move(log)), thread_([this, &tool](const std::stop_token& stop) {
          auto services = tool.services(stop);
          repeat_until_stopped(stop, log_, [&] { return step(services, stop); });
      }) {}

void GradeReturn::hurry() {
    store_.score_queue.hurry();
    is_hurried_ = true;
}

bool GradeReturn::step(federation::PlatformServices& services, const std::stop_token& stop) {
    const auto columns = store_.score_queue.columns();
    if (columns.empty()) {
        return false;
    }
    queue_changes(columns);
    const bool is_hurried = is_hurried_.exchange(false);
    bool has_more = false;
    for (const auto& registration : store_.platforms.all()) {
        if (!is_hurried && outages_[registration.id].until > store::now()) {
            continue;
        }
        for (const auto& queued : store_.score_queue.due(registration.id, scores_at_a_time)) {
            const auto column = std::ranges::find(columns, queued.cell.column, &store::PlatformColumn::id);
            const auto course = column == columns.end() ? std::nullopt : store_.platform_courses.find(column->course);
            if (stop.stop_requested() || !course || column->url.empty() ||
                !deliver(services, *course, column->url, queued)) {
                break;
            }
            has_more = true;
        }
    }
    return has_more;
}

// An edit to a problem can end a doubt, and leaves no trace in the database.
bool GradeReturn::has_course_changed() {
    std::vector<std::shared_ptr<const void>> parts{catalog_.plan()};
    for (const auto& listing : catalog_.all()) {
        parts.push_back(listing.loaded);
    }
    return std::exchange(seen_course_, parts) != parts;
}

void GradeReturn::queue_changes(const std::vector<store::PlatformColumn>& columns) {
    const auto touched = store_.score_queue.take_touched_users();
    const bool is_sweep = has_course_changed() || touched.contains(0) || store::now() >= next_sweep_;
    if (!is_sweep && touched.empty()) {
        return;
    }
    // If this fails, it is not known who was left out.
    const auto next_sweep = is_sweep ? store::now() + sweep_interval : next_sweep_;
    next_sweep_ = 0;
    const Gradebook book(catalog_, store_);
    std::map<int64_t, std::vector<std::pair<std::string, store::User>>> students;
    std::vector<store::ColumnScore> scores;
    for (const auto& column : columns) {
        const auto* assignment = book.plan().find(column.assignment);
        if (assignment == nullptr) {
            continue;
        }
        if (!students.contains(column.course)) {
            students[column.course] = store_.platform_courses.students_of(column.course);
        }
        for (const auto& [subject, student] : students[column.course]) {
            if (!is_sweep && !touched.contains(student.id)) {
                continue;
            }
            if (const auto score = score_for(book.grade_of(student, *assignment, View::student))) {
                scores.push_back({column.id, subject, student.id, *score});
            }
        }
    }
    store_.score_queue.put(scores);
    next_sweep_ = next_sweep;
}

bool GradeReturn::deliver(federation::PlatformServices& services, const store::PlatformCourse& course,
                          const std::string& url, const store::QueuedScore& queued) {
    const auto& [id, platform] = course.registration;
    auto& outage = outages_[id];
    try {
        services.send_score(platform, url, queued.cell.subject, queued.cell.score);
        store_.score_queue.settle(queued.cell, Delivery::arrived, "", std::nullopt);
    } catch (const federation::RemoteFailure& failure) {
        if (failure.is_refusal()) {
            settle_refusal(services, course, url, queued, failure);
        } else {
            const auto again = store::now() + doubled(first_outage_pause, queued.attempts, longest_outage_pause);
            store_.score_queue.settle(queued.cell, Delivery::waiting, failure.what(), again);
            // Moodle answers so for a grade that is locked, which must not hold up the other columns.
            if (failure.status() == 500 && failure.retry_after() == 0) {
                store_.score_queue.postpone(queued.cell.column, again);
                return false;
            }
            if (outage.pause == 0) {
                log_("grades have to wait: " + std::string(failure.what()));
            }
            outage.pause = std::clamp(2 * outage.pause, first_outage_pause, longest_outage_pause);
            outage.until = store::now() + std::max(outage.pause, failure.retry_after());
            return false;
        }
    }
    outage = {};
    return true;
}

// A platform refuses a score that is not later than the one it has. That may be this very score, whose answer was
// lost, or our last one, if its clock is ahead of ours.
void GradeReturn::settle_refusal(federation::PlatformServices& services, const store::PlatformCourse& course,
                                 const std::string& url, const store::QueuedScore& queued,
                                 const federation::RemoteFailure& refusal) {
    auto& queue = store_.score_queue;
    const auto& cell = queued.cell;
    const auto ask_again_later = [&](const std::string& fault) {
        queue.settle(cell, Delivery::refused, fault,
                     store::now() + doubled(first_refusal_pause, queued.attempts, longest_refusal_pause));
    };
    if (!says_too_old(refusal)) {
        return ask_again_later(refusal.what());
    }
    if (!course.services.allows(federation::scope::read_results)) {
        return queue.settle(cell, Delivery::superseded, refusal.what(), std::nullopt);
    }
    try {
        const auto there = services.share_in_gradebook(course.registration.platform, url, cell.subject);
        const auto& [points, maximum, changed, submitted] = cell.score;
        const auto share =
            points ? std::optional(static_cast<double>(*points) / static_cast<double>(maximum)) : std::nullopt;
        if (is_same_share(there, share)) {
            return queue.settle(cell, Delivery::arrived, "", std::nullopt);
        }
        queue.settle(cell, Delivery::superseded, refusal.what(), std::nullopt);
        if (there && is_same_share(there, queued.arrived_share)) {
            queue.renew(cell.column, cell.subject);
        }
    } catch (const federation::RemoteFailure&) {
        ask_again_later(refusal.what());
    }
}

} // namespace judge::service
