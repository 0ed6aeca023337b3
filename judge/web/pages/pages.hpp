#pragma once

#include "judge/service/common_failures.hpp"
#include "judge/service/health.hpp"
#include "judge/service/judges.hpp"
#include "judge/service/marking.hpp"
#include "judge/service/submission_intake.hpp"
#include "judge/web/auth/password_check.hpp"
#include "judge/web/auth/recent_passwords.hpp"
#include "judge/web/language_offer.hpp"
#include "judge/web/render/page_renderer.hpp"
#include "judge/web/render/statement_cache.hpp"
#include "judge/web/route.hpp"

// Each group of pages is in a file of its own. Its struct here names all that it can reach, and what is const there
// it cannot change.
namespace judge::web {

// The list of problems, statements, their attachments and the editor.
struct ProblemPages {
    const PageRenderer& renderer;
    StatementCache& statements;
    const SiteOptions& options;
    const Runtime& runtime;
    const service::Catalog& catalog;
    const service::Visibility& visibility;
    service::SubmissionIntake& intake;
    const store::Store& store;
    LanguageOffer offer;
};
std::vector<Route> problem_routes(const ProblemPages& pages);

// Lists of submissions, and one submission with its source and result.
struct SubmissionPages {
    const PageRenderer& renderer;
    const Languages& languages;
    const service::Catalog& catalog;
    const service::Visibility& visibility;
    service::Judging& judging;
    const store::Submissions& submissions;
    const store::Accounts& accounts;
    const store::Comments& comments;
};
std::vector<Route> submission_routes(const SubmissionPages& pages);

// The whole class's grades as a page, the same as CSV, and how they changed: a file for each.
struct GradePages {
    const PageRenderer& renderer;
    service::Catalog& catalog;
    const store::Store& store;
    const service::Health& health;
    const service::Log& log;
};
std::vector<Route> grade_routes(const GradePages& pages);
std::vector<Route> grade_export_routes(const GradePages& pages);
std::vector<Route> history_routes(const GradePages& pages);

// One assignment: as a student sees it, and for staff its grades, marking, extensions and files for the platforms.
struct AssignmentPages {
    const PageRenderer& renderer;
    const Languages& languages;
    service::Catalog& catalog;
    store::Store& store;
    service::Marking& marking;
    service::CommonFailures& failures;
    // Where an uploaded table can lie for a moment, out of the reach of submissions.
    fs::path private_folder;
};
std::vector<Route> own_assignment_routes(const AssignmentPages& pages);
std::vector<Route> assignment_overview_routes(const AssignmentPages& pages);
std::vector<Route> marking_routes(const AssignmentPages& pages);
std::vector<Route> extension_routes(const AssignmentPages& pages);
std::vector<Route> platform_routes(const AssignmentPages& pages);

// Opening times, deadlines, rejudging, and why a problem or course.yaml is broken.
struct CoursePages {
    const PageRenderer& renderer;
    service::Catalog& catalog;
    service::LivePlan& plan;
    const service::Visibility& visibility;
    service::Judging& judging;
    store::Timetable& timetable;
    const store::Store& store;
    const service::Health& health;
};
std::vector<Route> course_routes(const CoursePages& pages);

// Making accounts and resetting passwords; and in a second file, changing or deleting one account.
struct PeoplePages {
    const PageRenderer& renderer;
    store::Accounts& accounts;
    store::Identities& identities;
    RecentPasswords& recent_passwords;
    // Where a roster can lie for a moment, out of the reach of submissions.
    fs::path private_folder;
};
std::vector<Route> people_routes(const PeoplePages& pages);
std::vector<Route> person_routes(const PeoplePages& pages);

// Signing in and out, and a user's own password and token.
struct AccountPages {
    const PageRenderer& renderer;
    const SiteOptions& options;
    const Sessions& sessions;
    PasswordCheck& passwords;
    store::Accounts& accounts;
};
std::vector<Route> account_routes(const AccountPages& pages);

// Who judges and what waits, as a page and for Prometheus.
struct WorkerPages {
    const PageRenderer& renderer;
    const service::Judging& judging;
    service::Judges& judges;
};
std::vector<Route> worker_routes(const WorkerPages& pages);

// The problems that opened last, as RSS.
struct Feed {
    const Templates& templates;
    StatementCache& statements;
    const SiteOptions& options;
    const service::Visibility& visibility;
};
std::vector<Route> feed_routes(const Feed& feed);

// Styles, scripts and fonts. The log hears of those that are not installed.
std::vector<Route> asset_routes(const Languages& languages, const service::Log& log);

} // namespace judge::web
