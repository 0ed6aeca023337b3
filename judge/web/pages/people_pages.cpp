#include "judge/base/base64.hpp"
#include "judge/base/csv.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/roster.hpp"
#include "judge/report/escape.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/views.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

constexpr size_t most_roster_rows = 10'000;

Response people_page(const PeoplePages& pages, const RequestContext& context) {
    auto users = pages.accounts.all();
    std::erase_if(users, [&](const store::User& user) {
        return !matches_search(user.name + " " + user.full_name, context.query["q"]);
    });
    const Pager pager(context);
    const auto end = std::min(users.size(), pager.first() + Pager::rows);
    std::vector<Fields> rows;
    for (size_t i = pager.first(); i < end; ++i) {
        rows.push_back({{"name", users[i].name},
                        {"user", percent_encoded(users[i].name)},
                        {"full_name", users[i].full_name},
                        {"is_instructor", users[i].is_instructor}});
    }
    return pages.renderer.page(context, "people", "People",
                               pager.fields(end < users.size()) + Fields{{"people", std::move(rows)},
                                                                         {"count", count_of(users.size(), "account")},
                                                                         {"search", context.query["q"]}});
}

// The download is in the page itself, since the passwords are kept nowhere.
Response passwords_page(const PeoplePages& pages, const RequestContext& context,
                        const std::vector<store::NewAccount>& accounts, const std::string& notice) {
    std::vector<Fields> rows;
    auto csv = "\xEF\xBB\xBF" + csv_line({"username", "name", "password"});
    for (const auto& [user, password, token] : accounts) {
        rows.push_back({{"name", user.name}, {"full_name", user.full_name}, {"password", password}});
        csv += csv_line({spreadsheet_text(user.name), spreadsheet_text(user.full_name), password});
    }
    return pages.renderer.page(context, "passwords", "Passwords",
                               {{"accounts", std::move(rows)}, {"notice", notice}, {"csv", to_base64(csv)}});
}

std::vector<batch::RosterEntry> posted_roster(const PeoplePages& pages, const RequestContext& context) {
    const auto uploaded = from_base64(context.form["roster_base64"]).value_or("");
    const TempDir folder(pages.private_folder);
    const auto file = folder.path() / "roster.csv";
    write_file(file, uploaded.empty() ? context.form["roster"] : uploaded);
    try {
        return batch::read_roster(file);
    } catch (const InputError& error) {
        const auto& [where, cause] = error.diagnostics().front();
        throw HttpError(400, fmt::format("No account was made. The roster{}: {}.",
                                         where.line > 0 ? fmt::format(", line {}", where.line) : "", cause));
    }
}

Response add_roster(const PeoplePages& pages, const RequestContext& context) {
    const auto roster = posted_roster(pages, context);
    if (roster.size() > most_roster_rows) {
        throw HttpError(400, fmt::format("A roster can list up to {} students.", most_roster_rows));
    }
    std::vector<store::User> users;
    users.reserve(roster.size());
    for (const auto& entry : roster) {
        users.push_back({.name = entry.ids.empty() ? entry.name : entry.ids.front(), .full_name = entry.name});
    }
    const auto added = pages.accounts.add(users);
    std::vector<std::string> taken;
    auto next_added = added.begin();
    for (const auto& user : users) {
        if (next_added != added.end() && next_added->user.name == user.name) {
            ++next_added;
        } else {
            taken.push_back(user.name);
        }
    }
    return passwords_page(
        pages, context, added,
        fmt::format("Made {}.{}", count_of(added.size(), "account"),
                    taken.empty() ? "" : " These already exist, and are unchanged: " + join(taken, ", ")));
}

Response add_person(const PeoplePages& pages, const RequestContext& context) {
    const store::User user{.name = std::string(trim(context.form["name"])),
                           .full_name = std::string(trim(context.form["full_name"])),
                           .is_instructor = context.form["role"] == "instructor"};
    const auto added = pages.accounts.add({user});
    if (added.empty()) {
        throw HttpError(409, "There already is a user " + in_quotes(user.name) + ".");
    }
    return passwords_page(pages, context, added, "The account is made.");
}

Response reset_password(const PeoplePages& pages, const RequestContext& context) {
    auto& accounts = pages.accounts;
    const auto user = accounts.named(context.form["name"]);
    if (!user) {
        throw HttpError(404, "There is no user " + in_quotes(context.form["name"]) + ".");
    }
    return passwords_page(pages, context, {accounts.reset(*user)},
                          "The password is reset. The old one, the token and all sessions no longer work.");
}

} // namespace

std::vector<Route> people_routes(const PeoplePages& pages) {
    return {{"GET", "/people", Access::instructor, bound(pages, people_page)},
            {"POST", "/people/roster", Access::instructor, bound(pages, add_roster), true},
            {"POST", "/people/add", Access::instructor, bound(pages, add_person)},
            {"POST", "/people/reset", Access::instructor, bound(pages, reset_password)}};
}

} // namespace judge::web
