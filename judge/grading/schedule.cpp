#include "judge/grading/schedule.hpp"

#include "judge/base/parallel.hpp"

#include <algorithm>
#include <set>

namespace judge {
namespace {

constexpr auto no_answer = "Skipped: it has no written answer, and the reference solution is absent.";
constexpr auto after_failure = "Skipped after an earlier failure.";

TestResult skipped_for(const char* reason) {
    return {.message = reason, .hidden_message = reason};
}

// The walk asks for one step after another. When it reaches one that has not run, that step and those after it are
// started together, as far as they do not depend on a grade that the walk has yet to give.
class Schedule {
public:
    Schedule(const Harness& harness, Scorer& scorer, const RunBatch& run, const ScheduleOptions& options)
        : harness_(harness), problem_(harness.problem()), scorer_(scorer), run_(run), options_(options),
          time_outs_(problem_.groups.size()) {
        add_steps(problem_.tree, false);
        for (const auto& group : problem_.groups) {
            tally_.tests.emplace_back(group.tests.size());
            tally_.groups.push_back({Verdict::skipped});
        }
    }

    Tally run() {
        const auto grade = grade_group(problem_.tree);
        tally_.total = {grade.verdict, scorer_.shown_score(grade, problem_.max_score)};
        fill_in_the_rest();
        return std::move(tally_);
    }

private:
    struct Step {
        Batch batch;
        size_t group = 0;
        const TestNode* parent = nullptr;
        // Whether the grade of a group before it may leave it out.
        bool waits_for_a_grade = false;

        bool has_run = false;
        bool is_tallied = false;
        std::vector<TestResult> results;
        std::exception_ptr exception;
    };

    void add_steps(const TestNode& node, bool may_be_left_out) {
        may_be_left_out = may_be_left_out || node.stops_at_failure || !node.required_groups.empty();
        for (const auto& member : node.members) {
            if (!member.is_leaf()) {
                add_steps(member, may_be_left_out);
                continue;
            }
            const size_t first_step = steps_.size();
            for (size_t test = *member.test; test < *member.test + member.test_count;) {
                const bool follows_a_group = !steps_.empty() && steps_.back().parent != &node;
                steps_.push_back({harness_.batch_of(problem_.groups[*member.group], test), *member.group, &node,
                                  follows_a_group && may_be_left_out});
                test += steps_.back().batch.count;
            }
            steps_of_[&member] = {first_step, steps_.size()};
        }
    }

    NodeGrade grade_group(const TestNode& node) {
        const bool may_run =
            std::ranges::none_of(node.required_groups, [&](const auto& name) { return failed_groups_.contains(name); });
        const auto grade = may_run ? scorer_.grade_group(node, grade_members(node)) : NodeGrade{Verdict::skipped};
        if (!grade.accepted()) {
            failed_groups_.insert(node.name);
        }
        if (node.group) {
            const auto& group = problem_.groups[*node.group];
            // Samples may have a score that their parent's grader passes over.
            const bool is_unscored = group.visible && group.points == 0;
            tally_.groups[*node.group] = {grade.verdict, is_unscored ? 0 : scorer_.shown_score(grade, group.points)};
        }
        return grade;
    }

    std::vector<NodeGrade> grade_members(const TestNode& node) {
        std::vector<NodeGrade> grades;
        const auto is_over = [&] { return node.stops_at_failure && !grades.empty() && !grades.back().accepted(); };
        for (auto member = node.members.begin(); member != node.members.end() && !is_over(); ++member) {
            if (!member->is_leaf()) {
                grades.push_back(grade_group(*member));
                continue;
            }
            for (auto [step, end] = steps_of_.at(&*member); step < end && !is_over(); ++step) {
                for (auto& test : tally(step)) {
                    grades.push_back(scorer_.grade_test(*member, node, test));
                }
            }
        }
        return grades;
    }

    // Puts the results of a step where they belong, and runs it first if that is needed.
    std::span<TestResult> tally(size_t index) {
        auto& step = steps_[index];
        if (!step.has_run && reason_to_skip(index) == nullptr) {
            run_from(index);
        }
        const char* reason = reason_to_skip(index);
        if (reason == nullptr && step.exception) {
            std::rethrow_exception(step.exception);
        }
        const auto results = place(step, reason);
        for (size_t i = 0; i < results.size(); ++i) {
            const auto& test = step.batch.tests()[i];
            const bool is_cut_off = options_.stop_at_first_failure && has_failed_;
            if (!harness_.can_run(test) || is_cut_off) {
                results[i] =
                    placed(skipped_for(harness_.can_run(test) ? after_failure : no_answer), step.batch.group, test);
            }
            has_failed_ = has_failed_ || is_failure(results[i].verdict);
        }
        return results;
    }

