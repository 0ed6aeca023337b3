#include "judge/grading/trial/trial.hpp"

#include "judge/base/base64.hpp"
#include "judge/base/encoding.hpp"
#include "judge/problem/problem.hpp"
#include "judge/result/result_json.hpp"

#include <array>

namespace judge {
namespace {

constexpr std::array<std::string_view, 3> trial_kind_names{"examples", "input", "call"};

std::string bytes_in(const Json& json) {
    auto bytes = from_base64(json.text());
    if (!bytes) {
        throw std::runtime_error("a trial holds text that is not base64");
    }
    return std::move(*bytes);
}

Json stored_files(const std::vector<SourceFile>& files) {
    return Json::array(files, [](const SourceFile& file) {
        return Json::object({{"name", file.name}, {"content_base64", to_base64(file.content)}});
    });
}

std::vector<SourceFile> files_from_json(const Json& json) {
    std::vector<SourceFile> files;
    for (const auto& file : json.items()) {
        files.push_back({file["name"].text(), bytes_in(file["content_base64"])});
    }
    return files;
}

Json published_file(const SourceFile& file) {
    return is_utf8(file.content) ? Json::object({{"name", file.name}, {"content", file.content}})
                                 : Json::object({{"name", file.name}, {"content_base64", to_base64(file.content)}});
}

Json step_json(const TrialOutput::Step& step) {
    const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    return Json::object({{"source", step.source},
                         {"stdout", step.printed},
                         {"value", or_null(step.value)},
                         {"exception", or_null(step.exception)}});
}

} // namespace

Trial::Kind usual_trial(const Problem& problem) {
    return std::holds_alternative<FunctionKind>(problem.kind) ? Trial::Kind::call
           : std::holds_alternative<SuiteKind>(problem.kind)  ? Trial::Kind::examples
                                                              : Trial::Kind::input;
}

Json to_json(const TrialResult& tried, Trial::Kind kind) {
    const auto& [result, output] = tried;
    const auto graded = to_json(result);
    auto json = Json::object({{"on", trial_kind_names.at(static_cast<size_t>(kind))}});
    for (const auto* key : {"format", "problem", "language", "verdict", "message", "details", "notes"}) {
        json.set(key, graded[key]);
    }
    json.set("stdout", output.printed);
    json.set("stderr", output.errors);
    json.set("truncated", output.is_cut);
    json.set("cpu_ms", output.cpu_ms);
    json.set("memory_kib", output.memory_kib);
    if (kind == Trial::Kind::examples) {
        json.set("tests", graded["tests"]);
    } else if (kind == Trial::Kind::input) {
        json.set("exit_code", output.exit_code);
        json.set("output_files", Json::array(output.written, published_file));
    } else {
        const bool has_value = result.verdict == Verdict::accepted && !output.steps.empty();
        json.set("value", has_value ? step_json(output.steps.back())["value"] : Json());
        json.set("statements", Json::array(output.steps, step_json));
    }
    return json;
}

Json to_stored_json(const Trial& trial) {
    return Json::object(
        {{"kind", static_cast<int>(trial.kind)},
         {"text", to_base64(trial.text)},
         {"arguments", Json::array(trial.arguments, [](const std::string& word) { return Json(to_base64(word)); })},
         {"files", stored_files(trial.files)}});
}

Json to_stored_json(const TrialOutput& output) {
    return Json::object({{"printed", to_base64(output.printed)},
                         {"errors", to_base64(output.errors)},
                         {"exit_code", output.exit_code},
                         {"written", stored_files(output.written)},
                         {"steps", Json::array(output.steps, step_json)},
                         {"cpu_ms", output.cpu_ms},
                         {"memory_kib", output.memory_kib},
                         {"cut", output.is_cut}});
}

Trial trial_from_json(const Json& json) {
    if (json["kind"].count() >= trial_kind_names.size()) {
        throw std::runtime_error("a trial is of an unknown kind");
    }
    Trial trial{.kind = static_cast<Trial::Kind>(json["kind"].count()),
                .text = bytes_in(json["text"]),
                .files = files_from_json(json["files"])};
    for (const auto& word : json["arguments"].items()) {
        trial.arguments.push_back(bytes_in(word));
    }
    return trial;
}

TrialOutput trial_output_from_json(const Json& json) {
    TrialOutput output{.printed = bytes_in(json["printed"]),
                       .errors = bytes_in(json["errors"]),
                       .written = files_from_json(json["written"]),
                       .cpu_ms = json["cpu_ms"].number(),
                       .memory_kib = json["memory_kib"].count(),
                       .is_cut = json["cut"].boolean()};
    if (!json["exit_code"].is_null()) {
        output.exit_code = static_cast<uint8_t>(json["exit_code"].count());
    }
    for (const auto& step : json["steps"].items()) {
        const auto text = [&](const char* key) { return step[key].is_null() ? "" : step[key].text(); };
        output.steps.push_back({text("source"), text("stdout"), text("value"), text("exception")});
    }
    return output;
}

} // namespace judge
