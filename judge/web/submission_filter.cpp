#include "judge/web/submission_filter.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/units.hpp"
#include "judge/web/http/message.hpp"

namespace judge::web {

store::Filter filter_of(const Form& fields, const store::User& asker, const store::Accounts& accounts) {
    store::Filter filter{.verdict = verdict_with_code(fields["verdict"]),
                         .has_obstacle = !fields["unscored"].empty(),
                         .before = parse_integer(fields["before"]),
                         .for_student = !asker.is_instructor};
    if (!filter.verdict && !fields["verdict"].empty()) {
        throw HttpError(400, "There is no verdict " + in_quotes(fields["verdict"]) + ".");
    }
    if (!fields["problem"].empty()) {
        filter.problem = fold_case(fields["problem"]);
    }
    if (!asker.is_instructor) {
        filter.user = asker.id;
    } else if (!fields["user"].empty()) {
        filter.user = accounts.named(fields["user"]).value_or(store::User()).id;
    }
    return filter;
}

} // namespace judge::web
