#include "judge/web/language_offer.hpp"

#include <algorithm>

namespace judge::web {

// Workers come and go, so with a queue only the optional languages need a sign that some machine has them.
std::vector<const Language*> LanguageOffer::for_problem(const service::LoadedProblem& loaded) const {
    const auto& problem = loaded.problem;
    const auto workers = judges_here ? std::vector<queue::Heartbeat>() : judges.status().workers;
    const auto is_left_to_workers = [&](const Language& language) {
        const auto has_it = [&](const queue::Heartbeat& worker) {
            return std::ranges::count(worker.languages, language.id) > 0;
        };
        return !language.is_optional || std::ranges::count(problem.languages, language.id) > 0 ||
               std::ranges::any_of(workers, has_it);
    };
    auto languages = loaded.grader.languages();
    std::erase_if(languages, [&](const Language* language) {
        const bool is_installed = runtime.toolchain(*language, problem.is_from_contest).missing.empty();
        return !is_installed && (judges_here || !is_left_to_workers(*language));
    });
    return languages;
}

} // namespace judge::web
