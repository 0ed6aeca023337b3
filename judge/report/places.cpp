#include "judge/report/places.hpp"

#include "judge/base/files.hpp"

#include <algorithm>

namespace judge {
namespace {

Location first_place(const std::vector<Note>& notes, const Diagnosis* diagnosis,
                     const std::vector<std::string>& files) {
    for (const auto& note : notes) {
        if (const auto* path = given_path(note.file, files)) {
            return {*path, static_cast<int>(note.line)};
        }
    }
    if (const auto* path = diagnosis != nullptr && diagnosis->line > 0 ? given_path(diagnosis->file, files) : nullptr) {
        return {*path, static_cast<int>(diagnosis->line)};
    }
    return {files.empty() ? "" : files[0]};
}

// The diagnosis of a counterexample goes with the first hidden test that fails, for which it was sought.
bool is_diagnosed(const Result& result, const TestResult& test) {
    if (!result.diagnosis) {
        return false;
    }
    if (!result.diagnosis->test.empty()) {
        return result.diagnosis->test == test.name;
    }
    const auto first = std::ranges::find_if(
        result.tests, [](const TestResult& each) { return !each.visible && is_failure(each.verdict); });
    return first != result.tests.end() && &*first == &test;
}

} // namespace

const std::string* given_path(const std::string& name, const std::vector<std::string>& files) {
    // Of a.h and lib/a.h, the shorter is the one that is called a.h.
    for (const auto& ending : {"/" + name, "/" + fs::path(name).filename().string()}) {
        const std::string* shortest = nullptr;
        for (const auto& file : files) {
            if (("/" + file).ends_with(ending) && (shortest == nullptr || file.size() < shortest->size())) {
                shortest = &file;
            }
        }
        if (shortest != nullptr) {
            return shortest;
        }
    }
    return nullptr;
}

bool is_warning(const Note& note, const Result& result) {
    return note.origin == compiler_origin && result.verdict != Verdict::compile_error;
}

Location failure_location(const Result& result, const std::vector<std::string>& files) {
    auto notes = result.notes;
    std::erase_if(notes, [&](const Note& note) { return is_warning(note, result); });
    return first_place(notes, result.diagnosis ? &*result.diagnosis : nullptr, files);
}

Location failure_location(const Result& result, const TestResult& test, const std::vector<std::string>& files) {
    return first_place(test.notes, is_diagnosed(result, test) ? &*result.diagnosis : nullptr, files);
}

} // namespace judge
