#pragma once

#include "judge/service/backend.hpp"
#include "judge/service/common_failures.hpp"
#include "judge/service/judges.hpp"
#include "judge/web/auth/password_check.hpp"
#include "judge/web/auth/recent_passwords.hpp"
#include "judge/web/http/router.hpp"
#include "judge/web/http/server.hpp"
#include "judge/web/outside/outside.hpp"
#include "judge/web/render/page_renderer.hpp"
#include "judge/web/render/statement_cache.hpp"
#include "judge/web/route.hpp"

namespace judge::web {

// The pages and the API. Every request passes through here: it finds the route, checks who is asking, and makes a
// response of whatever the route throws.
class Site : public HttpHandler {
public:
    Site(service::Backend& backend, service::Judges& judges, SiteOptions options);

    size_t most_body_bytes(const Request& request) override;
    Delay delay_of(const Request& request) override;
    Response answer(const Request& request) override;
    Response refuse(const Request& request, const HttpError& error) override;

private:
    void add(const std::vector<Route>& routes);
    Response dispatch(RequestContext& context) const;
    [[nodiscard]] Response error_response(const RequestContext& context, const HttpError& error) const;

    SiteOptions options_;
    service::Log log_;
    const service::LivePlan& plan_;
    service::CommonFailures failures_;
    service::LtiTool lti_;
    service::CourseSync course_sync_;
    service::GradeReturn grade_return_;
    RecentPasswords recent_passwords_;
    Sessions sessions_;
    PasswordCheck passwords_;
    Templates templates_;
    PageRenderer renderer_{templates_, sessions_, options_};
    StatementCache statements_;
    // The router's indices are into `routes_`.
    std::vector<Route> routes_;
    Router router_;
};

} // namespace judge::web
