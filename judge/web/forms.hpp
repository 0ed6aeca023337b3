#pragma once

#include "judge/base/files.hpp"
#include "judge/report/templates.hpp"
#include "judge/service/refusal.hpp"
#include "judge/web/request_context.hpp"

namespace judge::web {

// Whether errors are to be JSON.
bool is_for_program(const Request& request);
HttpError http_error_of(const service::Refusal& refusal);

// An InputError's cause, with a capital and a full stop.
std::string as_sentence(std::string cause);

// Gives what `act` gives. If that refuses what was sent, a browser gets the page of `form_again` instead, with the
// status of the refusal. That is given the field `error`, and has to show what the user typed.
Response act_or_show_form(const RequestContext& context, const std::function<Response()>& act,
                          const std::function<Response(const Fields& error)>& form_again);

// Gives `read` a table that was pasted into the field `name`, or uploaded as `name`_base64, as a file. That lies in
// `private_folder` for the while. Its faults become an HttpError that names their lines, and begins with `outcome`.
void read_posted_table(const RequestContext& context, const std::string& name, const fs::path& private_folder,
                       std::string_view outcome, const std::function<void(const fs::path&)>& read);

// Both throw HttpError where there is none of that user name.
store::User user_named(const store::Accounts& accounts, const std::string& name);
store::User student_named(const store::Accounts& accounts, const std::string& name);

} // namespace judge::web
