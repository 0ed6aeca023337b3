#pragma once

#include "judge/grading/attempt.hpp"
#include "judge/grading/feedback/probes/probe_protocol.hpp"
#include "judge/grading/feedback/probes/probed_source.hpp"
#include "judge/grading/feedback/trial_runner.hpp"

#include <deque>

namespace judge {

// A submission that is built once more, with probes in its own code and with every small change that may be tried.
// Nothing is read or built before it is needed.
class ProbedProgram {
public:
    // `wanted` is as for `add_text_edits`. Without it there are no changes.
    ProbedProgram(Attempt& attempt, std::optional<std::vector<std::string>> wanted);

    // False where the problem's kind, the language or the size of the program rules it out. Only then is the rest
    // usable.
    [[nodiscard]] bool is_possible() const { return runner_ != nullptr && rules_ != nullptr; }
    [[nodiscard]] Attempt& attempt() const { return attempt_; }
    [[nodiscard]] TrialRunner& runner() const { return *runner_; }
    [[nodiscard]] const ProbeRules& rules() const { return *rules_; }

    const std::deque<SourceMap>& maps();
    const std::vector<Watched>& watched();
    [[nodiscard]] bool has_any(const std::vector<source::Pattern>& patterns);
    // Both are null for a number that is no site's.
    std::pair<const SourceMap*, const Site*> site(size_t number);

    // False if it does not compile. What follows needs that it does.
    bool builds();
    [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }
    [[nodiscard]] Program with(const ProbeOrders& orders) const;
    // As it was written, for a bounded number of steps. Kept for the next call.
    const Observation& counted(const Test& test);
    Observation observe(const Test& test, ProbeOrders orders);

    [[nodiscard]] sandbox::Limits limits(std::chrono::milliseconds most_time) const;
    // At a line of one of the files.
    [[nodiscard]] Diagnosis diagnosis(std::string_view kind, std::string_view message, const SourceMap& map,
                                      size_t line) const;

private:
    void watch_loop(const SourceMap& map, size_t loop, size_t& number);
    void gather_changes();
    // The numbers of the changes that the compiler objects to.
    std::set<size_t> try_to_build();

    Attempt& attempt_;
    std::optional<std::vector<std::string>> wanted_;
    TrialRunner* runner_;
    const ProbeRules* rules_ = nullptr;
    std::vector<const SourceFile*> files_;
    std::deque<SourceMap> maps_;
    std::vector<Watched> watched_;
    std::vector<Change> changes_;
    Language::Recipe recipe_;
    bool has_tried_ = false;
    std::optional<Program> program_;
    std::map<const Test*, Observation> counted_;
};

} // namespace judge
