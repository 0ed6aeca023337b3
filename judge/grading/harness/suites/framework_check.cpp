#include "judge/grading/harness/suites/framework_check.hpp"

#include "judge/base/display.hpp"
#include "judge/base/parallel.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/harness/suites/suite_build.hpp"
#include "judge/grading/harness/suites/suite_process.hpp"
#include "judge/runtime/builder.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

void run_framework_sample(Runtime& runtime, const Framework& framework) {
    const auto fail = [&](std::string_view cause, std::string_view log) {
        throw std::runtime_error(fmt::format("{} does not work on this host, so no submission is at fault. {}\n{}",
                                             framework.variant.name, cause, trim_end(excerpt(log))));
    };
    try {
        const auto sources = read_sources({{framework.sample_solution}, framework.variant.id}, runtime.languages(), "");
        const auto spec = in_framework(runtime, {sources}, framework);
        const std::vector<SourceFile> no_libraries;
        const auto program = SuiteBuild(runtime, framework, spec, no_libraries, false).with({framework.sample_suite});
        const auto [outcome, records] = run_suite_process(
            runtime, framework, program,
            {.files = {framework.sample_suite.name}, .solution_files = {framework.sample_solution.name}},
            author_limits(runtime, {}));
        if (records.size() != 2 || std::ranges::count(records, "passed", &SuiteRecord::status) != 1 ||
            std::ranges::count(records, "failed", &SuiteRecord::status) != 1) {
            fail("Its self-test gives the wrong results.", outcome.errors);
        }
    } catch (const Rejection& rejection) {
        fail("Its self-test does not compile.", rejection.details());
    }
}

// The sample would take many seconds, since its header or its classes have to be prepared first.
std::string load_and_ask_version(Runtime& runtime, const Toolchain& toolchain) {
    const auto& variant = *toolchain.language;
    const auto request = make_request(toolchain, variant.version, author_limits(runtime, {}), {});
    const auto [outcome, output, no_files] = run_command(*runtime.sandboxes().lease(), request, "");
    if (!outcome.succeeded()) {
        throw std::runtime_error(fmt::format("{} does not load on this host; try: {}\n{}", variant.name,
                                             variant.install, trim_end(excerpt(outcome.errors))));
    }
    return printable_line(trim(output.view()));
}

} // namespace

void require_working_framework(Runtime& runtime, const Framework& framework) {
    runtime.once("framework " + framework.id, [&] { run_framework_sample(runtime, framework); });
}

std::vector<FrameworkFinding> check_frameworks(Runtime& runtime, bool can_run, size_t jobs) {
    const auto& frameworks = runtime.languages().frameworks();
    std::vector<FrameworkFinding> findings(frameworks.size());
    parallel_for(frameworks.size(), jobs, [&](size_t i) {
        const auto& variant = frameworks[i].variant;
        const auto& toolchain = runtime.variant_toolchain(variant);
        auto& finding = findings[i] = {&frameworks[i], "untested"};
        try {
            require_working(runtime, toolchain);
            if (can_run) {
                finding.version = load_and_ask_version(runtime, toolchain);
                finding.status = "ok";
            }
        } catch (const std::runtime_error& error) {
            finding.status = toolchain.missing.empty() ? "broken" : "missing";
            finding.message = error.what();
        }
    });
    return findings;
}

} // namespace judge
