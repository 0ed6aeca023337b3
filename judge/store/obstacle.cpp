#include "judge/store/obstacle.hpp"

namespace judge::store {

std::optional<Obstacle> obstacle_of(const Result& result) {
    if (result.verdict == Verdict::judge_error) {
        return Obstacle::judge_error;
    }
    return result.complete ? std::nullopt : std::optional(Obstacle::incomplete);
}

std::string_view name_of(Obstacle obstacle) {
    return obstacle == Obstacle::incomplete ? "incomplete" : "judge_error";
}

std::optional<Obstacle> obstacle_named(std::string_view name) {
    for (const auto obstacle : {Obstacle::judge_error, Obstacle::incomplete}) {
        if (name == name_of(obstacle)) {
            return obstacle;
        }
    }
    return std::nullopt;
}

Result without_partial_score(Result result) {
    if (result.complete) {
        return result;
    }
    result.score.reset();
    if (result.verdict == Verdict::accepted) {
        result.verdict = Verdict::judge_error;
        result.message = "The problem is at fault, not the submission: some of its tests cannot run without the "
                         "reference solution, which is absent.";
        result.hidden_message.reset();
        result.details.clear();
    }
    return result;
}

} // namespace judge::store
