#include "judge/web/submission_filter.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/units.hpp"
#include "judge/web/http/message.hpp"

namespace judge::web {

store::Filter filter_of(const Form& fields, const store::User& asker, const store::Accounts& accounts,
                        const service::Visibility& visibility) {
    store::Filter filter{.verdict = verdict_with_code(fields["verdict"]),
                         .has_obstacle = !fields["unscored"].empty(),
                         .before = parse_integer(fields["before"])};
    if (!filter.verdict && !fields["verdict"].empty()) {
        throw HttpError(400, "There is no verdict " + in_quotes(fields["verdict"]) + ".");
    }
    if (!fields["problem"].empty()) {
        filter.problem = fold_case(fields["problem"]);
    }
    if (!asker.may(course::Right::read_all_work)) {
        filter.user = asker.id;
        filter.problems_left_out = visibility.closed_problems(asker);
    } else if (!fields["user"].empty()) {
        filter.user = accounts.named(fields["user"]).value_or(store::User()).id;
    }
    return filter;
}

} // namespace judge::web
