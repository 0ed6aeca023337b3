#include "judge/authoring/reference_checks.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/parallel.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/attempt.hpp"
#include "judge/grading/output_tests.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <set>
#include <thread>

namespace judge {
namespace {

constexpr double most_time_share = 0.5;
constexpr double most_memory_share = 0.9;

struct Place {
    const Group* group;
    const Test* test;
};

class Inspection {
public:
    Inspection(Materials& materials, size_t jobs, Findings& findings)
        : materials_(materials), problem_(materials.problem()), jobs_(jobs), findings_(findings),
          reference_(describe(Role::reference, problem_.reference)), at_reference_{problem_.reference.path.string()} {
        for (const auto& group : problem_.groups) {
            for (const auto& test : group.tests) {
                places_.push_back({&group, &test});
            }
        }
    }

    void run() {
        build_programs();
        check_reference_is_there();
        if (!problem_.functions.empty()) {
            for_each(problem_.groups, [&](const Group& group) { check_calls(group); });
        } else {
            for_each(places_, [&](const Place& place) { check_input(*place.test); });
            check_seeds_matter();
            for_each(places_, [&](const Place& place) { check_test(place); });
            check_checker_rejects();
        }
        check_room();
    }

private:
    template <typename Items, typename Check>
    void for_each(const Items& items, const Check& check) {
        parallel_for(items.size(), jobs_, [&](size_t i) { findings_.attempt([&] { check(items[i]); }); });
    }

    void build_programs() {
        std::vector<std::pair<Role, const AuthorProgram*>> programs;
        if (materials_.has_reference()) {
            programs.emplace_back(Role::reference, &problem_.reference);
        }
        if (const auto& validator = problem_.checker ? problem_.checker : problem_.interactor) {
            programs.emplace_back(problem_.checker ? Role::checker : Role::interactor, &*validator);
        }
        std::set<fs::path> generators;
        for (const auto& [group, test] : places_) {
            if (test->generation && generators.insert(test->generation->program.path).second) {
                programs.emplace_back(Role::generator, &test->generation->program);
            }
        }
        for_each(programs, [&](const auto& program) { materials_.program(program.first, *program.second); });
    }

    void check_reference_is_there() {
        if (materials_.has_reference()) {
            return;
        }
        const auto unanswered = static_cast<size_t>(
            std::ranges::count_if(places_, [&](const Place& place) { return !materials_.can_run(*place.test); }));
        const auto sentence = fmt::format("the reference {} is missing", problem_.reference.path.string());
        if (unanswered > 0) {
            findings_.error(problem_.reference.named_at,
                            fmt::format("{}, so {} cannot run", sentence, count_of(unanswered, "test")));
        } else if (problem_.reference.named_at.line > 0) {
            findings_.error(problem_.reference.named_at, sentence);
        } else {
            findings_.warn(problem_.reference.named_at, sentence + ", so nothing checks the tests");
        }
    }

    // srand(time(0)) would pass for reproducible when both runs fall in one second.
    void let_the_clock_tick(Role role, const AuthorProgram& program) {
        ticked_.get(program.path, [&] {
            if (std::ranges::any_of(materials_.spec(role, program).sources.files, [](const SourceFile& file) {
                    return contains(file.content, "time(") && contains(to_lower(file.content), "rand");
                })) {
                std::this_thread::sleep_for(std::chrono::milliseconds(1020));
            }
            return true;
        });
    }

    void check_input(const Test& test) {
        const auto input = materials_.input(test);
        if (!test.generation) {
            return;
        }
        const auto& generator = test.generation->program;
        let_the_clock_tick(Role::generator, generator);
        if (materials_.run_generator(*test.generation).view() != input.view()) {
            findings_.error(generator.named_at,
                            describe(Role::generator, generator) +
                                " is not reproducible: it prints something else for the same seed",
                            fmt::format("Test: {}\nSeed its random numbers with its first argument.", test.name));
        }
        const std::lock_guard lock(mutex_);
        inputs_by_line_[generator.named_at.line].emplace_back(&generator, hash_of(input.view()));
    }

    void check_seeds_matter() {
        for (const auto& [line, inputs] : inputs_by_line_) {
            const auto& [generator, first] = inputs.front();
            const auto same = std::ranges::count(inputs, first, [](const auto& input) { return input.second; });
            if (inputs.size() > 1 && static_cast<size_t>(same) == inputs.size()) {
                findings_.warn(generator->named_at,
                               describe(Role::generator, *generator) + " prints the same input for every seed");
            }
        }
    }

