#include "judge/base/text.hpp"
#include "judge/service/local_judges.hpp"
#include "judge/web/site.hpp"
#include "tests/service/sample_backend.hpp"
#include "tests/support/catch.hpp"

using namespace judge;
using namespace judge::web;

namespace {

// The site without a server in front of it, so that its handlers also run under the sanitizers.
class SampleSite : public test::SampleBackend {
public:
    Response send(const store::NewAccount& account, const std::string& method, const std::string& target,
                  const std::string& body = "") {
        const auto parts = split(target, '?');
        return site_.answer({.method = method,
                             .path = std::string(parts.at(0)),
                             .query = std::string(parts.size() > 1 ? parts[1] : ""),
                             .headers = {{"authorization", "Bearer " + account.token}},
                             .body = body});
    }

    Response submit_form(const std::string& problem) {
        return send(student, "POST", "/problems/" + problem + "/submit", "language=python&code=print(1%2B2)");
    }

    Response submit_json(const std::string& problem) {
        return send(student, "POST", "/api/v1/submissions",
                    R"({"files": [{"name": "a.py", "content": "pass"}], "problem": ")" + problem + "\"}");
    }

private:
    service::LocalJudges no_judges_{backend.judging, runtime, 0, ""};
    Site site_{backend, no_judges_, {}};
};

} // namespace

TEST_CASE_METHOD(SampleSite, "the form and the API give each refusal the same status") {
    const auto check_both = [&](const std::string& problem, int status) {
        for (const auto& response : {submit_form(problem), submit_json(problem)}) {
            CHECK(response.status == status);
            CHECK(response.headers.contains("Retry-After") == (status == 429));
        }
    };
    check_both("absent", 404);
    check_both("broken", 409);
    backend.store.timetable.set("sum", {.deadline = store::now() - test::an_hour, .refuses_late = true});
    check_both("sum", 403);
    backend.store.timetable.set("sum", {});
    CHECK(submit_form("sum").headers.at("Location") == "/submissions/1");
    CHECK(submit_json("sum").status == 201);
    CHECK(submit_json("sum").status == 201);
    check_both("sum", 429);
    CHECK(backend.store.submissions.files(1).at(0).content == "print(1+2)");
}

TEST_CASE_METHOD(SampleSite, "every page shows what it is about") {
    REQUIRE(submit_form("sum").status == 303);
    const auto task = next_task();
    const Result result{.problem = "Sum", .verdict = Verdict::accepted, .score = 100, .max_score = 100};
    REQUIRE(backend.judging.finish(task, result, "sample machine", 0, {}));
    const std::map<std::string, std::string> words_by_target{{"/?q=sum+two", "Sum of two"},
                                                             {"/problems/sum", "<p>Add them.</p>"},
                                                             {"/problems/sum/submit?from=1", "print(1+2)"},
                                                             {"/problems/sum/submissions", "/submissions/1"},
                                                             {"/problems/sum/best", "/submissions/1"},
                                                             {"/submissions?verdict=AC", "/submissions/1"},
                                                             {"/submissions/1", "sample machine"},
                                                             {"/submissions/1/files/1", "print(1+2)"},
                                                             {"/grades", "classmate"},
                                                             {"/grades/results.csv", "student,Sum,judged,AC,100"},
                                                             {"/grades/gradebook.csv", "student,student,"},
                                                             {"/course", "no_such_key"},
                                                             {"/people", "4 accounts"},
                                                             {"/account", "instructor"},
                                                             {"/sign-in?next=/grades", "value=\"/grades\""},
                                                             {"/workers", "python"},
                                                             {"/metrics", "judge_jobs_running 0"},
                                                             {"/feed.rss", "Add them."},
                                                             {"/static/site.css", "body"},
                                                             {"/api/v1/problems", "Sum of two"},
                                                             {"/api/v1/submissions", "\"AC\""},
                                                             {"/api/v1/submissions/1", "sample machine"}};
    for (const auto& [target, words] : words_by_target) {
        INFO(target);
        const auto response = send(instructor, "GET", target);
        CHECK(response.status == 200);
        CHECK_THAT(response.body, test::mentions(words));
    }
}

TEST_CASE_METHOD(SampleSite, "every page of an assignment shows what it is about") {
    write_plan("assignments: {week: {title: Loops, problems: {sum: 30}, marks: {style: 10}, due: 2001-01-01 12:00}}");
    REQUIRE(submit_form("sum").status == 303);
    REQUIRE(
        backend.judging.finish(next_task(), {.verdict = Verdict::accepted, .score = 100, .max_score = 100}, "", 0, {}));
    const std::string week = "/grades/assignments/week";
    REQUIRE(send(instructor, "POST", week + "/extensions", "user=student&due=2999-01-01T12:00").status == 303);
    REQUIRE(send(assistant, "POST", week + "/marking?user=student",
                 "points:style=7.5&revision:style=0&place=1:1&line=1&text=Neat")
                .status == 303);
    REQUIRE(send(instructor, "POST", week + "/release", "marks=released").status == 303);
    const std::map<std::string, std::string> words_by_target{{"/", "Loops"},
                                                             {"/grades", "37.5"},
                                                             {"/grades/assignments.csv", "student,week,judged,37.5,40"},
                                                             {"/grades/history?assignment=week", "not marked → 7.5"},
                                                             {week, "1 of 1 marked"},
                                                             {week + "/marking?user=student", "print(1+2)"},
                                                             {week + "/extensions", "2999"},
                                                             {week + "/export", "Moodle"},
                                                             {"/assignments/week?user=student", "Neat"},
                                                             {"/api/v1/assignments?user=student", "\"score\":37.5"},
                                                             {"/people/edit?name=student", "Delete"}};
    for (const auto& [target, words] : words_by_target) {
        INFO(target);
        CHECK_THAT(send(instructor, "GET", target).body, test::mentions(words));
    }
    CHECK_THAT(send(student, "GET", "/").body, test::mentions("37.5"));
}

TEST_CASE_METHOD(SampleSite, "a statement is shown anew once it has been edited") {
    CHECK_THAT(send(student, "GET", "/problems/sum").body, test::mentions("Add them."));
    write_problem("Sum", replace_all(test::sum_problem, "Add them.", "Add *both*."));
    REQUIRE(backend.catalog.find_fresh("sum").has_value());
    CHECK_THAT(send(student, "GET", "/problems/sum").body, test::mentions("Add <em>both</em>."));
}
