#pragma once

#include "judge/result/result.hpp"

namespace judge::store {

// What keeps a result from being a grade.
enum class Obstacle { judge_error, incomplete };

std::optional<Obstacle> obstacle_of(const Result& result);

// As the database and the API spell it.
std::string_view name_of(Obstacle obstacle);
std::optional<Obstacle> obstacle_named(std::string_view name);

// An incomplete result loses its score. It keeps a verdict that the tests which ran have shown, but not AC, which
// becomes a JE. Any other result stays as it is.
Result without_partial_score(Result result);

} // namespace judge::store
