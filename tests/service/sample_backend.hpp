#pragma once

#include "judge/service/backend.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/judge_command.hpp"

namespace test {

constexpr auto sum_problem = "title: Sum of two\nstatement: Add them.\nexamples:\n  - {input: '1 2', output: '3'}\n";
constexpr judge::store::Time an_hour = 3'600'000;

// A backend with the problems Sum and broken, two students, an instructor and an assistant. Each may hand in three
// submissions a minute, and nothing judges them.
class SampleBackend {
private:
    Folder folder_;

    judge::Course written_course() {
        write_problem("Sum", sum_problem);
        write_problem("broken", "title: Broken\nno_such_key: 1\n");
        return judge::Course(folder_.path() / "course");
    }

    judge::store::NewAccount added(const judge::store::User& user) { return backend.store.accounts.add({user}).at(0); }

public:
    void write_problem(const std::string& id, std::string_view yaml) {
        folder_.write("course/problems/" + id + ".yaml", yaml);
    }

    // The site has taken it up, or refused it, when this returns.
    void write_plan(std::string_view yaml) {
        folder_.write("course/course.yaml", yaml);
        backend.catalog.refresh();
    }

    [[nodiscard]] std::filesystem::path problem_file(const std::string& id) const {
        return folder_.path() / "course/problems" / (id + ".yaml");
    }

    // The problems have only just been written, so their jobs wait a moment.
    auto next_task() {
        eventually([&] { return !backend.catalog.find_fresh("sum").value().is_being_edited; });
        return backend.judging.try_next().value();
    }

    judge::Runtime runtime{{.course = folder_.path() / "course"}};
    judge::service::Backend backend{
        runtime, written_course(), {.data = folder_.path() / "data", .submissions_a_minute = 3}};
    const judge::store::NewAccount student = added({.name = "student"});
    const judge::store::NewAccount classmate = added({.name = "classmate"});
    const judge::store::NewAccount instructor = added({.name = "instructor", .role = judge::course::Role::instructor});
    const judge::store::NewAccount assistant = added({.name = "assistant", .role = judge::course::Role::assistant});
};

} // namespace test
