#include "judge/grading/feedback/post_mortem.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/explain/ending.hpp"
#include "judge/result/result_json.hpp"
#include "judge/runtime/builder.hpp"
#include "judge/runtime/limits.hpp"

namespace judge {
namespace {

// The sanitizers take memory of their own, and time to write their report.
sandbox::Limits rerun_limits(const Harness& harness, bool is_sanitized) {
    auto limits = submission_limits(harness.runtime(), harness.problem().limits);
    if (is_sanitized) {
        limits.cpu = harness.runtime().scaled(std::chrono::milliseconds(1500));
        limits.wall = 2 * limits.cpu;
        limits.memory += 512 * mebibyte;
    }
    limits.output += 8 * mebibyte;
    return limits;
}

} // namespace

PostMortem::PostMortem(Attempt& attempt, const Test* passed)
    : attempt_(attempt), passed_(passed), sanitizing_(*attempt.spec().toolchain) {
    const auto* language = sanitizing_.language->sanitized.get();
    const bool serves = language != nullptr && (attempt.spec().functions.empty() || language->functions);
    sanitizing_.language = serves ? language : nullptr;
    sanitizing_.fingerprint = hash_of("sanitized", sanitizing_.fingerprint);
}

const Program* PostMortem::sanitized_program() {
    const auto& program = sanitized_.get([&]() -> std::optional<Program> {
        auto& runtime = attempt_.harness().runtime();
        auto spec = attempt_.spec();
        spec.toolchain = &sanitizing_;
        spec.sources.language = sanitizing_.language;
        try {
            return build(runtime, spec, runtime.options().reuse);
        } catch (const Rejection&) {
            return std::nullopt;
        }
    });
    return program ? &*program : nullptr;
}

Evidence PostMortem::run(const Program& program, const Test& test, Verdict verdict) {
    auto& harness = attempt_.harness();
    auto evidence = harness.rerun(program, test, rerun_limits(harness, sanitizing_.language != nullptr));
    evidence.log = without_sandbox_paths(evidence.log);
    evidence.verdict = verdict;
    return evidence;
}

Examination PostMortem::investigate(const Test& test, Verdict verdict) {
    const auto& sources = attempt_.spec().sources;
    if (sanitizing_.language == nullptr) {
        const auto evidence = run(attempt_.program(), test, verdict);
        auto diagnosis = read_traceback(evidence, sources);
        return {diagnosis, diagnosis ? printable(last_bytes(evidence.log, 4 * kibibyte)) : ""};
    }
    const auto* program = sanitized_program();
    auto diagnosis = program != nullptr ? read_sanitizer_report(run(*program, test, verdict), sources) : std::nullopt;
    if (diagnosis && diagnosis->kind == overflow_kind && passed_ != nullptr &&
        overflows_at(*diagnosis, run(*program, *passed_, Verdict::accepted).log)) {
        diagnosis.reset();
    }
    return {diagnosis};
}

Examination PostMortem::examine(const Test& test, Verdict verdict, const std::string& key) {
    if (sanitizing_.language == nullptr && verdict != Verdict::runtime_error) {
        return {};
    }
    const auto& stored = attempt_.known().recall(hash_of("post mortem", key), [&] {
        const auto [diagnosis, traceback] = investigate(test, verdict);
        return Json::object({{"diagnosis", diagnosis ? to_json(*diagnosis) : Json()}, {"traceback", traceback}});
    });
    const auto diagnosis = stored["diagnosis"];
    return {diagnosis.is_null() ? std::nullopt : std::optional(diagnosis_from_json(diagnosis)),
            stored["traceback"].text()};
}

} // namespace judge
