#include "judge/base/base64.hpp"
#include "judge/base/text.hpp"
#include "judge/report/grade_sheets.hpp"
#include "judge/service/site_exports.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/assignment_fields.hpp"

namespace judge::web {
namespace {

Response export_with(const AssignmentPages& pages, const RequestContext& context, const Fields& outcome) {
    const auto& assignment = service::Visibility::assignment(*context.user, context.rules->plan, context.parts[0]);
    const auto& form = context.form;
    return pages.renderer.page(context, "export", "Export: " + assignment.title,
                               assignment_head(assignment, context.zone(), "export") + outcome +
                                   Fields{{"released", pages.store.marks.is_released(assignment.key)},
                                          {"typed_column", form["column"].empty() ? assignment.title : form["column"]},
                                          {"typed_out_of", form["out_of"]}});
}

Response export_page(const AssignmentPages& pages, const RequestContext& context) {
    return export_with(pages, context, {});
}

// The download is in the page itself, so that it comes with its warnings.
Fields platform_file_fields(const AssignmentPages& pages, const RequestContext& context) {
    const auto& form = context.form;
    const auto book = service::Gradebook::of_latest_files(pages.catalog, pages.store);
    const auto& assignment = service::Visibility::assignment(*context.user, book.plan(), context.parts[0]);
    const bool is_for_canvas = form["platform"] == "canvas";
    const auto out_of = trim(form["out_of"]).empty() ? 0 : course::parse_points(form["out_of"]);
    const auto maximum = out_of > 0 ? std::optional(course::as_number(out_of)) : std::nullopt;
    ImportFile file;
    read_posted_table(context, "table", pages.private_folder, "No file was made.", [&](const fs::path& uploaded) {
        auto report = report_of(book, assignment, class_grades(book, assignment, pages.store.accounts));
        file = is_for_canvas ? service::canvas_file(std::move(report), uploaded, form["column"], maximum)
                             : service::moodle_file(std::move(report), uploaded, maximum);
    });
    std::vector<Fields> warnings;
    warnings.reserve(file.warnings.size());
    for (const auto& warning : file.warnings) {
        warnings.push_back({Field("warning", warning)});
    }
    return {{"file_name", is_for_canvas ? "canvas.csv" : "moodle.csv"},
            {"csv", to_base64(std::string(byte_order_mark) + file.csv)},
            {"warnings", std::move(warnings)}};
}

Response make_platform_file(const AssignmentPages& pages, const RequestContext& context) {
    const auto with = [&](const Fields& outcome) { return export_with(pages, context, outcome); };
    return act_or_show_form(context, [&] { return with(platform_file_fields(pages, context)); }, with);
}

} // namespace

std::vector<Route> platform_routes(const AssignmentPages& pages) {
    return {{"GET", "/grades/assignments/*/export", Access::instructor, bound(pages, export_page)},
            {"POST", "/grades/assignments/*/export", Access::instructor, bound(pages, make_platform_file)}};
}

} // namespace judge::web
