#include "judge/base/base64.hpp"
#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/report/escape.hpp"
#include "judge/report/grade_sheets.hpp"
#include "judge/service/roster_import.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/views.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {
namespace {

constexpr size_t most_roster_rows = 10'000;

using Passwords = RecentPasswords::Batch;

course::Role posted_role(const RequestContext& context) {
    return course::role_named(context.form["role"]).value_or(course::Role::student);
}

Response people_with(const PeoplePages& pages, const RequestContext& context, const Fields& error) {
    auto users = pages.accounts.all();
    std::erase_if(users, [&](const store::User& user) { return !matches_search(user, context.query["q"]); });
    const Pager pager(context);
    const auto end = std::min(users.size(), pager.first() + Pager::rows);
    std::vector<Fields> rows;
    for (size_t i = pager.first(); i < end; ++i) {
        rows.push_back({{"name", users[i].name},
                        {"user", percent_encoded(users[i].name)},
                        {"row", rows.size()},
                        {"full_name", users[i].full_name},
                        {"role", name_of(users[i].role)},
                        {"is_staff", !users[i].is_student()},
                        {"disabled", users[i].is_disabled},
                        {"is_self", users[i].id == context.user->id}});
    }
    const auto& form = context.form;
    const auto done = context.query["done"];
    return pages.renderer.page(context, "people", "People",
                               error + pager.fields(end < users.size()) +
                                   Fields{{"people", std::move(rows)},
                                          {"count", count_of(users.size(), "account")},
                                          {"search", context.query["q"]},
                                          {"notice", done == "delete" ? "The account is deleted, with all its data."
                                                     : done == "edit" ? "The account is saved."
                                                                      : ""},
                                          {"once", store::random_secret()},
                                          {"roles", role_options(posted_role(context))},
                                          {"typed_roster", form["roster"]},
                                          {"typed_name", form["name"]},
                                          {"typed_full_name", form["full_name"]}});
}

Response people_page(const PeoplePages& pages, const RequestContext& context) {
    return people_with(pages, context, {});
}

// The download is in the page itself, since the passwords are stored nowhere.
Response passwords_page(const PeoplePages& pages, const RequestContext& context, const Passwords& passwords) {
    std::vector<Fields> rows;
    auto csv = std::string(byte_order_mark) + csv_line({"username", "name", "password"});
    for (const auto& [user, password, token] : passwords.accounts) {
        rows.push_back({{"name", user.name}, {"full_name", user.full_name}, {"password", password}});
        csv += csv_line({spreadsheet_text(user.name), spreadsheet_text(user.full_name), password});
    }
    return pages.renderer.page(context, "passwords", "Passwords",
                               {{"accounts", std::move(rows)}, {"notice", passwords.notice}, {"csv", to_base64(csv)}});
}

// The site's own forms have the field `once`, which is new on each page. They lead to an address that can be loaded
// again, and sending one twice changes nothing more. A script gets the passwords at once.
template <auto Make>
Response post_for_passwords(const PeoplePages& pages, const RequestContext& context) {
    const auto act = [&] {
        if (context.form["once"].empty()) {
            return passwords_page(pages, context, Make(pages, context));
        }
        const auto key = hash_of(context.request.path, context.request.body);
        pages.recent_passwords.make_once(*context.user, key, [&] { return Make(pages, context); });
        return redirect("/people/passwords/" + key);
    };
    return act_or_show_form(context, act, [&](const Fields& error) { return people_with(pages, context, error); });
}

Response recent_passwords_page(const PeoplePages& pages, const RequestContext& context) {
    const auto passwords = pages.recent_passwords.find(*context.user, context.parts[0]);
    if (!passwords) {
        throw HttpError(404, "These passwords are no longer kept. They still work; if you have lost them, reset them "
                             "on the People page.");
    }
    return passwords_page(pages, context, *passwords);
}

service::RosterImport posted_import(const PeoplePages& pages, const RequestContext& context) {
    service::RosterImport import;
    read_posted_table(context, "roster", pages.private_folder, "No account was made.", [&](const fs::path& file) {
        const auto roster = batch::read_roster(file);
        if (roster.size() > most_roster_rows) {
            throw InputError(fmt::format("a roster can list up to {} students", most_roster_rows));
        }
        import = service::plan_import(roster, pages.accounts.all(), parse_integer(context.form["source"]));
    });
    return import;
}

Response preview_page(const PeoplePages& pages, const RequestContext& context) {
    const auto import = posted_import(pages, context);
    std::vector<Fields> rows;
    for (const auto& [user, exists, taken_name] : import.rows) {
        rows.push_back({{"name", user.name},
                        {"full_name", user.full_name},
                        {"exists", exists},
                        {"taken_name", exists ? "" : taken_name}});
    }
    std::vector<Fields> sources;
    for (const auto& [example, counts_rows] : import.sources) {
        sources.push_back({{"index", sources.size()},
                           {"example", example},
                           {"counts_rows", counts_rows},
                           {"selected", sources.size() == import.source}});
    }
    const auto renamed =
        std::ranges::count_if(import.rows, [](const auto& row) { return !row.exists && !row.taken_name.empty(); });
    const auto added = import.new_users().size();
    const auto uploaded = context.form["roster_base64"];
    return pages.renderer.page(
        context, "roster", "Check the roster",
        {{"rows", std::move(rows)},
         {"has_choice", sources.size() > 1},
         {"sources", sources},
         {"source", import.source},
         {"added", added > 0 ? count_of(added, "account") : ""},
         {"existing", added < import.rows.size() ? count_of(import.rows.size() - added, "account") : ""},
         {"renamed", renamed > 0 ? count_of(renamed, "student") : ""},
         {"once", store::random_secret()},
         {"roster_base64", uploaded.empty() ? to_base64(context.form["roster"]) : uploaded}});
}

Response preview_roster(const PeoplePages& pages, const RequestContext& context) {
    return act_or_show_form(
        context, [&] { return preview_page(pages, context); },
        [&](const Fields& error) { return people_with(pages, context, error); });
}

Passwords add_roster(const PeoplePages& pages, const RequestContext& context) {
    const auto import = posted_import(pages, context);
    std::vector<std::string> existing;
    std::vector<std::string> renamed;
    for (const auto& [user, exists, taken_name] : import.rows) {
        if (exists || !taken_name.empty()) {
            (exists ? existing : renamed).push_back(user.name);
        }
    }
    auto added = pages.accounts.add(import.new_users());
    pages.identities.add_addresses(import.addresses);
    auto notice = fmt::format(
        "Made {}.{}{}", count_of(added.size(), "account"),
        renamed.empty() ? ""
                        : " These got a number, as somebody else has their user name: " + join(renamed, ", ") + ".",
        existing.empty() ? "" : " These already exist, and are unchanged: " + join(existing, ", "));
    return {std::move(added), std::move(notice)};
}

Passwords add_person(const PeoplePages& pages, const RequestContext& context) {
    const store::User user{.name = std::string(trim(context.form["name"])),
                           .full_name = std::string(trim(context.form["full_name"])),
                           .role = posted_role(context)};
    const auto added = pages.accounts.add({user});
    if (added.empty()) {
        throw HttpError(409, "There already is a user " + in_quotes(user.name) + ".");
    }
    return {added, "The account is made."};
}

// One by `name`, every student, or those whose rows are ticked.
std::vector<store::User> users_to_reset(const PeoplePages& pages, const Form& form) {
    if (form["whose"].empty()) {
        return {user_named(pages.accounts, form["name"])};
    }
    auto users = form["whose"] == "students" ? pages.accounts.students() : std::vector<store::User>();
    std::erase_if(users, [](const store::User& user) { return user.is_disabled; });
    for (size_t row = 0; form["whose"] == "ticked" && row < Pager::rows; ++row) {
        if (const auto name = form[fmt::format("name.{}", row)]; !name.empty()) {
            users.push_back(user_named(pages.accounts, name));
        }
    }
    if (users.empty()) {
        throw HttpError(400, "Nobody was chosen, so no password was reset.");
    }
    return users;
}

Passwords reset_passwords(const PeoplePages& pages, const RequestContext& context) {
    const auto users = users_to_reset(pages, context.form);
    return {pages.accounts.reset(users),
            users.size() == 1
                ? "The password is reset. The old one, the token and all sessions no longer work."
                : fmt::format("{} passwords are reset. The old ones, the tokens and all sessions no longer work.",
                              users.size())};
}

} // namespace

std::vector<Route> people_routes(const PeoplePages& pages) {
    return {
        {"GET", "/people", Access::instructor, bound(pages, people_page)},
        {"GET", "/people/passwords/*", Access::instructor, bound(pages, recent_passwords_page)},
        {"POST", "/people/roster/preview", Access::instructor, bound(pages, preview_roster)},
        {"POST", "/people/roster", Access::instructor, bound(pages, post_for_passwords<add_roster>), Delay::hashing},
        {"POST", "/people/add", Access::instructor, bound(pages, post_for_passwords<add_person>)},
        {"POST", "/people/reset", Access::instructor, bound(pages, post_for_passwords<reset_passwords>),
         Delay::hashing}};
}

} // namespace judge::web
