#include "judge/result/result_json.hpp"

#include "judge/result/details_json.hpp"

#include <cmath>
#include <map>
#include <stdexcept>

namespace judge {
namespace {

double to_tenths(double value) {
    return std::round(value * 10) / 10;
}

enum class Form { published, published_without_sections, stored };

void set_sections(Json& json, const Details& details, Form form) {
    if (form == Form::published) {
        json.set("sections", sections_json(details));
    } else if (form == Form::stored) {
        json.set("outline", outline_json(details));
    }
}

// A result may list thousands of tests, so a test leaves out the lists that are empty.
Json test_json(const TestResult& test, Form form) {
    auto json = Json::object({{"name", test.name},
                              {"group", test.group},
                              {"verdict", code(test.verdict)},
                              {"cpu_ms", to_tenths(test.cpu_ms)},
                              {"wall_ms", to_tenths(test.wall_ms)},
                              {"memory_kib", test.memory_kib},
                              {"visible", test.visible},
                              {"message", test.message},
                              {"details", details_text(test.details)}});
    if (!test.details.empty()) {
        set_sections(json, test.details, form);
    }
    if (!test.notes.empty()) {
        json.set("notes", notes_json(test.notes));
    }
    if (test.score) {
        json.set("score", test.score);
    }
    if (!test.mistake.empty()) {
        json.set("mistake", test.mistake);
    }
    if (form == Form::stored) {
        json.set("hidden_message", test.hidden_message);
    }
    if (form == Form::stored && !test.exception.empty()) {
        json.set("exception", test.exception);
    }
    if (form == Form::stored && test.score_multiplier) {
        json.set("score_multiplier", test.score_multiplier);
    }
    return json;
}

Json start_json(const Start& start) {
    return Json::object({{"file", start.file},
                         {"guessed", start.is_guess()},
                         {"rivals", Json::strings(start.rivals)},
                         {"left_out", Json::strings(start.left_out)}});
}

Start start_from_json(const Json& json) {
    const auto names_at = [&](const char* key) {
        std::vector<std::string> names;
        for (const auto& name : json[key].items()) {
            names.push_back(name.text());
        }
        return names;
    };
    return {json["file"].text(), names_at("rivals"), names_at("left_out")};
}

Json result_json(const Result& result, Form form, size_t most_with_sections = SIZE_MAX) {
    auto json = Json::object({{"format", 1},
                              {"problem", result.problem},
                              {"language", result.language.empty() ? Json() : Json(result.language)},
                              {"verdict", code(result.verdict)},
                              {"score", result.score},
                              {"max_score", result.max_score},
                              {"complete", result.complete},
                              {"time_scale", result.time_scale},
                              {"message", result.message},
                              {"details", details_text(result.details)}});
    set_sections(json, result.details, form);
    json.set("notes", notes_json(result.notes));
    if (!result.machine.empty()) {
        json.set("machine", result.machine);
    }
    json.set("groups", Json::array(result.groups, [](const GroupResult& group) { return to_json(group); }));
    std::map<std::string_view, size_t> explained;
    json.set("tests", Json::array(result.tests, [&](const TestResult& test) {
                 const bool is_past_limit = !test.details.empty() && ++explained[test.group] > most_with_sections;
                 return test_json(test, is_past_limit ? Form::published_without_sections : form);
             }));
    if (const auto& found = result.counterexample) {
        json.set("counterexample", to_json(*found));
    }
    if (result.diagnosis) {
        json.set("diagnosis", to_json(*result.diagnosis));
    }
    if (result.start) {
        json.set("start", start_json(*result.start));
    }
    return json;
}

Verdict verdict_of(const Json& json) {
    const auto verdict = verdict_with_code(json["verdict"].text());
    if (!verdict) {
        throw std::runtime_error("unknown verdict in a stored result");
    }
    return *verdict;
}

std::optional<double> optional_number(const Json& json) {
    return json.is_null() ? std::nullopt : std::optional(json.number());
}

std::string optional_text(const Json& json) {
    return json.is_null() ? "" : json.text();
}

Details details_of(const Json& json) {
    const auto text = json["details"].text();
    return text.empty() ? Details() : details_from_json(text, json["sections"], json["outline"]);
}

} // namespace

Json to_json(const TestResult& test) {
    return test_json(test, Form::published);
}

Json to_json(const GroupResult& group) {
    return Json::object({{"name", group.name},
                         {"verdict", code(group.verdict)},
                         {"score", group.score},
                         {"max_score", group.max_score},
                         {"passed", group.passed},
                         {"total", group.total},
                         {"visible", group.visible}});
}

Json to_json(const Counterexample& found) {
    auto json = Json::object({{"input", found.input}, {"expected", found.expected}, {"actual", found.actual}});
    if (!found.exception.empty()) {
        json.set("exception", found.exception);
    }
    return json;
}

Json to_json(const Diagnosis& diagnosis) {
    auto json = Json::object({{"kind", diagnosis.kind},
                              {"message", diagnosis.message},
                              {"test", diagnosis.test.empty() ? Json() : Json(diagnosis.test)},
                              {"hidden", diagnosis.hidden},
                              {"particulars", diagnosis.particulars}});
    if (diagnosis.line > 0) {
        json.set("file", diagnosis.file);
        json.set("line", diagnosis.line);
        json.set("source", diagnosis.source);
    }
    if (!diagnosis.change.empty()) {
        json.set("change", diagnosis.change);
    }
    return json;
}

Json to_json(const Result& result, size_t most_with_sections) {
    return result_json(result, Form::published, most_with_sections);
}

Json to_stored_json(const TestResult& test) {
    return test_json(test, Form::stored);
}

Json to_stored_json(const Result& result) {
    auto json = result_json(result, Form::stored);
    json.set("hidden_message", result.hidden_message);
    json.set("hidden_details", details_text(result.hidden_details));
    json.set("hidden_outline", outline_json(result.hidden_details));
    return json;
}

TestResult test_result_from_json(const Json& json) {
    return {.name = json["name"].text(),
            .group = json["group"].text(),
            .verdict = verdict_of(json),
            .cpu_ms = json["cpu_ms"].number(),
            .wall_ms = json["wall_ms"].number(),
            .memory_kib = json["memory_kib"].count(),
            .message = json["message"].text(),
            .details = details_of(json),
            .hidden_message = json.has("hidden_message") ? json["hidden_message"].text() : "",
            .visible = json["visible"].boolean(),
            .score = optional_number(json["score"]),
            .score_multiplier = optional_number(json["score_multiplier"]),
            .mistake = optional_text(json["mistake"]),
            .notes = notes_from_json(json["notes"]),
            .exception = optional_text(json["exception"])};
}

Counterexample counterexample_from_json(const Json& json) {
    return {json["input"].text(), json["expected"].text(), json["actual"].text(), optional_text(json["exception"])};
}

Diagnosis diagnosis_from_json(const Json& json) {
    return {.kind = json["kind"].text(),
            .message = json["message"].text(),
            .test = optional_text(json["test"]),
            .hidden = json["hidden"].boolean(),
            .file = optional_text(json["file"]),
            .line = json["line"].is_null() ? 0 : json["line"].count(),
            .source = optional_text(json["source"]),
            .particulars = json["particulars"].text(),
            .change = optional_text(json["change"])};
}

Result result_from_json(const Json& json) {
    Result result{.problem = json["problem"].text(),
                  .language = json["language"].is_null() ? "" : json["language"].text(),
                  .verdict = verdict_of(json),
                  .score = optional_number(json["score"]),
                  .max_score = json["max_score"].number(),
                  .complete = json["complete"].boolean(),
                  .message = json["message"].text(),
                  .details = details_of(json),
                  .hidden_details =
                      details_from_json(optional_text(json["hidden_details"]), nullptr, json["hidden_outline"]),
                  .time_scale = json["time_scale"].number(),
                  .notes = notes_from_json(json["notes"])};
    result.machine = json.has("machine") ? json["machine"].text() : "";
    if (const auto hidden = json["hidden_message"]; !hidden.is_null()) {
        result.hidden_message = hidden.text();
    }
    for (const auto& group : json["groups"].items()) {
        result.groups.push_back({group["name"].text(), verdict_of(group), group["score"].number(),
                                 group["max_score"].number(), group["passed"].count(), group["total"].count(),
                                 group["visible"].boolean()});
    }
    for (const auto& test : json["tests"].items()) {
        result.tests.push_back(test_result_from_json(test));
    }
    if (const auto found = json["counterexample"]; !found.is_null()) {
        result.counterexample = counterexample_from_json(found);
    }
    if (const auto diagnosis = json["diagnosis"]; !diagnosis.is_null()) {
        result.diagnosis = diagnosis_from_json(diagnosis);
    }
    if (const auto start = json["start"]; !start.is_null()) {
        result.start = start_from_json(start);
    }
    return result;
}

} // namespace judge
