#include "judge/web/render/links.hpp"

#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>

namespace judge::web {

std::string problem_path(std::string_view id) {
    return "/problems/" + percent_encoded(id);
}

std::string assignment_path(std::string_view id) {
    return "/assignments/" + percent_encoded(id);
}

std::string overview_path(const course::Assignment& assignment) {
    return "/grades" + assignment_path(assignment.id);
}

std::string marking_path(const course::Assignment& assignment, const store::User& student) {
    return overview_path(assignment) + "/marking?user=" + percent_encoded(student.name);
}

std::string with_query(const RequestContext& context, const std::vector<std::string>& kept, const std::string& name,
                       const std::string& value) {
    std::vector<std::string> fields;
    for (const auto& field : kept) {
        if (field != name && !context.query[field].empty()) {
            fields.push_back(field + "=" + percent_encoded(context.query[field]));
        }
    }
    if (!value.empty()) {
        fields.push_back(name + "=" + percent_encoded(value));
    }
    return context.request.path + (fields.empty() ? "" : "?" + join(fields, "&"));
}

Pager::Pager(const RequestContext& context, size_t rows_on_a_page)
    : context_(context), rows_(rows_on_a_page),
      page_(std::clamp<int64_t>(parse_integer(context.query["page"]).value_or(1), 1, 1'000'000)) {}

Fields Pager::fields(bool has_more) const {
    const auto path = [&](size_t page) {
        return with_query(context_, {"q", "lang", "by", "show"}, "page", std::to_string(page));
    };
    return {{"previous_page", page_ > 1 ? path(page_ - 1) : ""}, {"next_page", has_more ? path(page_ + 1) : ""}};
}

} // namespace judge::web
