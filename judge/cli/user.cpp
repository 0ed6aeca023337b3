#include "judge/base/display.hpp"
#include "judge/base/json.hpp"
#include "judge/cli/common.hpp"
#include "judge/store/store.hpp"

#include <fmt/format.h>

namespace judge::cli {
namespace {

ExitStatus print_account(const Arguments& arguments, const store::NewAccount& account) {
    const auto& [user, password, token] = account;
    const auto role = name_of(user.role);
    print(arguments.text("--format") == "json"
              ? Json::object(
                    {{"format", 1}, {"name", user.name}, {"role", role}, {"password", password}, {"token", token}})
                    .indented()
              : fmt::format("user name: {}\nrole:      {}\npassword:  {}\ntoken:     {}\n", user.name, role, password,
                            token));
    return success;
}

ExitStatus add_user(const Arguments& arguments) {
    const store::User user{.name = arguments.text("NAME"),
                           .full_name = arguments.text("--full-name"),
                           .role = course::role_named(arguments.text("--role")).value_or(course::Role::student)};
    const auto added = store::Store(arguments.text("--data")).accounts.add({user});
    if (added.empty()) {
        throw InputError("there already is a user " + in_quotes(user.name) +
                         "; `judge user reset` gives a new password");
    }
    return print_account(arguments, added.front());
}

// Opens the site's database, and gives `change` the account that NAME names.
ExitStatus with_account(const Arguments& arguments, const std::function<void(store::Accounts&, store::User)>& change) {
    store::require_database(arguments.text("--data"));
    store::Store store(arguments.text("--data"));
    const auto user = store.accounts.named(arguments.text("NAME"));
    if (!user) {
        throw InputError("there is no user " + in_quotes(arguments.text("NAME")));
    }
    change(store.accounts, *user);
    return success;
}

ExitStatus reset(const Arguments& arguments) {
    return with_account(arguments, [&](store::Accounts& accounts, const store::User& user) {
        print_account(arguments, accounts.reset(user));
    });
}

ExitStatus edit_user(const Arguments& arguments) {
    if (!arguments.has("--name") && !arguments.has("--full-name") && !arguments.has("--role")) {
        throw InputError("say what to change, with --name, --full-name or --role");
    }
    return with_account(arguments, [&](store::Accounts& accounts, store::User user) {
        user.name = arguments.text("--name", user.name);
        user.full_name = arguments.text("--full-name", user.full_name);
        user.role = course::role_named(arguments.text("--role")).value_or(user.role);
        accounts.update(user);
    });
}

template <bool IsDisabled>
ExitStatus set_disabled(const Arguments& arguments) {
    return with_account(arguments, [](store::Accounts& accounts, store::User user) {
        user.is_disabled = IsDisabled;
        accounts.update(user);
    });
}

ExitStatus delete_user(const Arguments& arguments) {
    return with_account(arguments, &store::Accounts::remove);
}

Operand user_operand() {
    return {"NAME", "What the user signs in with"};
}

Option role_option(std::string help) {
    return {"--role", "ROLE", std::move(help), {"student", "assistant", "instructor"}};
}

} // namespace

Command user_add_command() {
    return {"user add",
            "Make an account on the site",
            {user_operand()},
            {data_option(),
             role_option("A student by default"),
             {"--full-name", "TEXT", "The name that pages show"},
             format_option({"text", "json"})},
            add_user};
}

Command user_reset_command() {
    return {"user reset",
            "Give a user a new password and token",
            {user_operand()},
            {data_option(), format_option({"text", "json"})},
            reset};
}

Command user_edit_command() {
    return {"user edit",
            "Rename a user, or give them another role",
            {user_operand()},
            {data_option(),
             {"--name", "NAME", "The new user name"},
             {"--full-name", "TEXT", "The new name that pages show"},
             role_option("The new role")},
            edit_user};
}

Command user_disable_command() {
    return {"user disable",
            "Keep a user from signing in; their work and grades stay",
            {user_operand()},
            {data_option()},
            set_disabled<true>};
}

Command user_enable_command() {
    return {"user enable", "Let a disabled user sign in again", {user_operand()}, {data_option()}, set_disabled<false>};
}

Command user_delete_command() {
    return {"user delete",
            "Erase an account with its submissions and grades, for good",
            {user_operand()},
            {data_option()},
            delete_user};
}

} // namespace judge::cli
