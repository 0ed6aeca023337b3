#pragma once

#include "judge/federation/openid.hpp"
#include "judge/service/course_sync.hpp"
#include "judge/service/grade_return.hpp"
#include "judge/web/render/page_renderer.hpp"
#include "judge/web/route.hpp"

// The pages through which people come from a provider or a learning platform, and those on which an instructor
// manages that. As in pages.hpp, each struct names all that its pages can reach.
namespace judge::web {

// OpenID Connect.
struct ProviderPages {
    const SiteOptions& options;
    const Sessions& sessions;
    store::Identities& identities;
};
std::vector<Route> provider_routes(const ProviderPages& pages);

// What a platform opens: launches and deep linking, and in a second file registration.
struct LtiPages {
    const PageRenderer& renderer;
    const Templates& templates;
    const SiteOptions& options;
    const Sessions& sessions;
    service::LtiTool& tool;
    store::Platforms& platforms;
};
std::vector<Route> launch_routes(const LtiPages& pages);
std::vector<Route> registration_routes(const LtiPages& pages);

// Platforms and their courses, and in a second file the grades that have not arrived.
struct LinkPages {
    const PageRenderer& renderer;
    const SiteOptions& options;
    const service::Catalog& catalog;
    store::Store& store;
    service::GradeReturn& grades;
};
std::vector<Route> link_routes(const LinkPages& pages);
std::vector<Route> delivery_routes(const LinkPages& pages);

// Throws HttpError unless the site's address is one that may be given to another server.
std::string safe_site_url(const SiteOptions& options, const Request& request);

// Gives what `act` gives, and makes an HttpError of whatever keeps somebody from signing in.
Response with_refusals_explained(const std::function<Response()>& act);

// A sentence on what the server lacks for all this, or "".
std::string absent_library();

// A page that a platform may show in a frame. It has nothing of the visitor's session, so framing it gains nothing.
Response framed_page(const LtiPages& pages, const RequestContext& context, const std::string& name,
                     const std::string& title, const Fields& fields, int status = 200);
// A handler whose refusals are such pages too.
Handler framed(const LtiPages& pages, Handler handle);
bool is_in_frame(const Request& request);

} // namespace judge::web
