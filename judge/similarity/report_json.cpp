#include "judge/similarity/report_json.hpp"

#include "judge/base/json.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <ostream>
#include <utility>

namespace judge::similarity {
namespace {

Json problem_id_json(const Findings& findings) {
    return findings.exercise.id.empty() ? Json() : Json(findings.exercise.id);
}

Json passage_json(const Work& work, const Passage& passage) {
    return Json::object({{"file", work.files[passage.file].name},
                         {"first_line", uint64_t{passage.first_line}},
                         {"last_line", uint64_t{passage.last_line}}});
}

std::string evidence_members(const Findings& findings, size_t place) {
    const auto found = findings.evidence.find(place);
    if (found == findings.evidence.end()) {
        return R"("matches":[],"evidence":[])";
    }
    const auto& pair = findings.pairs[place];
    const auto matches = Json::array(found->second.matches, [&](const Match& match) {
        return Json::object({{"first", passage_json(findings.exercise.works[pair.first], match.first.whole)},
                             {"second", passage_json(findings.exercise.works[pair.second], match.second.whole)},
                             {"statements", match.statements}});
    });
    return fmt::format(R"("matches":{},"evidence":{})", matches.compact(),
                       Json::strings(found->second.sentences).compact());
}

// Goes through one exercise's pairs. A team's pair is written once for each of its members.
class PairWriter {
public:
    explicit PairWriter(const Findings& findings) : findings_(findings), problem_(problem_id_json(findings).compact()) {
        for (const auto& work : findings.exercise.works) {
            auto& ids = ids_.emplace_back();
            for (const auto& student : work.students) {
                ids.push_back(Json(student.id).compact());
            }
        }
    }

    // Below any score when there is none left.
    [[nodiscard]] int next_score() const { return next_ < findings_.pairs.size() ? findings_.pairs[next_].score : -1; }

    void write_next(std::ostream& out, const char*& gap) {
        const auto& pair = findings_.pairs[next_];
        const auto evidence = evidence_members(findings_, next_++);
        for (const auto& first : ids_[pair.first]) {
            for (const auto& second : ids_[pair.second]) {
                out << std::exchange(gap, ",\n")
                    << fmt::format(
                           R"({{"problem":{},"first":{},"second":{},"past":{},"similarity":{},"flagged":{},{}}})",
                           problem_, first, second, findings_.exercise.works[pair.second].is_past, pair.similarity(),
                           pair.is_flagged, evidence);
            }
        }
    }

private:
    const Findings& findings_;
    // Both as JSON.
    std::string problem_;
    std::vector<std::vector<std::string>> ids_;
    size_t next_ = 0;
};

void write_pairs(std::ostream& out, const Report& report) {
    std::vector<PairWriter> writers(report.findings.begin(), report.findings.end());
    const char* gap = "\n";
    for (;;) {
        const auto highest = std::ranges::max_element(writers, {}, &PairWriter::next_score);
        if (highest == writers.end() || highest->next_score() < 0) {
            return;
        }
        highest->write_next(out, gap);
    }
}

Json group_json(const Findings& findings, const std::vector<uint32_t>& group) {
    std::vector<std::string> present;
    std::vector<std::string> past;
    for (const auto place : group) {
        const auto& work = findings.exercise.works[place];
        std::ranges::transform(work.students, std::back_inserter(work.is_past ? past : present), &Student::id);
    }
    return Json::object(
        {{"problem", problem_id_json(findings)}, {"students", Json::strings(present)}, {"past", Json::strings(past)}});
}

void write_lines(std::ostream& out, std::string_view key, const std::vector<Json>& items) {
    out << ",\n\"" << key << "\": [";
    for (const auto& item : items) {
        out << (&item == items.data() ? "\n" : ",\n") << item.compact();
    }
    out << (items.empty() ? "]" : "\n]");
}

} // namespace

void write_json(std::ostream& out, const Report& report) {
    std::vector<Json> groups;
    std::vector<Json> problems;
    for (const auto& findings : report.findings) {
        for (const auto& group : findings.groups) {
            groups.push_back(group_json(findings, group));
        }
        problems.push_back(Json::object({{"problem", problem_id_json(findings)},
                                         {"submissions", findings.closest.size()},
                                         {"flagged", findings.flagged_count},
                                         {"too_short", findings.is_too_short},
                                         {"message", findings.summary()}}));
    }
    std::vector<Json> skipped;
    skipped.reserve(report.skipped.size());
    for (const auto& file : report.skipped) {
        skipped.push_back(Json::object({{"path", file.path}, {"reason", file.reason}, {"routine", file.routine}}));
    }
    out << "{\"format\": 1,\n\"pairs\": [";
    write_pairs(out, report);
    out << "\n]";
    write_lines(out, "groups", groups);
    write_lines(out, "skipped", skipped);
    write_lines(out, "problems", problems);
    out << ",\n\"warnings\": " << Json::strings(report.warnings).compact() << "\n}";
}

} // namespace judge::similarity
