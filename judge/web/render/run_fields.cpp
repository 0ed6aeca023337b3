#include "judge/web/render/run_fields.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/web/render/result_fields.hpp"
#include "judge/web/render/views.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

// "Accepted" is for a submission alone.
std::string run_headline(const Result& result, Trial::Kind kind) {
    if (result.verdict == Verdict::skipped) {
        return "Not run";
    }
    if (result.verdict != Verdict::accepted) {
        return std::string(full_name(result.verdict));
    }
    return kind == Trial::Kind::examples ? "Passed" : "Finished";
}

std::vector<Fields> session_lines(const TrialOutput& output) {
    std::vector<Fields> lines;
    const auto add = [&](std::string_view kind, std::string_view text) {
        if (!text.empty()) {
            lines.push_back({{"kind", kind}, {"text", printable(trim_end(text))}, {"is_call", kind == "call"}});
        }
    };
    std::string in_steps;
    for (const auto& step : output.steps) {
        in_steps += step.printed;
    }
    // The rest was printed while the code was loaded, or by a call that did not end.
    const std::string_view printed = output.printed;
    const size_t start = std::min(printed.find(in_steps), printed.size());
    add("printed", printed.substr(0, start));
    for (const auto& [source, step_printed, value, exception] : output.steps) {
        add("call", source);
        add("printed", step_printed);
        add("answer", value);
        add("raised", exception);
    }
    add("printed", printed.substr(std::min(start + in_steps.size(), printed.size())));
    return lines;
}

} // namespace

Fields run_fields(const service::Runs::State& state) {
    if (!state.tried) {
        return {{"run_pending", true}};
    }
    const auto& [result, output] = *state.tried;
    const auto kind = state.run->trial.kind;
    const bool has_run = result.verdict != Verdict::compile_error && result.verdict != Verdict::judge_error;
    std::vector<Fields> written;
    written.reserve(output.written.size());
    for (const auto& [name, content] : output.written) {
        written.push_back({{"file_name", printable_line(name)}, {"content", printable(content)}});
    }
    return result_fields(result) + verdict_fields(result.verdict) + usage_fields(output.cpu_ms, output.memory_kib) +
           Fields{{"headline", run_headline(result, kind)},
                  {"may_submit", kind == Trial::Kind::examples && result.verdict == Verdict::accepted},
                  {"shows_output", has_run && kind == Trial::Kind::input},
                  {"printed", printable(output.printed)},
                  {"errors", has_run ? printable(trim_end(output.errors)) : ""},
                  {"session", kind == Trial::Kind::call ? session_lines(output) : std::vector<Fields>()},
                  {"written", std::move(written)},
                  {"is_cut", output.is_cut}};
}

} // namespace judge::web
