#include "judge/explain/notes.hpp"

#include "judge/base/display.hpp"
#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/explain/diagnosis.hpp"
#include "judge/explain/ending.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr size_t most_compiler_notes = 20;
constexpr size_t most_note_bytes = 300;

// A line of a log that names a line of the submission.
struct Mention {
    std::string_view file;
    size_t line = 0;
    // What the log's line says after the place.
    std::string_view rest;
    // In a traceback that has the innermost call last.
    bool is_outermost_first = false;
};

// The student's random.py is not /usr/lib/python3/random.py.
bool starts_a_path(std::string_view before) {
    before.remove_suffix(before.ends_with("./") ? 2 : 0);
    return before.empty() || is_space(before.back()) || before.back() == '(' || before.back() == '"';
}

// Reads the ":12", ":12:5" and ": line 12" that most tools write, and the places in the language's tracebacks.
std::optional<Mention> mention_after_name(std::string_view file, std::string_view text, const FaultSigns& faults) {
    auto shapes = faults.tracebacks;
    shapes.insert(shapes.end(), {TracebackShape{.gap = ":"}, TracebackShape{.gap = ": line "}});
    for (const auto& shape : shapes) {
        const auto figures = text.starts_with(shape.gap) ? text.substr(shape.gap.size()) : "";
        const auto number = parse_integer(figures.substr(0, figures.find_first_not_of("0123456789")));
        if (number && *number > 0 && *number <= INT32_MAX) {
            return Mention{file, static_cast<size_t>(*number),
                           trim(figures.substr(std::min(figures.size(), figures.find_first_not_of("0123456789:")))),
                           shape.innermost_is_last};
        }
    }
    return std::nullopt;
}

std::vector<Mention> mentions_in(std::string_view log, const Sources& sources) {
    const auto& faults = sources.language->traits().faults;
    std::vector<std::pair<std::string, std::string_view>> spellings;
    for (const auto& file : sources.files) {
        spellings.emplace_back(file.name, file.name);
    }
    const bool has_folders = std::ranges::all_of(faults.tracebacks, &TracebackShape::has_folders);
    for (const auto& file : sources.files) {
        const auto last_part = fs::path(file.name).filename().string();
        if (!has_folders && std::ranges::count(sources.files, last_part, &SourceFile::name) == 0) {
            spellings.emplace_back("(" + last_part, file.name);
        }
    }
    std::vector<Mention> mentions;
    for (const auto line : split_lines(log)) {
        std::optional<Mention> leftmost;
        size_t leftmost_at = std::string_view::npos;
        for (const auto& [spelling, name] : spellings) {
            const size_t at = line.find(spelling);
            if (at == std::string_view::npos || at >= leftmost_at ||
                (!spelling.starts_with('(') && !starts_a_path(line.substr(0, at)))) {
                continue;
            }
            if (const auto mention = mention_after_name(name, line.substr(at + spelling.size()), faults)) {
                leftmost = mention;
                leftmost_at = at;
            }
        }
        if (leftmost) {
            mentions.push_back(*leftmost);
        }
    }
    return mentions;
}

Note note_at(const Mention& mention, std::string_view message, std::string_view origin) {
    return {printable_line(mention.file), mention.line, printable_line(first_bytes(trim(message), most_note_bytes)),
            std::string(origin)};
}

// What follows "error:" in a compiler's line, or "".
std::string_view compiler_error_in(std::string_view text) {
    for (const std::string_view label : {"error: ", "fatal error: "}) {
        if (text.starts_with(label)) {
            return text.substr(label.size());
        }
    }
    return text.starts_with("error") ? text : "";
}

const Mention& innermost(const std::vector<Mention>& mentions) {
    const auto last_call = std::find_if(mentions.rbegin(), mentions.rend(),
                                        [](const Mention& mention) { return mention.is_outermost_first; });
    return last_call != mentions.rend() ? *last_call : mentions.front();
}

// For an interpreter's syntax error, which reads like a traceback, and for a mistake that shows only inside a header of
// the library.
Note indirect_error(std::string_view log, const std::vector<Mention>& mentions, const Language& language) {
    constexpr std::string_view label = ": error: ";
    const size_t at = log.find(label);
    if (at == std::string_view::npos) {
        const auto exception = exception_line(log, language);
        const auto& place = innermost(mentions);
        return note_at(place, exception.empty() ? place.rest : exception, compiler_origin);
    }
    const auto use = std::ranges::find_if(mentions, [&](const Mention& mention) {
        return !mention.rest.empty() && mention.rest == language.traits().faults.cause;
    });
    const auto message = log.substr(at + label.size());
    return note_at(use != mentions.end() ? *use : mentions.front(), message.substr(0, message.find('\n')),
                   compiler_origin);
}

} // namespace

std::vector<Note> compiler_notes(std::string_view log, const Sources& sources) {
    const auto plain_log = without_sandbox_paths(log);
    const auto mentions = mentions_in(plain_log, sources);
    std::vector<Note> notes;
    for (const auto& mention : mentions) {
        if (const auto error = compiler_error_in(mention.rest); !error.empty() && notes.size() < most_compiler_notes) {
            notes.push_back(note_at(mention, error, compiler_origin));
        }
    }
    if (notes.empty() && !mentions.empty()) {
        notes.push_back(indirect_error(plain_log, mentions, *sources.language));
    }
    return notes;
}

std::vector<Note> warning_notes(std::string_view log, const Sources& sources) {
    const auto plain_log = without_sandbox_paths(log);
    std::vector<Note> notes;
    for (const auto& mention : mentions_in(plain_log, sources)) {
        // Such as "warning: " and "SyntaxWarning: ".
        const size_t end = mention.rest.find(": ");
        if (end != std::string_view::npos && to_lower(mention.rest.substr(0, end)).ends_with("warning")) {
            notes.push_back(note_at(mention, mention.rest.substr(end + 2), compiler_origin));
        }
    }
    return notes;
}

std::vector<Note> crash_notes(std::string_view log, const Sources& sources) {
    const auto plain_log = without_sandbox_paths(log);
    const auto mentions = mentions_in(plain_log, sources);
    if (mentions.empty()) {
        return {};
    }
    const auto& assertion = sources.language->traits().faults.assertion.before;
    for (const auto& mention : mentions) {
        if (const size_t at = mention.rest.find(assertion); !assertion.empty() && at != std::string_view::npos) {
            return {note_at(mention, mention.rest.substr(at), crash_origin)};
        }
    }
    const auto exception = exception_line(plain_log, *sources.language);
    return {note_at(innermost(mentions), exception.empty() ? "The program fails here." : exception, crash_origin)};
}

} // namespace judge
