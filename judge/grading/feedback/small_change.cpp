#include "judge/grading/feedback/small_change.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/feedback/compiler_feedback.hpp"
#include "judge/grading/rule_checks.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

using std::chrono::milliseconds;

constexpr size_t most_screens = 4;
constexpr size_t most_rebuilds = 3;
constexpr size_t most_small_batches = 20;
constexpr milliseconds most_search_time{5000};

std::vector<Batch> batches_in(Harness& harness, const Group& group) {
    std::vector<Batch> batches;
    for (size_t test = 0; test < group.tests.size(); test += batches.back().count) {
        batches.push_back(harness.batch_of(group, test));
    }
    return batches;
}

// A change that only suits the tests is no help, so the small inputs count too.
std::vector<Batch> small_batches(Harness& harness) {
    auto all = harness.has_reference() ? batches_in(harness, harness.problem().small_inputs) : std::vector<Batch>();
    std::vector<Batch> some;
    for (size_t i = 0; i < all.size(); i += (all.size() + most_small_batches - 1) / most_small_batches) {
        some.push_back(all[i]);
    }
    return some;
}

class ChangeSearch {
public:
    ChangeSearch(ProbedProgram& probed, const TestResults& results)
        : probed_(probed), harness_(probed.attempt().harness()), problem_(harness_.problem()), results_(results),
          sources_(probed.attempt().spec().sources),
          left_ms_(static_cast<double>(harness_.runtime().scaled(most_search_time).count())) {}

    std::optional<Diagnosis> run(const std::vector<FailedCase>& failures) {
        if (!probed_.builds() || probed_.changes().empty()) {
            return std::nullopt;
        }
        for (const auto& failed : failures) {
            add_screen(failed);
        }
        add_hurdles();
        const auto& changes = probed_.changes();
        for (size_t i = 0; i < changes.size() && !screens_.empty() && !is_spent(); ++i) {
            if (is_reached(changes[i]) && passes_screens(i + 1) && passes_all(i + 1)) {
                return diagnosis_of(changes[i]);
            }
        }
        return std::nullopt;
    }

private:
    // Tests to run, with the time and the steps that are enough for them.
    struct Hurdle {
        const Group* group = nullptr;
        size_t first = 0;
        size_t count = 1;
        milliseconds time{};
        size_t most_steps = 0;

        [[nodiscard]] Batch batch() const { return {*group, first, count}; }
    };

    [[nodiscard]] bool is_spent() const {
        return runs_ >= probed_.rules().most_runs || left_ms_ <= 0 || rebuilds_ >= most_rebuilds;
    }

    // A change must not pass thanks to the zero that the probes would give a variable without a value.
    TrialOutcome run_on(const Hurdle& hurdle, size_t change) {
        const auto trial = probed_.runner().try_on(
            probed_.with(
                {.change = change, .most_steps = hurdle.most_steps, .value = change == 0 ? 0 : unlikely_value}),
            sources_, hurdle.batch(), probed_.limits(hurdle.time));
        ++runs_;
        left_ms_ -= cost_ms(trial.cpu_ms, trial.wall_ms);
        return trial;
    }

    static milliseconds time_after(double cpu_ms) { return milliseconds(200 + std::lround(10 * cpu_ms)); }

    // One test that is quick to run, and that a candidate is likely to fail.
    std::optional<Hurdle> screen_of(const Group& group, size_t test, bool may_not_end) {
        const auto& seen = probed_.counted(group.tests[test]);
        const auto counts = read_counts(seen.outcome.errors);
        const bool has_ended = !counts.ran_out && seen.outcome.ending != sandbox::Ending::cpu_limit;
        if (!has_ended && !may_not_end) {
            return std::nullopt;
        }
        return Hurdle{&group, test, 1, time_after(has_ended ? seen.outcome.cpu_ms : 0),
                      std::max(probed_.rules().least_steps, has_ended ? 10 * counts.steps : 0)};
    }

    // A change can mend a test only where that test gets to.
    void add_screen(const FailedCase& failed) {
        const bool is_small =
            failed.met_a_limit() && probed_.runner().given_text(*failed.test).size() <= most_small_bytes;
        if (failed.group == nullptr || screens_.size() == most_screens || (failed.met_a_limit() && !is_small)) {
            return;
        }
        auto screen = screen_of(*failed.group, failed.alone().first, is_small);
        if (!screen) {
            return;
        }
        if (run_on(*screen, 0).verdict != Verdict::accepted) {
            const auto reached = read_counts(probed_.counted(*failed.test).outcome.errors).reached;
            reached_.emplace_back(reached.begin(), reached.end());
            screens_.push_back(*screen);
            return;
        }
        // It fails only after the calls before it, or only without the probes.
        const auto batch = harness_.batch_of(*failed.group, screen->first);
        *screen = {failed.group, batch.first, screen->first + 1 - batch.first, screen->time, 10 * screen->most_steps};
        if (screen->count > 1 && screens_.empty() && run_on(*screen, 0).verdict != Verdict::accepted) {
            screens_.push_back(*screen);
        } else {
            is_faithful_ = false;
        }
    }

    void add_hurdles() {
        const milliseconds full = problem_.limits.time;
        for (size_t g = 0; g < problem_.groups.size(); ++g) {
            const auto& group = problem_.groups[g];
            for (const auto& batch : batches_in(harness_, group)) {
                const auto& result = results_[g][batch.first];
                const bool is_known = result.verdict == Verdict::accepted || result.verdict == Verdict::wrong_answer;
                if (std::ranges::any_of(batch.tests(), [&](const Test& test) { return harness_.can_run(test); })) {
                    hurdles_.push_back({&group, batch.first, batch.count, is_known ? time_after(result.cpu_ms) : full});
                }
            }
        }
        for (const auto& batch : small_batches(harness_)) {
            hurdles_.push_back({&batch.group, batch.first, batch.count, milliseconds(1000)});
        }
    }

