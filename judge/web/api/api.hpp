#pragma once

#include "judge/service/health.hpp"
#include "judge/service/marking.hpp"
#include "judge/service/submission_intake.hpp"
#include "judge/web/language_offer.hpp"
#include "judge/web/route.hpp"

namespace judge::web {

// What the API's routes for problems and submissions use. They change the store only by handing in.
struct Api {
    const store::Store& store;
    const service::Catalog& catalog;
    const service::Visibility& visibility;
    service::SubmissionIntake& intake;
    service::Judging& judging;
    const service::Health& health;
    LanguageOffer offer;
};
std::vector<Route> api_routes(const Api& api);
// Those of them that run a program, or open an upload.
std::vector<Route> run_api_routes(const Api& api);

// The same for assignments, extensions and marks.
struct CourseApi {
    service::Catalog& catalog;
    store::Store& store;
    service::Marking& marking;
};
std::vector<Route> course_api_routes(const CourseApi& api);

} // namespace judge::web
