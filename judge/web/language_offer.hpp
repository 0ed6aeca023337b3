#pragma once

#include "judge/service/catalog.hpp"
#include "judge/service/judges.hpp"

namespace judge::web {

// Which of a problem's languages the site names to students: those in which their work can be expected to be judged.
struct LanguageOffer {
    const Runtime& runtime;
    service::Judges& judges;
    bool judges_here;

    [[nodiscard]] std::vector<const Language*> for_problem(const service::LoadedProblem& loaded) const;
};

} // namespace judge::web
