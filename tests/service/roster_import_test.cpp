#include "judge/base/text.hpp"
#include "judge/service/roster_import.hpp"
#include "tests/support/catch.hpp"

using namespace judge;
using namespace judge::service;

namespace {

// As in "s1 new, s2 exists".
std::string outcome(const RosterImport& import) {
    std::vector<std::string> rows;
    rows.reserve(import.rows.size());
    for (const auto& row : import.rows) {
        rows.push_back(row.user.name + (row.exists ? " exists" : " new"));
    }
    return join(rows, ", ");
}

} // namespace

TEST_CASE("students whose user names collide each get an account, and only once") {
    const std::vector<batch::RosterEntry> roster{{"Sample One", {"sample"}},
                                                 {"Sample Two", {"SAMPLE"}},
                                                 {"Sample Twin"},
                                                 {"Sample Twin"},
                                                 {"Sample Other", {"teacher"}}};
    std::vector<store::User> accounts{{.name = "teacher", .role = course::Role::instructor}};
    const auto first = plan_import(roster, accounts, {});
    CHECK(outcome(first) == "sample new, SAMPLE-2 new, Sample Twin new, Sample Twin-2 new, teacher-2 new");
    std::ranges::copy(first.new_users(), std::back_inserter(accounts));
    CHECK(plan_import(roster, accounts, {}).new_users().empty());
    CHECK(outcome(plan_import({roster[1], {"Sämple M. One", {"sample"}}}, accounts, {})) ==
          "SAMPLE-2 exists, sample exists");
}

TEST_CASE("row numbers become no user names, unless that is asked for or has been done") {
    const std::vector<batch::RosterEntry> roster{{"Sample One", {"2", "s81"}}, {"Sample Two", {"1", "s82"}}};
    CHECK(outcome(plan_import(roster, {}, {})) == "s81 new, s82 new");
    CHECK(outcome(plan_import(roster, {}, 0)) == "2 new, 1 new");
    CHECK(outcome(plan_import(roster, {{.name = "1", .full_name = "Sample Two"}}, {})) == "2 new, 1 exists");
    CHECK(outcome(plan_import({{"Sample One", {"1"}}, {"Sample Two", {"2"}}}, {}, {})) ==
          "Sample One new, Sample Two new");
    CHECK(outcome(plan_import({{"Sample One", {"1001"}}, {"Sample Two", {"1002"}}}, {}, {})) == "1001 new, 1002 new");
}