    [[nodiscard]] bool is_reached(const Change& change) const {
        return std::ranges::all_of(reached_, [&](const std::set<size_t>& sites) {
            return std::ranges::any_of(change.parts,
                                       [&](const auto& part) { return sites.contains(part.site->number); });
        });
    }

    // The screen that stopped one candidate goes first for the next.
    bool passes_screens(size_t change) {
        const auto fails = [&](const Hurdle& screen) { return run_on(screen, change).verdict != Verdict::accepted; };
        const auto failed = std::ranges::find_if(screens_, fails);
        if (failed == screens_.end()) {
            return true;
        }
        std::rotate(screens_.begin(), failed, failed + 1);
        return false;
    }

    // Probes slow a program down, so a time-out with them decides only on a small test.
    bool passes_all(size_t change) {
        const size_t runs = runs_;
        bool is_sure = true;
        for (auto hurdle = hurdles_.begin(); hurdle != hurdles_.end() && is_sure; ++hurdle) {
            const auto trial = run_on(*hurdle, change);
            if (trial.verdict == Verdict::accepted) {
                continue;
            }
            const auto screen = screen_of(*hurdle->group, trial.test, false);
            is_sure = trial.verdict != Verdict::time_limit ||
                      (screen && hurdle->count < 100 &&
                       probed_.runner().given_text(hurdle->group->tests[trial.test]).size() <= most_small_bytes);
            if (is_sure && screen && trial.verdict != Verdict::memory_limit) {
                screens_.insert(screens_.begin(), *screen);
            }
            if (is_sure) {
                std::rotate(hurdles_.begin(), hurdle, hurdle + 1);
                runs_ = std::min(runs_, runs + most_small_batches);
                return false;
            }
        }
        return holds_by_itself(probed_.changes()[change - 1], is_sure);
    }

    // As a submission of its own, wherever that could come out differently.
    bool holds_by_itself(const Change& change, bool has_passed) {
        auto spec = probed_.attempt().spec();
        auto& file = *std::ranges::find(spec.sources.files, change.map->file.name, &SourceFile::name);
        file.content = changed_file(change);
        spec.sources.hash = hash_of(spec.sources.hash, file.name, file.content);
        const RuleCheck rules(problem_, spec.sources, harness_.runtime().languages());
        if (std::ranges::any_of(all_rules(problem_),
                                [&](const Rule* rule) { return is_failure(rules.judge(*rule).verdict); })) {
            return false;
        }
        if (has_passed && is_faithful_ && !probed_.rules().rebuilds && spec.flags.empty() &&
            spec.sources.makefile.empty() && std::ranges::none_of(problem_.groups, &Group::memory_check)) {
            return true;
        }
        ++rebuilds_;
        try {
            Attempt changed(harness_, spec);
            // What the compiler newly warns of passes by luck.
            return warnings_of(changed).size() <= warnings_of(probed_.attempt()).size() &&
                   std::ranges::all_of(hurdles_, [&](const Hurdle& hurdle) {
                       return std::ranges::none_of(changed.results_of(hurdle.batch()), is_failure,
                                                   &TestResult::verdict);
                   });
        } catch (const Rejection&) {
            return false;
        }
    }

    [[nodiscard]] Diagnosis diagnosis_of(const Change& change) const {
        auto found = probed_.diagnosis(small_change_kind,
                                       fmt::format("One small change to this line makes every test pass; look at {}.",
                                                   change_sorts()[change.sort].hint),
                                       *change.map, change.line);
        if (change.parts.size() == 1 && change.parts[0].site->kind == Site::Kind::gap) {
            found.message =
                fmt::format("One more statement right after this line makes every test pass; {}.",
                            change.sort == change_sort("return") ? "a return is missing" : "a step is missing");
        }
        found.change = printable_line(first_bytes(change_text(change), 400));
        return found;
    }

    ProbedProgram& probed_;
    Harness& harness_;
    const Problem& problem_;
    const TestResults& results_;
    const Sources& sources_;
    std::vector<Hurdle> screens_;
    std::vector<Hurdle> hurdles_;
    // For each failing test that was followed, the sites that it reached.
    std::vector<std::set<size_t>> reached_;
    // Whether the probed program fails where the submission does.
    bool is_faithful_ = true;
    size_t runs_ = 0;
    size_t rebuilds_ = 0;
    double left_ms_;
};

} // namespace

std::string small_change_key(Harness& harness) {
    Hasher hasher;
    for (const auto& group : harness.problem().groups) {
        hasher.add(group.memory_check ? "checked" : "");
        std::ranges::for_each(batches_in(harness, group), [&](const Batch& batch) { hasher.add(harness.key(batch)); });
    }
    std::ranges::for_each(small_batches(harness), [&](const Batch& batch) { hasher.add(harness.key(batch)); });
    for (const auto* rule : all_rules(harness.problem())) {
        hasher.add(rule_name(*rule));
    }
    return hasher.hex();
}

std::optional<Diagnosis> find_small_change(ProbedProgram& probed, const TestResults& results,
                                           const std::vector<FailedCase>& failures) {
    return ChangeSearch(probed, results).run(failures);
}

} // namespace judge
