#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/harness/suites/framework_check.hpp"
#include "judge/grading/harness/suites/suite_build.hpp"
#include "judge/grading/harness/suites/suite_groups.hpp"
#include "judge/grading/harness/suites/suite_harness.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <fmt/format.h>

// What the reference's run says of a suite.
namespace judge {
namespace {

Json stored_suite_record(const SuiteRecord& said) {
    return Json::object({{"id", said.id}, {"fields", Json::array(said.fields, [](const auto& field) {
                                               return Json::strings({field.first, field.second});
                                           })}});
}

SuiteRecord restored_suite_record(const Json& stored) {
    SuiteRecord said{stored["id"].text()};
    for (const auto& field : stored["fields"].items()) {
        const auto both = field.items();
        said.fields.emplace_back(both.at(0).text(), both.at(1).text());
    }
    return said;
}

Details failure_details(const std::string& message, const Details& details) {
    return plain_section(message + "\n") + details;
}

// Enough for a whole suite. Each step has the same, so that one resident interpreter serves them all.
sandbox::Limits discovery_limits(const Runtime& runtime, const Problem& problem) {
    auto limits = author_limits(runtime, problem.limits);
    limits.cpu *= 6;
    limits.wall *= 6;
    return limits;
}

} // namespace

std::string SuiteHarness::discovery_key(std::string_view step, const std::vector<SourceFile>& suite) {
    return hash_of("suite", step, build_identity(), reference_key(), hash_of_files(suite),
                   hash_of_files(kind_.libraries), join(layout_->solution_files, "\n"),
                   kind_.runs_disabled_tests ? "run" : "skip");
}

Program SuiteHarness::reference_with(const std::vector<SourceFile>& suite) {
    const auto& reference = problem().reference;
    try {
        return SuiteBuild(runtime(), framework(), programs().spec(reference), kind_.libraries, true).with(suite);
    } catch (const Rejection& rejection) {
        require_working_framework(runtime(), framework());
        throw ProblemFault(kind_.where, describe(reference) + " does not compile with the suite",
                           failure_details(rejection.what(), plain_section(rejection.details())));
    }
}

std::vector<SuiteRecord> SuiteHarness::list_tests() {
    auto request = blank_request();
    for (const auto& file : layout_->files) {
        if (kind_.is_listed(file.name) && framework().is_code(file.name)) {
            request.files.push_back(file.name);
        }
    }
    const auto stored = cached(discovery_key(join(request.files, "\n"), layout_->files), [&] {
        const auto& reference = problem().reference;
        const auto limits = discovery_limits(runtime(), problem());
        const auto program = reference_with(layout_->files);
        const auto [outcome, records] = run_suite_process(runtime(), framework(), program, request, limits);
        const SuiteContext context{framework(), programs().spec(reference).sources, layout_->files, public_names(),
                                   limits};
        const auto fail = [&](const std::string& sentence, const Explanation& explanation) {
            program.require_intact();
            require_working_framework(runtime(), framework());
            throw ProblemFault(
                kind_.where, sentence,
                failure_details(explanation.message.empty() ? explanation.hidden_message : explanation.message,
                                explanation.details));
        };
        // One that the reference fails is reported once it is known to be in a group.
        for (const auto& said : records) {
            if (const auto status = said.status(); status.empty() || status == "time" || status == "memory") {
                fail(describe(reference) + " does not get through the suite",
                     explain_suite_test(said, outcome, context));
            }
            if (said.field("name").empty()) {
                fail(describe(reference) + " does not load with the suite", explain_suite_test(said, outcome, context));
            }
        }
        if (!outcome.succeeded()) {
            fail(describe(reference) + " does not get through the suite", explain_unreached(outcome, context));
        }
        if (records.size() > most_tests) {
            throw ProblemFault(kind_.where, fmt::format("the suite goes past the limit of {} tests", most_tests));
        }
        return Bytes(Json::array(records, stored_suite_record).compact());
    });
    std::vector<SuiteRecord> records;
    std::ranges::transform(Json::parse(stored.view()).items(), std::back_inserter(records), restored_suite_record);
    return records;
}

void SuiteHarness::try_reference(const Batch& batch, const std::vector<SourceFile>& suite) {
    cached(discovery_key(tests_key(batch), suite), [&] {
        const auto& reference = problem().reference;
        const auto program = reference_with(suite);
        const auto results = run_suite_tests(runtime(), program, batch.tests(), blank_request(),
                                             {framework(), programs().spec(reference).sources, suite, public_names(),
                                              discovery_limits(runtime(), problem())});
        for (size_t i = 0; i < results.size(); ++i) {
            if (results[i].verdict != Verdict::accepted) {
                program.require_intact();
                const auto& test = batch.tests()[i];
                throw ProblemFault(test.where, fmt::format("{} fails {}", describe(reference), test.name),
                                   failure_details(results[i].message, results[i].details));
            }
        }
        return Bytes("passes");
    });
}

void SuiteHarness::find_tests(Problem& problem) {
    if (!awaits_tests(problem)) {
        return;
    }
    require_reference_for_tests();
    auto [groups, written, found] = sort_into_groups(list_tests(), problem, layout_->files);
    auto part = visible_part_of(layout_->files, written, framework());
    const auto batches = batches_in(groups);
    const auto is_visible = [](const Batch& batch) { return batch.group.shows(batch.tests().front()); };
    try {
        for (const auto& batch : batches) {
            if (part && is_visible(batch)) {
                try_reference(batch, part->in_place);
            }
        }
    } catch (const ProblemFault&) {
        part.reset();
    }
    for (const auto& batch : batches) {
        if (!part || !is_visible(batch)) {
            try_reference(batch, layout_->files);
        }
    }
    if (!part && std::ranges::all_of(written, &WrittenTest::is_visible)) {
        part = {layout_->files, layout_->files};
    }
    if (part) {
        found.visible_files = std::move(part->in_place);
        found.exported_files = std::move(part->closed_up);
    }
    problem.groups = std::move(groups);
    std::get<SuiteKind>(problem.kind).found = std::move(found);
    settle_found_tests(problem);
}

} // namespace judge
