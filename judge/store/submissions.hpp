#pragma once

#include "judge/base/submission.hpp"
#include "judge/result/result.hpp"
#include "judge/store/accounts.hpp"
#include "judge/store/obstacle.hpp"

namespace judge::store {

enum class Status { queued, running, done };

// A submission as a list shows it. During a rejudge it still has the figures of its last result.
struct SubmissionSummary {
    int64_t id = 0;
    User user;
    std::string problem;
    std::string language;
    Time submitted = 0;
    Status status = Status::queued;
    std::optional<Verdict> verdict;
    std::optional<double> score;
    double max_score = 0;
    // The most that any test took.
    double cpu_ms = 0;
    int64_t memory_kib = 0;
    // Why the last judging gave no score. If there is a score, it is from before that.
    std::optional<Obstacle> obstacle;
    // Of the problem, when it gave the score.
    std::string version;
};

struct Judgement {
    // The instructor's view, without a partial score.
    Result result;
    std::string machine;
    Time judged = 0;
    // The grade is final, but the program is yet to be run again for a counterexample or a line.
    bool awaits_explanation = false;
};

struct Filter {
    std::optional<int64_t> user;
    std::optional<std::string> problem;
    std::optional<Verdict> verdict;
    // Only those whose last judging gave no score.
    bool has_obstacle = false;
    // Only ids below this one: the next page.
    std::optional<int64_t> before;
    // For what a student may see.
    bool only_of_students = false;
    std::vector<std::string> problems_left_out;
    int64_t limit = 50;
};

class Submissions {
public:
    explicit Submissions(Database& database) : database_(database) {}

    // Stores it and queues it, both or neither. It is on disk when this returns its id.
    int64_t add(const User& user, const std::string& problem, const Submission& submission, Time submitted = now());

    [[nodiscard]] std::optional<SubmissionSummary> find(int64_t id) const;
    [[nodiscard]] std::vector<SourceFile> files(int64_t id) const;
    // Why only the start of its files was kept, or "".
    [[nodiscard]] std::string refusal(int64_t id) const;
    [[nodiscard]] std::optional<Judgement> judgement(int64_t id) const;
    // The last judging, if it gave no score and an earlier one did.
    [[nodiscard]] std::optional<Judgement> failed_rejudge(int64_t id) const;

    // The latest first.
    [[nodiscard]] std::vector<SubmissionSummary> list(const Filter& filter) const;
    // Each student's best accepted submission: by time, then memory, then who came first.
    [[nodiscard]] std::vector<SubmissionSummary> fastest(const std::string& problem, int64_t limit, int64_t offset = 0,
                                                         std::optional<int64_t> only_user = std::nullopt) const;

    // The first schema recorded no versions. Its scores are taken to be for the version that is first met afterwards,
    // unless their maximum differs.
    [[nodiscard]] bool lacks_versions(const std::string& problem) const;
    void assume_version(const std::string& problem, const std::string& version, double max_score);
    // Of students.
    [[nodiscard]] int64_t count_assumed_versions() const;

private:
    Database& database_;
};

std::vector<SourceFile> files_of(Connection& db, int64_t submission);
std::string refusal_of(Connection& db, int64_t submission);

} // namespace judge::store
