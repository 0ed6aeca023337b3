#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/outside/outside.hpp"

#include <algorithm>

namespace judge::web {
namespace {

const std::map<std::string, std::string> link_notices{
    {"add", "The platform is registered. Open the tool once in your course there, and then link that course here."},
    {"remove", "The platform is removed."},
    {"save", "The course is linked. Its roster is being fetched."},
    {"sync", "The roster is being fetched. Load this page again to see how that went."},
    {"unlink", "The course is not linked. Its members keep their accounts and their work."},
    {"admit", "Saved."}};

Response back_to_links(const std::string& done) {
    return redirect("/platforms?done=" + done);
}

Fields course_fields(const LinkPages& pages, const RequestContext& context, const store::PlatformCourse& course) {
    const auto students = pages.store.platform_courses.students_of(course.id).size();
    return {
        {"course", course.id},
        {"course_title", course.title.empty() ? course.context : course.title},
        {"context", course.context},
        {"deployment", course.deployment},
        {"new_deployment", !course.is_deployment_known},
        {"linked", course.is_linked},
        {"vouches", course.vouches},
        {"first_visitor", course.first_visitor},
        {"students", count_of(students, "student")},
        {"has_roster", !course.services.members_url.empty()},
        {"synced", context.zone().shown(course.synced)},
        {"sync_fault", course.sync_fault.empty() ? "" : as_sentence("The last fetch failed: " + course.sync_fault)}};
}

std::vector<Fields> platform_cards(const LinkPages& pages, const RequestContext& context) {
    const auto courses = pages.store.platform_courses.all();
    std::vector<Fields> cards;
    for (const auto& [id, platform] : pages.store.platforms.all()) {
        std::vector<Fields> rows;
        for (const auto& course : courses) {
            if (course.registration.id == id) {
                rows.push_back(course_fields(pages, context, course));
            }
        }
        const auto deployments = pages.store.platforms.deployments_of(id);
        cards.push_back({{"platform", id},
                         {"issuer", platform.issuer},
                         {"client_id", platform.client_id},
                         {"links_first", std::ranges::any_of(deployments, &store::Deployment::links_first_course)},
                         {"courses", std::move(rows)}});
    }
    return cards;
}

Response links_with(const LinkPages& pages, const RequestContext& context, const Fields& news) {
    const federation::ToolAddresses tool{pages.options.base_url(context.request)};
    const auto notice = link_notices.find(context.query["done"]);
    const auto undelivered = pages.store.score_queue.count_undelivered();
    Fields fields{{"notice", notice == link_notices.end() ? "" : notice->second},
                  {"absent_library", absent_library()},
                  {"platforms", platform_cards(pages, context)},
                  {"undelivered", undelivered > 0 ? count_of(undelivered, "grade") : ""},
                  {"login_url", tool.login()},
                  {"launch_url", tool.launch()},
                  {"deep_linking_url", tool.deep_linking()},
                  {"keys_url", tool.keys()},
                  {"callback_url", tool.site + "/oidc/callback"},
                  {"provider", pages.options.provider_name},
                  {"is_admission_fixed", pages.options.admits_anyone.has_value()},
                  {"admits_anyone", pages.options.admits_anyone.value_or(pages.store.identities.admits_anyone())}};
    for (const std::string name :
         {"issuer", "client_id", "deployment", "auth_url", "token_url", "keys_url", "audience"}) {
        fields.emplace_back("typed_" + name, context.form[name]);
    }
    return pages.renderer.page(context, "platforms", "Platforms", news + fields);
}

Response links_page(const LinkPages& pages, const RequestContext& context) {
    return links_with(pages, context, {});
}

Response invite_platform(const LinkPages& pages, const RequestContext& context) {
    const federation::ToolAddresses tool{safe_site_url(pages.options, context.request)};
    return links_with(pages, context,
                      {Field("invitation", tool.registration() + "?invitation=" + pages.store.platforms.invite())});
}

Response add_platform_by_hand(const LinkPages& pages, const RequestContext& context) {
    const auto field = [&](const char* name) { return std::string(trim(context.form[name])); };
    const auto act = [&] {
        pages.store.platforms.add({field("issuer"), field("client_id"), field("auth_url"), field("token_url"),
                                   field("keys_url"), field("audience")},
                                  {field("deployment")});
        return back_to_links("add");
    };
    return act_or_show_form(context, act, [&](const Fields& error) { return links_with(pages, context, error); });
}

Response remove_platform(const LinkPages& pages, const RequestContext& context) {
    const auto all = pages.store.platforms.all();
    const auto id = parse_integer(context.form["platform"]).value_or(0);
    if (std::ranges::count(all, id, &store::StoredPlatform::id) == 0) {
        throw HttpError(404, "There is no such platform.");
    }
    pages.store.platforms.remove(id);
    return back_to_links("remove");
}

Response change_course(const LinkPages& pages, const RequestContext& context) {
    auto& courses = pages.store.platform_courses;
    const auto course = courses.find(parse_integer(context.form["course"]).value_or(0));
    if (!course) {
        throw HttpError(404, "There is no such course.");
    }
    const auto action = context.form["action"];
    if (action == "save") {
        courses.link(course->id, !context.form["vouches"].empty());
    } else if (action == "sync") {
        courses.schedule_sync(course->id, 0);
    } else if (action == "unlink") {
        courses.remove(course->id);
    } else {
        throw HttpError(400, "Nothing was asked for.");
    }
    return back_to_links(action);
}

Response choose_admission(const LinkPages& pages, const RequestContext& context) {
    const auto who = context.form["who"];
    if (who != "roster" && who != "anyone") {
        throw HttpError(400, "Choose who gets in.");
    }
    pages.store.identities.set_admits_anyone(who == "anyone");
    return back_to_links("admit");
}

} // namespace

std::vector<Route> link_routes(const LinkPages& pages) {
    return {{"GET", "/platforms", Access::instructor, bound(pages, links_page)},
            {"POST", "/platforms/invite", Access::instructor, bound(pages, invite_platform)},
            {"POST", "/platforms/add", Access::instructor, bound(pages, add_platform_by_hand)},
            {"POST", "/platforms/remove", Access::instructor, bound(pages, remove_platform)},
            {"POST", "/platforms/course", Access::instructor, bound(pages, change_course)},
            {"POST", "/platforms/admission", Access::instructor, bound(pages, choose_admission)}};
}

} // namespace judge::web
