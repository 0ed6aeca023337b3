#include "judge/authoring/reference_checks.hpp"

#include "judge/base/parallel.hpp"
#include "judge/grading/attempt.hpp"
#include "judge/grading/harness/inspector.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <thread>

namespace judge {
namespace {

constexpr double most_time_share = 0.5;
constexpr double most_memory_share = 0.9;

// The checks that hold for every kind of problem. The harness makes those of its own kind through it.
class ReferenceInspector : public Inspector {
public:
    ReferenceInspector(Harness& harness, size_t jobs, Findings& findings)
        : harness_(harness), problem_(harness.problem()), jobs_(jobs), findings_(findings),
          reference_(describe(problem_.reference)), at_reference_{problem_.reference.path.string()} {}

    void run() {
        check_reference_is_there();
        harness_.inspect(*this);
        check_room();
    }

    void error(Location where, std::string_view sentence, const Details& details) override {
        findings_.error(std::move(where), sentence, details_text(details));
    }

    void warn(Location where, std::string sentence) override { findings_.warn(std::move(where), std::move(sentence)); }

    bool attempt(const std::function<void()>& step) override { return findings_.attempt(step); }

    void for_each(size_t count, const std::function<void(size_t)>& step) override {
        parallel_for(count, jobs_, [&](size_t i) { findings_.attempt([&] { step(i); }); });
    }

    void let_the_clock_tick(const AuthorProgram& program) override {
        ticked_.get(program.path, [&] {
            if (std::ranges::any_of(harness_.programs().spec(program).sources.files, [](const SourceFile& file) {
                    return contains(file.content, "time(") && contains(to_lower(file.content), "rand");
                })) {
                std::this_thread::sleep_for(std::chrono::milliseconds(1020));
            }
            return true;
        });
    }

    void report_wavering(const Test& test, const Details& details) override {
        error(at_reference_, reference_ + " is not deterministic: a second run gives another answer",
              plain_section("Test: " + test.name + "\n") + details);
    }

    std::vector<TestResult> judge_reference(const Batch& batch) override {
        const auto& attempt = attempt_.get([&] {
            harness_.programs().built(problem_.reference);
            return std::make_unique<Attempt>(harness_, harness_.programs().spec(problem_.reference));
        });
        return attempt->results_of(batch);
    }

    void note_reference(const TestResult& result) override {
        if (is_failure(result.verdict)) {
            findings_.error(at_reference_,
                            fmt::format("{} gets {} on {}", reference_, code(result.verdict), result.name),
                            result.message + "\n" + details_text(result.details));
            return;
        }
        const std::lock_guard lock(mutex_);
        slowest_ = result.cpu_ms > slowest_.cpu_ms ? result : slowest_;
        largest_ = result.memory_kib > largest_.memory_kib ? result : largest_;
    }

private:
    void check_reference_is_there() {
        if (harness_.has_reference()) {
            return;
        }
        size_t unanswered = 0;
        for (const auto& group : problem_.groups) {
            unanswered += std::ranges::count_if(group.tests, [&](const Test& test) { return !harness_.can_run(test); });
        }
        const auto& path = problem_.reference.path;
        const auto sentence = problem_.has_default_reference
                                  ? fmt::format("the reference {}.* (in any language) is missing",
                                                (path.parent_path() / path.stem()).string())
                                  : fmt::format("the reference {} is missing", path.string());
        if (unanswered > 0) {
            findings_.error(problem_.reference.named_at,
                            fmt::format("{}, so {} cannot run", sentence, count_of(unanswered, "test")));
        } else if (problem_.reference.named_at.line > 0) {
            findings_.error(problem_.reference.named_at, sentence);
        } else {
            findings_.warn(problem_.reference.named_at, sentence + ", so nothing checks the tests");
        }
    }

    void check_room() {
        const auto time = harness_.runtime().scaled(problem_.limits.time);
        if (slowest_.cpu_ms > most_time_share * static_cast<double>(time.count())) {
            findings_.error({problem_.file.string()},
                            fmt::format("{} takes {:.0f} ms on {}, which leaves too little room under the time limit "
                                        "of {}; allow at least twice its time",
                                        reference_, slowest_.cpu_ms, slowest_.name, format_duration(time)));
        }
        const auto memory = static_cast<double>(largest_.memory_kib * kibibyte);
        if (memory > most_memory_share * static_cast<double>(problem_.limits.memory)) {
            findings_.error(
                {problem_.file.string()},
                fmt::format("{} uses {} MB on {}, which leaves too little room under the memory limit of {}",
                            reference_, largest_.memory_kib / kibibyte, largest_.name,
                            format_size(problem_.limits.memory)));
        }
    }

    Harness& harness_;
    const Problem& problem_;
    size_t jobs_;
    Findings& findings_;
    std::string reference_;
    Location at_reference_;
    Once<std::unique_ptr<Attempt>> attempt_;
    OnceEach<fs::path, bool> ticked_;
    std::mutex mutex_;
    TestResult slowest_;
    TestResult largest_;
};

} // namespace

bool check_programs_build(Harness& harness, size_t jobs, Findings& findings) {
    const auto& programs = harness.problem().programs;
    std::atomic<bool> all_built = true;
    parallel_for(programs.size(), jobs, [&](size_t i) {
        const bool is_left_out = programs[i].role == Role::reference && !harness.has_reference();
        if (!is_left_out && !findings.attempt([&] { harness.programs().built(programs[i]); })) {
            all_built = false;
        }
    });
    return all_built;
}

void check_reference(Harness& harness, size_t jobs, Findings& findings) {
    ReferenceInspector(harness, jobs, findings).run();
}

} // namespace judge
