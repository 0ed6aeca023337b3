#pragma once

#include "judge/grading/attempt.hpp"
#include "judge/grading/feedback/probes/probed_source.hpp"
#include "judge/grading/feedback/trial_runner.hpp"

#include <deque>

namespace judge {

// What one run of a probed program is to do. It reads that from a file in its folder.
struct ProbeOrders {
    enum class Report { none, counts, marks };

    // From 1; 0 runs the program as it was written.
    size_t change = 0;
    // It ends itself after so many steps, or never for 0. Unlike time, that is the same on a busy machine.
    size_t most_steps = 0;
    Report report = Report::none;
    // The variable that starts with `value` where the others start with zero, or 0 for all of them.
    size_t unset = 0;
    int value = 0;
};

// What the probes wrote to standard error, for `Report::counts`. A program can forge it.
struct ProbeCounts {
    // In the order in which they were first reached.
    std::vector<size_t> reached;
    // By the numbers of the probes, each time that the steps had doubled.
    std::vector<std::map<size_t, size_t>> tallies;
    size_t steps = 0;
    bool ran_out = false;
};
ProbeCounts read_counts(std::string_view log);

// What they wrote between the program's own output, for `Report::marks`.
struct ProbeMarks {
    enum class Kind : char { print_begins = 'p', print_ends = 'q', gives_nothing = 'n', gives_value = 'v' };

    struct Mark {
        Kind kind = Kind::print_begins;
        size_t site = 0;
        // In `text`.
        size_t offset = 0;
    };

    std::string text;
    std::vector<Mark> marks;
};
ProbeMarks read_marks(std::string_view printed);

// A submission that is built once more, with probes in its own code and with every small change that may be tried.
// Nothing is read or built before it is needed.
class ProbedProgram {
public:
    // `wanted` is as for `add_edits`. Without it there are no changes.
    ProbedProgram(Attempt& attempt, std::optional<std::vector<std::string>> wanted);

    // False where the problem's kind, the language or the size of the program rules it out. Only then is the rest usable.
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
