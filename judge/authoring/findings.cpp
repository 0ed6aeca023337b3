#include "judge/authoring/findings.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/problem_fault.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

std::string_view sentence_of(const Diagnostic& diagnostic) {
    return std::string_view(diagnostic.cause).substr(0, diagnostic.cause.find('\n'));
}

std::vector<Diagnostic> in_order(std::vector<Diagnostic> found) {
    constexpr size_t most_reported = 200;
    const auto key = [](const Diagnostic& one) { return std::tuple(one.where.file, one.where.line, sentence_of(one)); };
    std::ranges::sort(found, {}, [&](const Diagnostic& one) { return std::pair(key(one), one.cause); });
    found.erase(std::ranges::unique(found, {}, key).begin(), found.end());
    if (found.size() > most_reported) {
        found[most_reported].cause = fmt::format("and {} more", found.size() - most_reported);
        found.resize(most_reported + 1);
    }
    return found;
}

} // namespace

void Findings::error(Location where, std::string_view sentence, std::string_view details) {
    const std::lock_guard lock(mutex_);
    errors_.push_back({std::move(where), printable(trim(fmt::format("{}\n{}", sentence, details)))});
}

void Findings::warn(Location where, std::string sentence) {
    const std::lock_guard lock(mutex_);
    warnings_.push_back({std::move(where), std::move(sentence)});
}

bool Findings::attempt(const std::function<void()>& step) {
    try {
        step();
        return true;
    } catch (const ProblemFault& fault) {
        error(fault.where(), fault.what(), details_text(fault.details()));
    } catch (const InputError& fault) {
        for (const auto& [where, cause] : fault.diagnostics()) {
            error(where, cause);
        }
    }
    return false;
}

void Findings::move_into(Verification& verification) {
    const std::lock_guard lock(mutex_);
    verification.errors = in_order(std::move(errors_));
    verification.warnings = in_order(std::move(warnings_));
}

} // namespace judge
