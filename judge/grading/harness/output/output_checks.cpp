#include "judge/compare/prompts.hpp"
#include "judge/grading/harness/input/input_checks.hpp"
#include "judge/grading/harness/output/output_harness.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

Explanation checked_against_its_answer(OutputHarness& harness, const Test& test, bool as_empty) {
    const auto answer = harness.answer(test.as<InputCase>());
    Products products{answer.output.value_or(Bytes()), answer.files};
    if (as_empty) {
        products.output = {};
        std::ranges::for_each(products.files, [](auto& file) { file.second = {}; });
    }
    return harness.check_products(test, answer, products).explanation;
}

// A reference may be random, so long as the checker takes what it gives.
void check_second_answer(OutputHarness& harness, const Test& test, const Products& first, const Products& second,
                         Inspector& inspector) {
    const auto is_as_before = [&](const auto& file) { return file.second.view() == first.files.at(file.first).view(); };
    if (first.output.view() == second.output.view() && std::ranges::all_of(second.files, is_as_before)) {
        return;
    }
    const auto explanation = harness.check_products(test, harness.answer(test.as<InputCase>()), second).explanation;
    if (explanation.verdict != Verdict::accepted) {
        inspector.error(test.where, "the checker rejects what the reference gives on a second run of " + test.name,
                        plain_section(explanation.message + "\n") + explanation.details);
    }
}

void check_reference_on(OutputHarness& harness, const Batch& batch, Inspector& inspector) {
    const auto& test = batch.tests().front();
    const auto first = harness.reference_products(test.as<InputCase>());
    inspector.let_the_clock_tick(harness.problem().reference);
    const auto second = harness.run_reference(test.as<InputCase>());
    inspector.note_reference(placed(measured(second.outcome), batch.group, test));
    const auto again = harness.products_of(second);
    const bool may_be_random = harness.problem().has_several_answers();
    if (may_be_random) {
        check_second_answer(harness, test, first, again, inspector);
    }
    const auto compare = [&](const std::string& what, const Bytes& earlier, const Bytes& later) {
        if (earlier.view() != later.view() && !may_be_random) {
            inspector.report_wavering(test, data_section("First" + what, without_read_marks(earlier.view())) +
                                                data_section("Then" + what, without_read_marks(later.view())));
        }
    };
    compare("", first.output, again.output);
    for (const auto& [name, content] : first.files) {
        compare(", in " + name, content, again.files.at(name));
    }
    harness.check_written_answer(test);
    if (batch.group.memory_check) {
        inspector.note_reference(inspector.judge_reference(batch).front());
    }
}

void check_checker_accepts(OutputHarness& harness, const AuthorProgram& checker, const Test& test,
                           Inspector& inspector) {
    const auto explanation = checked_against_its_answer(harness, test, false);
    if (explanation.verdict != Verdict::accepted) {
        const auto* what = test.as<InputCase>().answer ? "the written answer" : "the reference's output";
        inspector.error(test.where, fmt::format("{} rejects {} for {}", describe(checker), what, test.name),
                        plain_section(explanation.message + "\n") + explanation.details);
    }
}

void check_checker_rejects(OutputHarness& harness, const AuthorProgram& checker, const std::vector<Batch>& tests,
                           Inspector& inspector) {
    const auto accepts_nothing_at_all = [&](const Batch& batch) {
        const auto& test = batch.tests().front();
        return harness.can_run(test) && checked_against_its_answer(harness, test, true).verdict == Verdict::accepted;
    };
    if (std::ranges::all_of(tests, accepts_nothing_at_all)) {
        inspector.warn(checker.named_at, describe(checker) + " accepts an empty output on every test");
    }
}

} // namespace

void OutputHarness::inspect(Inspector& inspector) {
    inspect_inputs(*this, inspector);
    const auto tests = single_tests(problem());
    const auto* checkers = kind_.checkers();
    inspector.for_each(tests.size(), [&](size_t i) {
        if (has_reference()) {
            check_reference_on(*this, tests[i], inspector);
        }
        if (checkers != nullptr && can_run(tests[i].tests().front())) {
            check_checker_accepts(*this, checkers->front(), tests[i].tests().front(), inspector);
        }
    });
    if (checkers != nullptr) {
        inspector.attempt([&] { check_checker_rejects(*this, checkers->front(), tests, inspector); });
    }
    // Grading keeps quiet about a fault in these, so it has to show here.
    const auto& small = problem().small_inputs.tests;
    inspector.for_each(has_reference() ? small.size() : 0,
                       [&](size_t i) { reference_products(small[i].as<InputCase>()); });
}

} // namespace judge
