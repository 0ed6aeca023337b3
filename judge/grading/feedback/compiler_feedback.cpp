#include "judge/grading/feedback/compiler_feedback.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/notes.hpp"
#include "judge/language/compiler_advice.hpp"
#include "judge/result/details_json.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_warnings = 5;

const CompilerAdvice::Entry* entry_for(std::string_view message, const std::vector<CompilerAdvice::Entry>& entries) {
    const auto plain = replace_all(replace_all(message, "‘", "'"), "’", "'");
    const auto found = std::ranges::find_if(entries, [&](const CompilerAdvice::Entry& entry) {
        return std::ranges::all_of(entry.signs, [&](const std::string& sign) { return contains(plain, sign); });
    });
    return found == entries.end() ? nullptr : &*found;
}

std::vector<Note> warnings_in(const Program& program, const Sources& sources, const Languages& languages) {
    const auto log = program.folder.path() / compiler_log_name;
    std::vector<Note> shown;
    for (auto& note : fs::is_regular_file(log) ? warning_notes(read_file(log), sources) : std::vector<Note>()) {
        if (shown.size() < most_warnings &&
            entry_for(note.message, compiler_advice(*sources.language).warnings) != nullptr &&
            is_own_code(sources, note.file, languages) && std::ranges::none_of(shown, [&](const Note& other) {
                return other.line == note.line && other.file == note.file;
            })) {
            shown.push_back(std::move(note));
        }
    }
    return shown;
}

void show_warnings(std::vector<Note> warnings, const Language& language, Result& result) {
    std::string text;
    for (auto& note : warnings) {
        if (const auto* entry = entry_for(note.message, compiler_advice(language).warnings)) {
            text += fmt::format("{}:{}: {}\n  ({})\n", note.file, note.line, entry->sentence, note.message);
            note.message = fmt::format("{} ({})", entry->sentence, note.message);
            result.notes.push_back(std::move(note));
        }
    }
    if (!text.empty()) {
        const auto section = block_section(Section::Kind::text, warnings_heading, text);
        result.details = paragraphs({result.details, section});
        result.hidden_details = result.hidden_message ? paragraphs({result.hidden_details, section}) : Details();
    }
}

} // namespace

std::vector<Note> warnings_of(Attempt& attempt) {
    return notes_from_json(attempt.known().recall("warnings", [&] {
        return notes_json(
            warnings_in(attempt.program(), attempt.spec().sources, attempt.harness().runtime().languages()));
    }));
}

void add_warnings(Attempt& attempt, Result& result) {
    show_warnings(warnings_of(attempt), *attempt.spec().sources.language, result);
}

void add_warnings(const Program& program, const Sources& sources, const Languages& languages, Result& result) {
    show_warnings(warnings_in(program, sources, languages), *sources.language, result);
}

std::optional<Diagnosis> warned_fault(Attempt& attempt) {
    const auto& sources = attempt.spec().sources;
    for (const auto& note : warnings_of(attempt)) {
        const auto* entry = entry_for(note.message, compiler_advice(*sources.language).warnings);
        if (entry != nullptr && !entry->kind.empty()) {
            auto found = diagnosis_at(entry->kind, note, sources);
            found.particulars = note.message;
            return found;
        }
    }
    return std::nullopt;
}

// Only the first error gets one, since the later ones often follow from it.
Rejection with_advice(const Rejection& rejection, const std::vector<Note>& errors, const Language& language) {
    const auto& log = rejection.details();
    const auto* entry = entry_for(errors.empty() ? log : errors.front().message, compiler_advice(language).errors);
    if (entry == nullptr) {
        return rejection;
    }
    const auto place = errors.empty() ? "" : fmt::format("Line {} of {}: ", errors.front().line, errors.front().file);
    return Rejection(rejection.what(), fmt::format("{}{}\n\n{}", place, entry->sentence, log));
}

} // namespace judge
