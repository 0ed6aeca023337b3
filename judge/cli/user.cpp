#include "judge/base/display.hpp"
#include "judge/base/json.hpp"
#include "judge/cli/common.hpp"
#include "judge/store/store.hpp"

#include <fmt/format.h>

namespace judge::cli {
namespace {

ExitStatus print_account(const Arguments& arguments, const store::NewAccount& account) {
    const auto& [user, password, token] = account;
    const auto* role = user.is_instructor ? "instructor" : "student";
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
                           .is_instructor = arguments.text("--role") == "instructor"};
    const auto added = store::Store(arguments.text("--data")).accounts.add({user});
    if (added.empty()) {
        throw InputError("there already is a user " + in_quotes(user.name) +
                         "; `judge user reset` gives a new password");
    }
    return print_account(arguments, added.front());
}

ExitStatus reset(const Arguments& arguments) {
    store::require_database(arguments.text("--data"));
    store::Store store(arguments.text("--data"));
    const auto user = store.accounts.named(arguments.text("NAME"));
    if (!user) {
        throw InputError("there is no user " + in_quotes(arguments.text("NAME")));
    }
    return print_account(arguments, store.accounts.reset(*user));
}

} // namespace

Command user_add_command() {
    return {"user add",
            "Make an account on the site",
            {{"NAME", "What the user signs in with"}},
            {data_option(),
             {"--role", "ROLE", "A student by default", {"student", "instructor"}},
             {"--full-name", "TEXT", "The name that pages show"},
             format_option({"text", "json"})},
            add_user};
}

Command user_reset_command() {
    return {"user reset",
            "Give a user a new password and token",
            {{"NAME", "What the user signs in with"}},
            {data_option(), format_option({"text", "json"})},
            reset};
}

} // namespace judge::cli
