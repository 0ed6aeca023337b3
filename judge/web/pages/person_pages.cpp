#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/views.hpp"

namespace judge::web {
namespace {

// The forms show `typed`, which differs from the account only after an error.
Response person_with(const PeoplePages& pages, const RequestContext& context, const store::User& user,
                     const store::User& typed, const Fields& error) {
    std::vector<Fields> identities;
    for (const auto& [issuer, subject] : pages.identities.of(user)) {
        identities.push_back({{"issuer", issuer}, {"subject", subject}});
    }
    const auto addresses = context.form["has_addresses"].empty() ? join(pages.identities.addresses_of(user), " ")
                                                                 : context.form["addresses"];
    return pages.renderer.page(context, "person", user.shown_name(),
                               error + Fields{{"name", user.name},
                                              {"user", percent_encoded(user.name)},
                                              {"is_self", user.id == context.user->id},
                                              {"typed_name", typed.name},
                                              {"typed_full_name", typed.full_name},
                                              {"typed_addresses", addresses},
                                              {"identities", std::move(identities)},
                                              {"disabled", typed.is_disabled},
                                              {"roles", role_options(typed.role)},
                                              {"once", store::random_secret()}});
}

Response person_page(const PeoplePages& pages, const RequestContext& context) {
    const auto user = user_named(pages.accounts, context.query["name"]);
    return person_with(pages, context, user, user, {});
}

// Throws InputError.
std::vector<std::string> addresses_in(const std::string& typed) {
    std::vector<std::string> addresses;
    const auto spaced = replace_all(replace_all(typed, ",", " "), ";", " ");
    for (const auto word : split(spaced, ' ')) {
        if (!word.empty()) {
            store::check_address(addresses.emplace_back(word));
        }
    }
    return addresses;
}

Response edit_person(const PeoplePages& pages, const RequestContext& context) {
    const auto& form = context.form;
    const auto user = user_named(pages.accounts, form["name"]);
    const store::User typed{user.id, std::string(trim(form["new_name"])), std::string(trim(form["full_name"])),
                            course::role_named(form["role"]).value_or(user.role), !form["disabled"].empty()};
    const auto act = [&] {
        const auto addresses = addresses_in(form["addresses"]);
        pages.accounts.update(typed);
        if (!form["has_addresses"].empty()) {
            pages.identities.set_addresses(user, addresses);
        }
        return redirect(user.id == context.user->id ? "/account" : "/people?done=edit");
    };
    return act_or_show_form(context, act,
                            [&](const Fields& error) { return person_with(pages, context, user, typed, error); });
}

Response change_identity(const PeoplePages& pages, const RequestContext& context) {
    const auto& form = context.form;
    const auto user = user_named(pages.accounts, form["name"]);
    const store::Identity identity{form["issuer"], form["subject"]};
    const auto act = [&] {
        if (std::ranges::count(pages.identities.of(user), identity) == 0) {
            throw HttpError(404, "This account has no such sign-in.");
        }
        if (form["action"] == "forget") {
            pages.identities.forget(identity);
        } else {
            pages.identities.move(identity, user_named(pages.accounts, form["to"]));
        }
        return redirect("/people?done=edit");
    };
    return act_or_show_form(context, act,
                            [&](const Fields& error) { return person_with(pages, context, user, user, error); });
}

Response delete_person(const PeoplePages& pages, const RequestContext& context) {
    const auto user = user_named(pages.accounts, context.form["name"]);
    const auto act = [&] {
        if (fold_case(trim(context.form["confirmation"])) != fold_case(user.name)) {
            throw HttpError(400, "Nothing was deleted. To delete this account, type its user name, " +
                                     in_quotes(user.name) + ".");
        }
        pages.accounts.remove(user);
        return redirect("/people?done=delete");
    };
    return act_or_show_form(context, act,
                            [&](const Fields& error) { return person_with(pages, context, user, user, error); });
}

} // namespace

std::vector<Route> person_routes(const PeoplePages& pages) {
    return {{"GET", "/people/edit", Access::instructor, bound(pages, person_page)},
            {"POST", "/people/edit", Access::instructor, bound(pages, edit_person)},
            {"POST", "/people/identity", Access::instructor, bound(pages, change_identity)},
            {"POST", "/people/delete", Access::instructor, bound(pages, delete_person)}};
}

} // namespace judge::web