    std::span<TestResult> place(Step& step, const char* reason_for_skipping) {
        const auto& batch = step.batch;
        const auto results = std::span(tally_.tests[step.group]).subspan(batch.first, batch.count);
        for (size_t i = 0; i < batch.count; ++i) {
            results[i] =
                placed(reason_for_skipping != nullptr ? skipped_for(reason_for_skipping) : std::move(step.results[i]),
                       batch.group, batch.tests()[i]);
        }
        step.is_tallied = true;
        return results;
    }

    // It goes by earlier steps only, so that a step that is skipped while others still run stays skipped.
    const char* reason_to_skip(size_t index) {
        const auto& step = steps_[index];
        if (std::ranges::none_of(step.batch.tests(), [&](const Test& test) { return harness_.can_run(test); })) {
            return no_answer;
        }
        if (options_.stop_at_first_failure && has_failed_) {
            return after_failure;
        }
        const std::lock_guard lock(mutex_);
        const auto earlier = std::ranges::count_if(time_outs_[step.group], [&](size_t other) { return other < index; });
        const bool has_given_up =
            step.batch.group.gives_up_on_time_outs && std::cmp_greater_equal(earlier, most_time_outs);
        return has_given_up ? after_time_outs : nullptr;
    }

    void run_from(size_t first) {
        size_t end = first + 1;
        while (end < steps_.size() && !steps_[end].waits_for_a_grade) {
            ++end;
        }
        // Steps after this one are unlikely to be asked for. If they are, the walk starts them then.
        std::atomic<size_t> last_wanted = end;
        parallel_for(end - first, options_.jobs, [&](size_t offset) {
            const size_t index = first + offset;
            if (index <= last_wanted && !steps_[index].has_run && reason_to_skip(index) == nullptr &&
                !run_step(index)) {
                const std::lock_guard lock(mutex_);
                last_wanted = std::min<size_t>(last_wanted, index);
            }
        });
    }

    // False if the walk will not go on after it.
    bool run_step(size_t index) {
        auto& step = steps_[index];
        step.has_run = true;
        try {
            step.results = run_(step.batch);
        } catch (...) {
            step.exception = std::current_exception();
            return false;
        }
        const std::lock_guard lock(mutex_);
        for (const auto& result : step.results) {
            if (result.verdict == Verdict::time_limit) {
                time_outs_[step.group].push_back(index);
            }
        }
        const bool stops = options_.stop_at_first_failure || step.parent->stops_at_failure;
        return !stops || std::ranges::none_of(step.results, is_failure, &TestResult::verdict);
    }

    // The steps that the walk did not reach.
    void fill_in_the_rest() {
        std::vector<size_t> time_outs(problem_.groups.size());
        for (auto& step : steps_) {
            if (!step.is_tallied) {
                const bool runs = options_.every_test && time_outs[step.group] < most_time_outs;
                step.results = runs ? run_(step.batch) : std::vector<TestResult>();
                place(step, runs ? nullptr : after_failure);
            }
            const auto results = std::span(tally_.tests[step.group]).subspan(step.batch.first, step.batch.count);
            time_outs[step.group] += std::ranges::count(results, Verdict::time_limit, &TestResult::verdict);
        }
    }

    const Harness& harness_;
    const Problem& problem_;
    Scorer& scorer_;
    const RunBatch& run_;
    const ScheduleOptions& options_;
    std::vector<Step> steps_;
    std::map<const TestNode*, std::pair<size_t, size_t>> steps_of_;
    Tally tally_;
    std::set<std::string> failed_groups_;
    bool has_failed_ = false;
    std::mutex mutex_;
    // By group: the steps that ran out of time.
    std::vector<std::vector<size_t>> time_outs_;
};

} // namespace

Tally run_tests(const Harness& harness, Scorer& scorer, const RunBatch& run, const ScheduleOptions& options) {
    return Schedule(harness, scorer, run, options).run();
}

} // namespace judge
