#pragma once

#include "judge/service/submission_intake.hpp"
#include "judge/web/http/message.hpp"

// What the API and the pages share in starting a run and waiting for it.
namespace judge::web {

// At spaces, with quotes and backslashes as in a shell. Throws InputError.
std::vector<std::string> split_arguments(std::string_view line);

HttpError refusal_of_trial(const InputError& error);

// Throws HttpError where this user has no such run.
service::Runs::State run_of(service::SubmissionIntake& intake, const std::string& id, int64_t user);

// Holds a response back until the run has ended, or for a while at most. `fill` is told each state that is seen.
Response once_run_has_ended(service::SubmissionIntake& intake, const std::string& id, int64_t user, Response response,
                            const std::function<void(const service::Runs::State&, Response&)>& fill);

} // namespace judge::web