    void check_test(const Place& place) {
        const auto& test = *place.test;
        if (!materials_.has_reference()) {
            if (test.answer && !problem_.interactor) {
                check_is_accepted(test, materials_.answer(test), "the written answer");
            }
        } else if (problem_.interactor) {
            note(reference_attempt().result_of(*place.group, test));
        } else {
            const auto first = materials_.reference_output(test);
            let_the_clock_tick(Role::reference, problem_.reference);
            const auto [outcome, second] = materials_.run_reference(materials_.input(test).view());
            note(placed(measured(outcome), *place.group, test));
            if (first.view() != second.view()) {
                report_wavering(
                    test, details_text(data_section("First", first.view()) + data_section("Then", second.view())));
            }
            check_written_answer(materials_, test);
            check_is_accepted(test, materials_.answer(test),
                              test.answer ? "the written answer" : "the reference's output");
        }
    }

    void check_is_accepted(const Test& test, const Bytes& answer, std::string_view what) {
        if (!problem_.checker) {
            return;
        }
        const auto explanation = check_output(materials_, test, materials_.input(test), answer, answer).explanation;
        if (explanation.verdict != Verdict::accepted) {
            findings_.error(
                test.where,
                fmt::format("{} rejects {} for {}", describe(Role::checker, *problem_.checker), what, test.name),
                explanation.message + "\n" + details_text(explanation.details));
        }
    }

    void check_checker_rejects() {
        const auto accepts_nothing_at_all = [&](const Place& place) {
            const auto& test = *place.test;
            return materials_.can_run(test) &&
                   check_output(materials_, test, materials_.input(test), materials_.answer(test), Bytes())
                           .explanation.verdict == Verdict::accepted;
        };
        findings_.attempt([&] {
            if (problem_.checker && std::ranges::all_of(places_, accepts_nothing_at_all)) {
                findings_.warn(problem_.checker->named_at,
                               describe(Role::checker, *problem_.checker) + " accepts an empty output on every test");
            }
        });
    }

    void check_calls(const Group& group) {
        if (!materials_.has_reference()) {
            return;
        }
        const auto& first = materials_.reference_values(group);
        std::vector<const Test*> tests;
        bool answers_hold = true;
        for (const auto& test : group.tests) {
            answers_hold &= findings_.attempt([&] { check_written_answer(materials_, group, tests.size()); });
            tests.push_back(&test);
        }
        let_the_clock_tick(Role::reference, problem_.reference);
        const auto second = materials_.call_reference(tests);
        for (size_t i = 0; i < tests.size(); ++i) {
            if (to_string(first[i]) != to_string(second[i])) {
                report_wavering(*tests[i], "Call: " + call_text(problem_, tests[i]->call));
                return;
            }
        }
        if (answers_hold) {
            const auto results = reference_attempt().results_of(group);
            const auto failed = std::ranges::find_if(results, is_failure, &TestResult::verdict);
            // The calls of a group share their process, and its limits.
            auto usage = failed != results.end() ? *failed : std::ranges::max(results, {}, &TestResult::cpu_ms);
            usage.memory_kib = std::ranges::max_element(results, {}, &TestResult::memory_kib)->memory_kib;
            note(usage);
        }
    }

    void report_wavering(const Test& test, const std::string& details) {
        findings_.error(at_reference_, reference_ + " is not deterministic: a second run gives another answer",
                        fmt::format("Test: {}\n{}", test.name, details));
    }

    Attempt& reference_attempt() {
        return *attempt_.get([&] {
            materials_.program(Role::reference, problem_.reference);
            return std::make_unique<Attempt>(materials_, materials_.spec(Role::reference, problem_.reference));
        });
    }

    void note(const TestResult& result) {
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

    void check_room() {
        const auto time = materials_.runtime().scaled(problem_.limits.time);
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

    Materials& materials_;
    const Problem& problem_;
    size_t jobs_;
    Findings& findings_;
    std::string reference_;
    Location at_reference_;
    std::vector<Place> places_;
    Once<std::unique_ptr<Attempt>> attempt_;
    OnceEach<fs::path, bool> ticked_;
    std::mutex mutex_;
    std::map<int, std::vector<std::pair<const AuthorProgram*, std::string>>> inputs_by_line_;
    TestResult slowest_;
    TestResult largest_;
};

} // namespace

void check_materials(Materials& materials, size_t jobs, Findings& findings) {
    Inspection(materials, jobs, findings).run();
}

} // namespace judge
