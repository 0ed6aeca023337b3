#include "judge/service/live_plan.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/course/plan_changes.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/service/course_file.hpp"
#include "judge/service/time_zones.hpp"

#include <fmt/format.h>
#include <thread>
#include <utility>

namespace judge::service {

course::Classmates PlanInForce::classmates() const {
    return kept.classmates.value_or(kept.is_named_by_upgrade ? course::Classmates::named
                                                             : course::Classmates::anonymous);
}

course::Schedule PlanInForce::schedule(const std::string& problem_key, const course::ProblemTimes& own,
                                       const course::Extensions& extensions) const {
    return {plan, problem_key, own, extensions, kept.holds.contains(problem_key)};
}

LivePlan::LivePlan(Course course, store::PlanRecord& record, store::Timetable& timetable, Log log)
    : course_(std::move(course)), record_(record), timetable_(timetable), log_(std::move(log)) {
    PlanInForce first{.plan = {.zone = find_zone("")}, .kept = record_.read()};
    Faults of_kept_plan;
    of_kept_plan.attempt([&] { first.plan = parse(first.kept.bytes); });
    const bool has_fallback = of_kept_plan.empty() && !first.kept.bytes.empty();
    current_ = std::make_shared<const PlanInForce>(std::move(first));
    if (!has_fallback) {
        last_seen_ = course_file_bytes(course_);
        take_up(last_seen_);
    }
    refresh();
    if (current()->is_named_by_upgrade()) {
        log_("warning: students see their classmates' names and scores, as they did before this version; put "
             "`classmates: anonymous` in course.yaml to end that, or `classmates: named` to keep it");
    }
}

std::shared_ptr<const PlanInForce> LivePlan::current() const {
    const std::lock_guard lock(mutex_);
    return current_;
}

course::Plan LivePlan::parse(const std::string& bytes) const {
    return course::parse_plan(bytes, course_file_of(course_).string(), find_zone);
}

void LivePlan::publish(PlanInForce next) {
    const auto before = current();
    if (!next.fault.empty() && next.fault != before->fault) {
        log_("course.yaml cannot be used, so its last good version stays in force:\n" + next.fault);
    }
    for (const auto& [key, hold] : next.kept.holds) {
        if (!before->kept.holds.contains(key)) {
            log_(fmt::format("warning: {} is kept closed, as {}; see the Course page", key,
                             reason_for(hold, next.plan.zone)));
        }
    }
    auto published = std::make_shared<const PlanInForce>(std::move(next));
    const std::lock_guard lock(mutex_);
    current_ = std::move(published);
}

// After an edit if there is a plan `before`, and else after arrivals.
course::Holds LivePlan::decided_holds(const PlanInForce& next, const course::Plan* before) const {
    const auto times = timetable_.all();
    course::CourseFacts facts{next.plan, !next.fault.empty(), times, present_, {}, store::now()};
    for (const auto& seen : timetable_.seen()) {
        facts.seen.insert(seen.key);
    }
    return before != nullptr ? holds_after_edit(next.kept.holds, *before, facts)
                             : holds_after_arrivals(next.kept.holds, facts);
}

void LivePlan::take_up(const std::optional<std::string>& bytes) {
    const auto before = current();
    PlanInForce next{parse(bytes.value_or("")), before->kept};
    if (!before->plan.assignments.empty() && trim(decode_text(bytes.value_or(""))).empty()) {
        throw InputError({course_file_of(course_).string()},
                         fmt::format("this file is {}; to do without assignments, write 'assignments: {{}}' in it",
                                     bytes ? "empty" : "gone"));
    }
    next.kept.bytes = bytes.value_or("");
    // A key that an edit leaves out must not bring back names.
    next.kept.classmates = next.plan.classmates ? next.plan.classmates : next.kept.classmates;
    next.kept.holds = decided_holds(next, &before->plan);

    std::vector<store::Change> changes;
    for (const auto& [assignment, sentence] : changes_between(before->plan, next.plan)) {
        changes.push_back({store::Change::Kind::course_file,
                           {.reason = "course.yaml was edited"},
                           std::nullopt,
                           assignment,
                           "",
                           sentence});
    }
    // A server can start on a full disk, where there is nothing new.
    if (next.kept.bytes != before->kept.bytes || next.kept.holds != before->kept.holds) {
        record_.write(next.kept, changes);
    }
    for (size_t i = 0; i < changes.size() && !before->kept.bytes.empty(); ++i) {
        log_("course.yaml: " + changes[i].what);
    }
    publish(std::move(next));
}

void LivePlan::look_at_file() {
    auto bytes = course_file_bytes(course_);
    const auto before = current();
    if (bytes.value_or("") == before->kept.bytes && before->fault.empty()) {
        last_seen_ = std::move(bytes);
        return;
    }
    ProblemFiles file;
    file.watch(course_file_of(course_));
    if (std::exchange(last_seen_, bytes) != bytes) {
        std::this_thread::sleep_for(quiet_after_an_edit);
    }
    if (course_file_bytes(course_) != bytes || file.file_being_written()) {
        throw InputError({course_file_of(course_).string()}, "this file is still being written");
    }
    take_up(bytes);
}

void LivePlan::refresh() {
    const std::lock_guard lock(change_mutex_);
    try {
        look_at_file();
    } catch (const std::runtime_error& error) {
        auto next = *current();
        next.fault = error.what();
        publish(std::move(next));
    }
}

void LivePlan::admit(const std::set<std::string>& present) {
    // The same `git pull` may have brought their opening times.
    refresh();
    const std::lock_guard lock(change_mutex_);
    present_ = present;
    auto next = *current();
    if (auto holds = decided_holds(next, nullptr); holds != next.kept.holds) {
        next.kept.holds = std::move(holds);
        has_unsaved_holds_ = true;
        publish(std::move(next));
    }
    if (has_unsaved_holds_) {
        record_.write(current()->kept, {});
        has_unsaved_holds_ = false;
    }
}

bool LivePlan::release_hold(const std::string& problem_key, const store::Cause& cause) {
    const std::lock_guard lock(change_mutex_);
    auto next = *current();
    if (next.kept.holds.erase(problem_key) == 0) {
        return false;
    }
    record_.write(next.kept, {{store::Change::Kind::problem, cause, std::nullopt, "", problem_key,
                               problem_key + " is no longer kept closed."}});
    publish(std::move(next));
    return true;
}

} // namespace judge::service
