#include "judge/problem/problem.hpp"

#include "judge/problem/problem_files.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge {

std::string describe(const AuthorProgram& program) {
    constexpr std::array roles{"reference", "generator", "checker", "interactor", "grader", "input validator"};
    return fmt::format("the {} {}", roles.at(static_cast<size_t>(program.role)), program.path.filename().string());
}

bool TestNode::ignores_sample() const {
    return name.empty() && !grading.custom && std::ranges::count(grading.flags, "ignore_sample") > 0;
}

double Group::total_weight() const {
    double total = 0;
    for (size_t i = 0; i < test_count(); ++i) {
        total += weight_of(i);
    }
    return total;
}

std::string_view Problem::kind_name() const {
    return std::visit([](const auto& one) { return one.name(); }, kind);
}

const std::vector<Function>& Problem::asked_functions() const {
    return std::visit([](const auto& one) -> const std::vector<Function>& { return one.asked_functions(); }, kind);
}

bool Problem::has_several_answers() const {
    return std::visit([](const auto& one) { return one.has_several_answers(); }, kind);
}

const std::vector<Test>& Problem::examples() const {
    static const std::vector<Test> none;
    return !groups.empty() && groups.front().name == examples_group ? groups.front().tests : none;
}

void Problem::add_program(const AuthorProgram& program) {
    const auto is_same = [&](const AuthorProgram& known) {
        return known.role == program.role && known.path == program.path;
    };
    if (std::ranges::none_of(programs, is_same)) {
        programs.push_back(program);
        files->add(program.path);
    }
}

void Problem::set_time_limit(std::chrono::milliseconds limit) {
    limits.time = limit;
    time_limit_rule.reset();
}

} // namespace judge
