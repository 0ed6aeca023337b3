#include "judge/report/class_html_panel.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/report/class_html_overview.hpp"
#include "judge/report/places.hpp"
#include "judge/result/result_json.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace judge {
namespace {

// results.json has the rest.
constexpr size_t most_failures_of_a_group = 3;
constexpr size_t most_source_bytes = 100 * kibibyte;

// Runs of text, and between them an expected and an actual output to be shown side by side.
Json blocks_json(const Details& details) {
    const auto is_output = [&](size_t i, Section::Kind kind) {
        return i < details.size() && details[i].kind == kind && details[i].layout == Section::Layout::block &&
               !details[i].text.empty();
    };
    auto blocks = Json::array();
    std::string text;
    const auto end_text = [&] {
        if (const auto run = std::exchange(text, ""); !trim(run).empty()) {
            blocks.push(Json::object({{"text", trim_end(run)}}));
        }
    };
    for (size_t i = 0; i < details.size(); ++i) {
        if (is_output(i, Section::Kind::expected) && is_output(i + 1, Section::Kind::actual)) {
            end_text();
            blocks.push(Json::object({{"expected", details[i].text}, {"actual", details[i + 1].text}}));
            ++i;
        } else {
            text += section_text(details[i]);
        }
    }
    end_text();
    return blocks;
}

// A diagnosis and warnings stand around the details of the first failure, which the panel shows under its test.
Details details_beyond_tests(const Result& result) {
    auto details = result.details;
    for (const auto& test : result.tests) {
        const auto repeated = std::ranges::search(details, test.details);
        details.erase(repeated.begin(), repeated.end());
    }
    return details;
}

Json failed_test_json(const TestResult& test) {
    return Json::object({{"name", test.name},
                         {"verdict", code(test.verdict)},
                         {"visible", test.visible},
                         {"message", test.message},
                         {"blocks", blocks_json(test.details)}});
}

std::string shown_source(const SourceFile& file, size_t most_bytes) {
    return excerpt(printable(decode_text(file.content)), 5000, most_bytes);
}

// Each file has `notes`, an object from the numbers of its lines to what is said of them. The one with the
// note that matters most has its line as `first_note`.
Json sources_json(const std::vector<SourceFile>& files, const Result& result) {
    auto notes = result.notes;
    const auto warnings =
        std::ranges::stable_partition(notes, [&](const Note& note) { return !is_warning(note, result); });
    const auto before_warnings = warnings.begin() - notes.begin();
    for (const auto& test : result.tests) {
        notes.insert(notes.end(), test.notes.begin(), test.notes.end());
    }
    if (const auto& diagnosis = result.diagnosis; diagnosis && diagnosis->line > 0) {
        // The line of a crash comes with the exception itself, which says more.
        notes.insert(notes.begin() + before_warnings, {diagnosis->file, diagnosis->line, diagnosis->message});
    }
    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(), &SourceFile::name);
    const auto first =
        std::ranges::find_if(notes, [&](const Note& note) { return given_path(note.file, names) != nullptr; });
    size_t bytes_left = most_source_bytes;
    return Json::array(files, [&](const SourceFile& file) {
        const auto text = shown_source(file, bytes_left);
        bytes_left -= std::min(bytes_left, text.size());
        auto by_line = Json::object();
        for (const auto& note : notes) {
            const auto line = std::to_string(note.line);
            if (const auto* name = given_path(note.file, names);
                name != nullptr && *name == file.name && !by_line.has(line)) {
                by_line.set(line, note.message);
            }
        }
        auto json = Json::object({{"name", printable_line(file.name)}, {"text", text}, {"notes", by_line}});
        if (first != notes.end() && *given_path(first->file, names) == file.name) {
            json.set("first_note", first->line);
        }
        return json;
    });
}

// Each gets an equal share of the room, so that a long one does not push out the others.
Json rivals_json(const std::vector<SourceFile>& files) {
    return Json::array(files, [&](const SourceFile& file) {
        return Json::object(
            {{"name", printable_line(file.name)}, {"text", shown_source(file, most_source_bytes / files.size())}});
    });
}

} // namespace

Json panel_json(const ClassReport& report, size_t student, size_t problem) {
    const auto& grade = report.students[student].grades[problem];
    auto json = Json::object({{"message", printable(grade.message)}, {"path", printable_line(grade.path)}});
    if (grade.mark.status == HandInStatus::ambiguous) {
        json.set("rivals", rivals_json(report.files_of(student, problem)));
    }
    if (!grade.mark.verdict) {
        return json;
    }
    auto result = report.abridged_result(grade);
    double slowest = 0;
    uint64_t largest = 0;
    std::map<std::string, size_t> failures;
    std::erase_if(result.tests, [&](const TestResult& test) {
        slowest = std::max(slowest, test.cpu_ms);
        largest = std::max(largest, test.memory_kib);
        return !is_failure(test.verdict) || result.verdict == Verdict::compile_error ||
               ++failures[test.group] > most_failures_of_a_group;
    });
    if (shown_verdict(grade.mark)) {
        json.set("verdict_name", full_name(result.verdict));
    }
    json.set("score", grade.mark.score);
    json.set("max_score", result.max_score);
    json.set("language", result.language);
    if (result.start) {
        json.set("start", start_text(*result.start));
    }
    json.set("cpu_ms", slowest);
    json.set("memory_kib", largest);
    json.set("blocks", blocks_json(details_beyond_tests(result)));
    json.set("groups", Json::array(result.groups, [](const GroupResult& group) { return to_json(group); }));
    if (result.counterexample) {
        json.set("counterexample", to_json(*result.counterexample));
    }
    json.set("tests", Json::array(result.tests, failed_test_json));
    json.set("files", sources_json(report.files_of(student, problem), result));
    return json;
}

} // namespace judge
