#pragma once

#include "judge/service/visibility.hpp"
#include "judge/url/url.hpp"

namespace judge::web {

// What the fields user, problem, verdict and before ask of a list, within what `asker` may see: a student gets only
// their own. Throws HttpError.
store::Filter filter_of(const Form& fields, const store::User& asker, const store::Accounts& accounts,
                        const service::Visibility& visibility);

} // namespace judge::web
