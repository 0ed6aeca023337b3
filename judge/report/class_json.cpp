#include "judge/report/class_json.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/files.hpp"
#include "judge/base/units.hpp"
#include "judge/report/class_failures.hpp"
#include "judge/report/grade_json.hpp"
#include "judge/result/result_json.hpp"

#include <fmt/chrono.h>
#include <fstream>
#include <map>
#include <utility>

namespace judge {
namespace {

// In each group. With sections for all of a thousand failing calls, the file would be twice the size.
constexpr size_t most_tests_with_sections = 10;
constexpr size_t most_earlier_changes = 10'000;
// Such a file has to be read whole.
constexpr size_t most_bytes_laid_out_anew = 32 * mebibyte;

Json unjudged_json(const ClassProblem& problem, const Grade& grade) {
    return Json::object({{"format", 1},
                         {"problem", problem.id},
                         {"language", nullptr},
                         {"verdict", nullptr},
                         {"score", nullptr},
                         {"max_score", problem.max_score},
                         {"complete", true},
                         {"message", printable(grade.message)},
                         {"details", ""},
                         {"sections", Json::array()},
                         {"notes", Json::array()},
                         {"groups", Json::array()},
                         {"tests", Json::array()}});
}

std::string submission_line(const ClassReport& report, const StudentGrades& row, size_t problem, View view) {
    const auto& grade = row.grades[problem];
    auto who = Json::object({{"student_id", row.student.id},
                             {"student", row.student.name},
                             {"path", grade.path.empty() ? Json() : Json(grade.path)},
                             {"late", grade.late},
                             {"status", status_name(grade.mark.status)}});
    if (!row.student.roster_id.empty()) {
        who.set("roster_id", row.student.roster_id);
    }
    const auto what = grade.mark.verdict ? to_json(in_view(report.result(grade), view), most_tests_with_sections)
                                         : unjudged_json(report.problems[problem], grade);
    // Two objects become one, with the student in front where a reader looks first.
    auto line = who.compact();
    line.back() = ',';
    return line.append(what.compact(), 1);
}

Json mark_json(const std::optional<Mark>& mark) {
    if (!mark) {
        return nullptr;
    }
    return Json::object({{"status", status_name(mark->status)},
                         {"verdict", mark->verdict ? Json(code(*mark->verdict)) : Json()},
                         {"score", mark->score}});
}

Json change_json(const GradeChange& change) {
    return Json::object({{"student_id", change.student.id},
                         {"student", change.student.name},
                         {"problem", change.problem},
                         {"before", mark_json(change.before)},
                         {"after", mark_json(change.after)}});
}

Json past_change_json(const PastChange& past) {
    auto json = change_json(past.change);
    json.set("time", past.time);
    return json;
}

Json problem_json(const ClassProblem& problem) {
    return Json::object({{"problem", problem.id}, {"title", problem.title}, {"max_score", problem.max_score}});
}

// As in every other report, a grade that needs attention has no score.
Json assignment_grade_json(const StudentGrades& row) {
    auto json = grade_json(*row.assignment);
    json.set("score", row.total());
    json.set("student_id", row.student.id);
    json.set("student", row.student.name);
    return json;
}

Json skipped_json(const SkippedFile& file) {
    return Json::object({{"path", file.path}, {"reason", file.reason}, {"routine", file.routine}});
}

Json failure_group_json(const ClassReport& report, const FailureGroup& group, View view) {
    auto json = Json::object(
        {{"problem", report.problems[group.problem].id},
         {"count", group.students.size()},
         {"description", group.way.heading(view)},
         {"students", Json::array(group.students, [&](size_t i) { return report.students[i].student.id; })}});
    if (group.way.is_by_counterexample) {
        const auto first = report.abridged_result(report.students[group.students.front()].grades[group.problem]);
        json.set("counterexample", to_json(first.counterexample.value()));
    }
    return json;
}

template <typename Item, typename Convert>
void write_list(std::ostream& out, std::string_view key, const std::vector<Item>& items, const Convert& convert) {
    out << ",\n\"" << key << "\": [";
    for (const auto& item : items) {
        out << (&item == items.data() ? "\n" : ",\n") << convert(item).compact();
    }
    out << (items.empty() ? "]" : "\n]");
}

Student student_from_json(const Json& json) {
    return {printable_line(json["student_id"].text()), printable_line(json["student"].text())};
}

Mark mark_from_json(const Json& json) {
    Mark mark;
    for (const auto status : {HandInStatus::judged, HandInStatus::ambiguous, HandInStatus::incomplete}) {
        mark.status = json["status"].text() == status_name(status) ? status : mark.status;
    }
    mark.verdict = json["verdict"].is_null() ? std::nullopt : verdict_with_code(json["verdict"].text());
    const bool has_score = !json["score"].is_null() && mark.status != HandInStatus::incomplete;
    mark.score = !has_score ? std::nullopt : std::optional(json["score"].number());
    return mark;
}

EarlierMark earlier_mark(const Json& json) {
    return {student_from_json(json), json["problem"].text(), mark_from_json(json)};
}

// An assignment's total is compared between runs as if it were one more problem.
std::string total_name(const std::string& assignment) {
    return "total of " + assignment;
}

Mark total_mark(bool is_missing, std::optional<double> total) {
    return is_missing ? Mark() : Mark{total ? HandInStatus::judged : HandInStatus::incomplete, std::nullopt, total};
}

EarlierMark earlier_total(const std::string& assignment, const Json& grade) {
    const auto total = grade["score"].is_null() ? std::nullopt : std::optional(grade["score"].number());
    return {student_from_json(grade), total_name(assignment),
            total_mark(grade["status"].text() == name_of(course::GradeStatus::missing), total)};
}

// Reads on to the list of grades, if there is one.
void add_earlier_totals(std::istream& in, std::vector<EarlierMark>& marks) {
    constexpr std::string_view key = R"("assignment": )";
    const auto value_of = [](std::string_view text) {
        return Json::parse(text.substr(0, text.size() - (text.ends_with(',') ? 1 : 0)));
    };
    std::string assignment;
    for (std::string line; std::getline(in, line);) {
        if (line.starts_with(key)) {
            assignment = value_of(line.substr(key.size())).text();
        } else if (line.starts_with(R"({"status")")) {
            marks.push_back(earlier_total(assignment, value_of(line)));
        }
    }
}

constexpr std::string_view opening = R"({"format": 1,)";
constexpr std::string_view submissions_opening = R"("submissions": [)";

// Nothing for a file that has been laid out anew.
std::optional<std::vector<EarlierMark>> read_line_by_line(const fs::path& file) {
    std::ifstream in(file, std::ios::binary);
    std::string line;
    if (!std::getline(in, line) || line != opening || !std::getline(in, line) || line != submissions_opening) {
        return std::nullopt;
    }
    std::vector<EarlierMark> marks;
    while (std::getline(in, line) && line.starts_with("{\"student_id\"")) {
        // A quote inside a string has a backslash before it, so this is the key. The mark lies before it.
        marks.push_back(earlier_mark(Json::parse(line.substr(0, line.find(",\"max_score\":")) + "}")));
    }
    if (line != "],") {
        return std::nullopt;
    }
    add_earlier_totals(in, marks);
    return marks;
}

// The two lists of changes, without the rest of the file. Nothing for a file that has been laid out anew.
std::optional<Json> read_change_lines(const fs::path& file) {
    std::ifstream in(file, std::ios::binary);
    std::string line;
    if (!std::getline(in, line) || line != opening) {
        return std::nullopt;
    }
    while (std::getline(in, line) && !line.starts_with(R"("changes": [)")) {
    }
    return in ? Json::parse("{" + line + std::string(std::istreambuf_iterator<char>(in), {})) : Json::object();
}

GradeChange change_from_json(const Json& json) {
    const auto side = [](const Json& mark) {
        return mark.is_null() ? std::nullopt : std::optional(mark_from_json(mark));
    };
    return {student_from_json(json), json["problem"].text(), side(json["before"]), side(json["after"])};
}

std::string time_of_writing(const fs::path& file) {
    const auto time = std::chrono::file_clock::to_sys(fs::last_write_time(file));
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

} // namespace

void write_class_json(std::ostream& out, const ClassReport& report, View view) {
    out << opening << '\n' << submissions_opening;
    const char* gap = "\n";
    for (const auto& row : report.students) {
        for (size_t problem = 0; problem < row.grades.size(); ++problem) {
            out << std::exchange(gap, ",\n") << submission_line(report, row, problem, view);
        }
    }
    out << "\n]";
    write_list(out, "skipped", report.skipped, skipped_json);
    write_list(out, "problems", report.problems, problem_json);
    write_list(out, "common_failures", failure_groups(report, 1),
               [&](const FailureGroup& group) { return failure_group_json(report, group, view); });
    if (report.assignment) {
        out << ",\n\"assignment\": " << Json(report.assignment->terms.assignment_id).compact();
        write_list(out, "grades", report.students, assignment_grade_json);
    }
    if (report.similarity && view == View::instructor) {
        report.similarity->write_json(out << ",\n\"similarity\": ");
    }
    if (report.changes) {
        write_list(out, "changes", *report.changes, change_json);
        write_list(out, "earlier_changes", report.earlier_changes, past_change_json);
    }
    out << ",\n\"layout\": " << Json(report.layout).compact()
        << ",\n\"warnings\": " << Json::strings(report.warnings).compact() << "\n}\n";
}

std::vector<EarlierMark> read_marks(const fs::path& file) {
    try {
        if (auto marks = read_line_by_line(file)) {
            return std::move(*marks);
        }
        std::vector<EarlierMark> marks;
        const auto json = Json::parse(read_file(file, most_bytes_laid_out_anew));
        for (const auto& submission : json["submissions"].items()) {
            marks.push_back(earlier_mark(submission));
        }
        for (const auto& grade : json.has("grades") ? json["grades"].items() : std::vector<Json>()) {
            marks.push_back(earlier_total(json["assignment"].text(), grade));
        }
        return marks;
    } catch (const InputError&) {
        throw;
    } catch (const std::runtime_error&) {
        throw InputError({file.string()}, "this is not what 'judge grade' writes");
    }
}

std::vector<PastChange> read_changes(const fs::path& file) {
    try {
        auto lists = read_change_lines(file);
        const auto json = lists ? std::move(*lists) : Json::parse(read_file(file, most_bytes_laid_out_anew));
        const auto own_time = time_of_writing(file);
        std::vector<PastChange> changes;
        for (const auto* key : {"changes", "earlier_changes"}) {
            for (const auto& change : json.has(key) ? json[key].items() : std::vector<Json>()) {
                changes.push_back(
                    {change.has("time") ? printable_line(change["time"].text()) : own_time, change_from_json(change)});
            }
        }
        changes.resize(std::min(changes.size(), most_earlier_changes));
        return changes;
    } catch (const InputError&) {
        throw;
    } catch (const std::runtime_error&) {
        throw InputError({file.string()}, "this is not what 'judge grade' writes");
    }
}

std::vector<GradeChange> changes_since(const std::vector<EarlierMark>& earlier, const ClassReport& report) {
    std::map<std::string_view, std::map<std::string_view, const EarlierMark*>> by_problem;
    for (const auto& each : earlier) {
        by_problem[each.problem][each.student.id] = &each;
    }
    std::vector<GradeChange> changes;
    const auto compare = [&](const Student& student, const std::string& name, const Mark& mark) {
        const auto problem = by_problem.find(name);
        if (problem == by_problem.end()) {
            return;
        }
        const auto found = problem->second.extract(student.id);
        const auto before = found ? std::optional(found.mapped()->mark) : std::nullopt;
        if (before.value_or(Mark()) != mark) {
            changes.push_back({student, name, before, mark});
        }
    };
    for (const auto& row : report.students) {
        for (size_t i = 0; i < row.grades.size(); ++i) {
            compare(row.student, report.problems[i].id, row.grades[i].mark);
        }
        if (row.assignment) {
            compare(row.student, total_name(row.assignment->terms.assignment_id),
                    total_mark(!row.handed_in(), row.total()));
        }
    }
    for (const auto& problem : report.problems) {
        for (const auto& [id, gone] : by_problem[problem.id]) {
            if (gone->mark != Mark()) {
                changes.push_back({gone->student, problem.id, gone->mark, std::nullopt});
            }
        }
    }
    return changes;
}

} // namespace judge
