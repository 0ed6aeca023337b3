#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/batch/student_sheets.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/assignment_fields.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/views.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

const course::Assignment& assignment_to_extend(const RequestContext& context) {
    return service::Visibility::assignment(*context.user, context.rules->plan, context.parts[0]);
}

Response extensions_with(const AssignmentPages& pages, const RequestContext& context, const Fields& error) {
    const auto& assignment = assignment_to_extend(context);
    std::vector<Fields> rows;
    for (const auto& extension : pages.store.extensions.in(assignment)) {
        const auto terms = terms_of(assignment, extension.due);
        rows.push_back(
            {{"student", extension.student.shown_name()},
             {"user", extension.student.name},
             {"history_path", fmt::format("/grades/history?assignment={}&user={}", percent_encoded(assignment.id),
                                          percent_encoded(extension.student.name))},
             {"extended_to", context.zone().shown(extension.due)},
             {"has_effect", terms.is_extended},
             {"closes", terms.late.until > 0 ? context.zone().shown(terms.closes()) : ""}});
    }
    std::vector<Fields> students;
    for (const auto& student : pages.store.accounts.students()) {
        students.push_back({{"user", student.name}, {"student", student.full_name}});
    }
    const auto& form = context.form;
    const auto saved = parse_integer(context.query["saved"]);
    return pages.renderer.page(
        context, "extensions", "Extensions: " + assignment.title,
        assignment_head(assignment, context.zone(), "extensions") + error +
            Fields{{"extensions", std::move(rows)},
                   {"students", std::move(students)},
                   {"zone", context.zone().name()},
                   {"notice", saved ? fmt::format("Saved for {}.", count_of(*saved, "student")) : ""},
                   {"typed_user", form["user"].empty() ? context.query["user"] : form["user"]},
                   {"typed_due", form["due"].empty() ? context.zone().field(assignment.due) : form["due"]},
                   {"typed_reason", form["reason"]},
                   {"typed_table", form["table"]}});
}

Response extensions_page(const AssignmentPages& pages, const RequestContext& context) {
    return extensions_with(pages, context, {});
}

// By their user name, or by words of their name that fit nobody else.
store::User student_meant(const store::Accounts& accounts, const std::string& typed) {
    if (accounts.named(typed)) {
        return student_named(accounts, typed);
    }
    auto students = accounts.students();
    std::erase_if(students,
                  [&](const store::User& student) { return trim(typed).empty() || !matches_search(student, typed); });
    if (students.size() != 1) {
        throw HttpError(400,
                        fmt::format("{} the name {}. Choose one from the list.",
                                    students.empty() ? "No student has" : "Several students have", in_quotes(typed)));
    }
    return students.front();
}

std::vector<store::Extension> extension_in_form(const AssignmentPages& pages, const RequestContext& context) {
    const auto& form = context.form;
    if (!form["remove"].empty()) {
        return {{user_named(pages.store.accounts, form["remove"])}};
    }
    const auto student = student_meant(pages.store.accounts, form["user"]);
    const auto due = course::start_of_minute(context.zone().parse(form["due"], course::BareDate::last_minute));
    check_extension(assignment_to_extend(context), due, context.zone());
    return {{student, due, service::typed_text(form["reason"])}};
}

std::vector<store::Extension> extensions_in_table(const AssignmentPages& pages, const RequestContext& context) {
    const auto& assignment = assignment_to_extend(context);
    const auto accounts = pages.store.accounts.students();
    std::vector<Student> students;
    students.reserve(accounts.size());
    for (const auto& account : accounts) {
        students.push_back({account.name, account.shown_name()});
    }
    std::vector<store::Extension> extensions;
    read_posted_table(context, "table", pages.private_folder, "No extension was saved.", [&](const fs::path& file) {
        Faults faults;
        for (const auto& row : batch::read_extensions(
                 file, {context.rules->plan, assignment, students, "use the user names of this site"})) {
            try {
                check_extension(assignment, row.time, context.zone());
                extensions.push_back(
                    {accounts[row.student], course::start_of_minute(row.time), service::typed_text(row.reason)});
            } catch (const InputError& error) {
                faults.add(row.where, error.what());
            }
        }
        faults.throw_if_any();
    });
    return extensions;
}

template <auto Posted>
Response post_extensions(const AssignmentPages& pages, const RequestContext& context) {
    const auto& assignment = assignment_to_extend(context);
    const auto act = [&] {
        const auto extensions = Posted(pages, context);
        pages.store.extensions.set(assignment, extensions, *context.user, context.zone());
        return redirect(fmt::format("{}/extensions?saved={}", overview_path(assignment), extensions.size()));
    };
    return act_or_show_form(context, act, [&](const Fields& error) { return extensions_with(pages, context, error); });
}

} // namespace

std::vector<Route> extension_routes(const AssignmentPages& pages) {
    return {{"GET", "/grades/assignments/*/extensions", Access::instructor, bound(pages, extensions_page)},
            {"POST", "/grades/assignments/*/extensions", Access::instructor,
             bound(pages, post_extensions<extension_in_form>)},
            {"POST", "/grades/assignments/*/extensions/table", Access::instructor,
             bound(pages, post_extensions<extensions_in_table>)}};
}

} // namespace judge::web
