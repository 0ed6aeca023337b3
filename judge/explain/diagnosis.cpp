#include "judge/explain/diagnosis.hpp"

#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace judge {
namespace {

constexpr auto npos = std::string_view::npos;

const FaultKind& fault_in_exception(std::string_view exception, const FaultSigns& faults) {
    const auto* fault = faults.kind_in(exception);
    return fault != nullptr ? *fault : fault_kinds().back();
}

using Place = std::pair<const SourceFile*, size_t>;

// The line number that follows `name` where that is a whole path, and not the end of another.
std::optional<size_t> number_after(std::string_view name, std::string_view line, const TracebackShape& shape) {
    const auto place = std::string(name) + shape.gap;
    const size_t at = line.find(place);
    if (at == npos) {
        return std::nullopt;
    }
    auto before = line.substr(0, at);
    before.remove_suffix(before.ends_with("./") ? 2 : 0);
    const auto after = line.substr(at + place.size());
    const auto number = parse_integer(after.substr(0, after.find_first_not_of("0123456789"))).value_or(0);
    const bool stands_alone = before.empty() || contains(" \t(\"", before.substr(before.size() - 1));
    return stands_alone && number > 0 ? std::optional(static_cast<size_t>(number)) : std::nullopt;
}

std::optional<Place> place_in(std::string_view line, const TracebackShape& shape, const Sources& sources) {
    for (const auto& file : sources.files) {
        if (const auto number =
                number_after(shape.has_folders ? std::string_view(file.name) : base_name(file.name), line, shape)) {
            return Place{&file, *number};
        }
    }
    return std::nullopt;
}

// The student's own frames, the innermost first.
std::vector<Place> frames_in(std::string_view log, const TracebackShape& shape, const Sources& sources) {
    const size_t start = shape.heading.empty() ? 0 : log.rfind(shape.heading);
    std::vector<Place> places;
    bool has_begun = false;
    for (const auto line : split_lines(start == npos ? "" : log.substr(start))) {
        const bool is_frame = trim(line).starts_with(shape.frame);
        if (has_begun && !is_frame && shape.heading.empty()) {
            break;
        }
        has_begun = is_frame;
        if (const auto place = is_frame ? place_in(line, shape, sources) : std::nullopt) {
            places.push_back(*place);
        }
    }
    if (shape.innermost_is_last) {
        std::ranges::reverse(places);
    }
    return places;
}

// `frames` has the innermost first. Of a recursion, the call that repeats says more than where the stack ran out.
Diagnosis make_diagnosis(const FaultKind& fault, const std::vector<Place>& frames, std::string_view particulars) {
    Diagnosis diagnosis{.kind = std::string(fault.name),
                        .message = std::string(fault.sentence),
                        .particulars = printable_line(first_bytes(particulars, 160))};
    if (frames.empty()) {
        return diagnosis;
    }
    const auto repeats = [&](const Place& place) { return std::ranges::count(frames, place); };
    const auto [file, line] = fault.name == "recursion" ? std::ranges::max(frames, {}, repeats) : frames.front();
    if (const auto lines = split_lines(file->content); line <= lines.size()) {
        diagnosis.file = printable_line(file->name);
        diagnosis.line = line;
        diagnosis.source = printable_line(first_bytes(trim(lines[line - 1]), 200));
    }
    return diagnosis;
}

std::optional<Diagnosis> read_uncaught_throw(const Evidence& evidence, const Sources& sources) {
    const auto& faults = sources.language->traits().faults;
    const std::string_view log = evidence.log;
    auto exception = evidence.exception;
    if (const auto type = faults.thrown_type.last_in(log); !type.empty()) {
        const auto what = faults.thrown_message.last_in(log);
        exception = fmt::format("{}{}{}", type, what.empty() ? "" : ": ", what);
    }
    const size_t thrown = faults.reports.thrown.empty() ? npos : log.rfind(faults.reports.thrown);
    if (exception.empty() || exception.starts_with("exit:") || thrown == npos) {
        return std::nullopt;
    }
    return make_diagnosis(fault_in_exception(exception, faults),
                          frames_in(log.substr(thrown), faults.reports.traceback, sources), exception);
}

// A sanitized build has larger frames and meets a limit sooner, so some reports only count beside some verdicts.
bool can_cause(const FaultKind& fault, const std::vector<Place>& frames, Verdict verdict) {
    constexpr size_t least_repeats = 20;
    if (fault.name == "recursion") {
        return verdict != Verdict::wrong_answer && frames.size() >= least_repeats;
    }
    return fault.name != "end_of_input" || verdict != Verdict::wrong_answer;
}

} // namespace

