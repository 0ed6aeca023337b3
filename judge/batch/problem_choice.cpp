#include "judge/batch/problem_choice.hpp"

#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/problem_names.hpp"
#include "judge/language/code_file.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::batch {
namespace {

using FirstFiles = std::map<std::string, const Entry*>;

void add_firsts(const FirstFiles& firsts, std::map<std::string, std::set<const Entry*>>& all) {
    for (const auto& [key, entry] : firsts) {
        if (!key.empty()) {
            all[key].insert(entry);
        }
    }
}

std::string first_path(const std::set<const Entry*>& entries) {
    return printable_line((*entries.begin())->path);
}

} // namespace

void ProblemChoice::note_files(const std::vector<StudentFile>& files) {
    std::vector<std::string> ids;
    for (const auto& [id, path] : unreadable_) {
        ids.push_back(id);
    }
    const ProblemNames unreadable_names(ids);
    FirstFiles of_problem;
    FirstFiles of_unreadable;
    for (const auto& file : files) {
        if (file.is_source) {
            of_problem.emplace(file.problem, file.source.entry);
            of_unreadable.emplace(ids.empty() ? "" : unreadable_names.problem_of(file.source.name), file.source.entry);
        }
    }
    add_firsts(of_problem, by_problem_);
    add_firsts(of_unreadable, by_unreadable_);
    if (!of_problem.empty()) {
        students_.insert(of_problem.begin()->second);
    }
}

void ProblemChoice::note_unused(const std::vector<StudentFile>& files, const std::vector<HandIn>& hand_ins) {
    std::set<const Entry*> used;
    for (const auto& hand_in : hand_ins) {
        if (hand_in.status == HandInStatus::ambiguous) {
            return;
        }
        for (const auto& source : hand_in.files) {
            used.insert(source.entry);
        }
    }
    FirstFiles of_name;
    for (const auto& file : files) {
        const auto& name = file.source.name;
        if (file.is_source && file.problem.empty() && !used.contains(file.source.entry) && !is_test_name(name)) {
            of_name.emplace(name_key(stem_of(name)), file.source.entry);
        }
    }
    add_firsts(of_name, by_unused_name_);
}

std::vector<std::string> ProblemChoice::answered(std::vector<std::string> course_problems) const {
    std::erase_if(course_problems, [&](const std::string& id) { return !by_problem_.contains(id); });
    return course_problems;
}

std::vector<std::string> ProblemChoice::doubts(const std::vector<std::string>& problems) const {
    const auto is_few = [&](size_t count) {
        return count < students_.size() && (count == 1 || 3 * count <= students_.size());
    };
    std::vector<std::string> found;
    for (const auto& [id, firsts] : by_problem_) {
        if (problems.size() > 1 && is_few(firsts.size())) {
            found.push_back(fmt::format("Only {} of {} submissions answered {}, as in {}, but it counts in every "
                                        "total. Say with --problem which problems were set.",
                                        firsts.size(), students_.size(), printable_line(id), first_path(firsts)));
        }
    }
    std::set<std::string> explained;
    for (const auto& [id, firsts] : by_unreadable_) {
        explained.insert(name_key(id));
        found.push_back(fmt::format("{} seems to answer {}, which is in no total: {} is not read as a problem. A "
                                    "problem is {}.yaml, or a folder with problem.yaml.",
                                    first_path(firsts), printable_line(id), printable_line(unreadable_.at(id)),
                                    printable_line(id)));
    }
    for (const auto& [name, firsts] : by_unused_name_) {
        if (firsts.size() > 1 && !is_few(firsts.size()) && !explained.contains(name)) {
            found.push_back(fmt::format("{} submissions hold a file like {}, which is in no total, as the course has "
                                        "no problem of that name. Say with --problem which problems were set.",
                                        firsts.size(), first_path(firsts)));
        }
    }
    return found;
}

} // namespace judge::batch