std::optional<Diagnosis> read_sanitizer_report(const Evidence& evidence, const Sources& sources) {
    const auto& faults = sources.language->traits().faults;
    const auto& reports = faults.reports;
    const std::string_view log = evidence.log;
    std::optional<Diagnosis> overflow;
    for (const auto line : split_lines(log)) {
        const bool opens_report =
            std::ranges::any_of(reports.openings, [&](const std::string& opening) { return contains(line, opening); });
        const auto* fault = opens_report ? faults.kind_in(line) : nullptr;
        if (fault == nullptr) {
            continue;
        }
        const auto report = log.substr(static_cast<size_t>(line.data() - log.data()));
        if (fault->name == "bad_address") {
            fault = faults.kind_in(report.substr(0, report.find("\n" + reports.traceback.frame)));
        }
        const auto frames = frames_in(report, reports.traceback, sources);
        if (frames.empty() || !can_cause(*fault, frames, evidence.verdict)) {
            continue;
        }
        const bool has_figures = fault->name == overflow_kind || fault->name == "index";
        auto diagnosis = make_diagnosis(*fault, frames, has_figures ? reports.figures.last_in(line) : "");
        if (fault->name != overflow_kind) {
            return diagnosis;
        }
        overflow = overflow.value_or(diagnosis);
    }
    auto thrown = evidence.verdict == Verdict::runtime_error ? read_uncaught_throw(evidence, sources) : std::nullopt;
    return thrown && thrown->line > 0 ? thrown : overflow;
}

std::optional<Diagnosis> read_traceback(const Evidence& evidence, const Sources& sources) {
    const auto& language = *sources.language;
    const auto exception = evidence.exception.empty() ? std::string(exception_line(evidence.log, language))
                                                      : with_suggestion(evidence.exception, evidence.log);
    for (const auto& shape : language.traits().faults.tracebacks) {
        if (const auto frames = frames_in(evidence.log, shape, sources); !frames.empty() && !exception.empty()) {
            return make_diagnosis(fault_in_exception(exception, language.traits().faults), frames, exception);
        }
    }
    return std::nullopt;
}

std::string last_memory_report(std::string_view log, const MemoryReports& reports) {
    const size_t start = log.rfind(reports.begins);
    const size_t end = start == npos ? npos : log.find(reports.ends, start);
    if (end == npos) {
        return "";
    }
    // What stands before the opening words stands before each line, such as the number of the process.
    const auto before = log.substr(0, start);
    const auto last_line = before.substr(before.rfind('\n') + 1);
    const auto lines = split_lines(log.substr(start, end - start));
    std::string report;
    for (size_t i = 1; i + 1 < lines.size(); ++i) {
        const auto margin = lines.back();
        const bool has_margin = last_line.ends_with(margin) && lines[i].starts_with(margin);
        report.append(lines[i].substr(has_margin ? margin.size() : 0)).append("\n");
    }
    return std::string(trim_end(report)) + "\n";
}

std::optional<Diagnosis> read_memory_report(std::string_view log, const MemoryReports& reports,
                                            const Sources& sources) {
    const auto report = last_memory_report(log, reports);
    const auto sign = std::ranges::find_if(reports.signs, [&](const MemoryReports::Sign& one) {
        return std::ranges::all_of(one.texts, [&](const std::string& text) { return contains(report, text); });
    });
    if (report.empty() || sign == reports.signs.end()) {
        return std::nullopt;
    }
    return make_diagnosis(*sign->kind, frames_in(report, {}, sources), "");
}

Diagnosis diagnosis_at(std::string_view kind, const Note& place, const Sources& sources) {
    const auto fault = std::ranges::find(fault_kinds(), kind, &FaultKind::name);
    const auto file = std::ranges::find(sources.files, place.file, &SourceFile::name);
    return make_diagnosis(fault != fault_kinds().end() ? *fault : fault_kinds().back(),
                          file != sources.files.end() ? std::vector<Place>{{&*file, place.line}} : std::vector<Place>(),
                          "");
}

// A frame ends with its line number. Only the report of an overflow goes on to a column, since any other ends the run.
bool overflows_at(const Diagnosis& diagnosis, std::string_view log) {
    return contains(log, fmt::format("{}:{}:", diagnosis.file, diagnosis.line));
}

bool is_end_of_input(std::string_view exception, const Language& language) {
    return fault_in_exception(exception, language.traits().faults).name == "end_of_input";
}

std::string with_suggestion(const std::string& exception, std::string_view traceback) {
    const auto text = trim_end(traceback);
    const auto last = text.substr(text.rfind('\n') + 1);
    return last.starts_with(exception + ". ") ? std::string(last) : exception;
}

std::string_view exception_line(std::string_view errors, const Language& language) {
    const auto& [before, after] = language.traits().faults.before_exception;
    std::string_view found;
    bool is_announced = false;
    for (auto line : split_lines(errors)) {
        if (std::exchange(is_announced, false) && !line.empty()) {
            found = line;
            continue;
        }
        const size_t end = !before.empty() && line.starts_with(before) ? line.find(after, before.size()) : npos;
        line.remove_prefix(end == npos ? 0 : end + after.size());
        const auto name = line.substr(0, line.find_first_of(": "));
        if (std::ranges::any_of(language.traits().faults.exception_endings,
                                [&](const std::string& ending) { return name.ends_with(ending); })) {
            found = line;
            is_announced = line.ends_with(':') && line[name.size()] == ' ';
        }
    }
    return first_bytes(found, 160);
}

} // namespace judge
