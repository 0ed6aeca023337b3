#include "judge/problem/one_version.hpp"

#include "judge/problem/problem_files.hpp"

#include <thread>

namespace judge {
namespace {

constexpr std::chrono::seconds patience_with_edits{15};
constexpr std::chrono::milliseconds between_loads{50};

void require_finished(const ProblemFiles& files) {
    if (const auto file = files.file_being_written()) {
        throw ProblemChanged(*file);
    }
    files.require_current();
}

// A file that is caught halfway through an edit looks broken.
Problem load_unless_edited(const ProblemEntry& entry, const std::shared_ptr<ProblemFiles>& files) {
    try {
        return load_problem(entry, files);
    } catch (const InputError&) {
        require_finished(*files);
        throw;
    }
}

} // namespace

void use_problem(const ProblemEntry& entry, const std::function<void(Problem)>& use) {
    const auto files = std::make_shared<ProblemFiles>();
    try {
        use(load_unless_edited(entry, files));
        if (files->is_fresh()) {
            require_finished(*files);
        }
    } catch (const ProblemChanged&) {
        keep_problem(entry, use);
    }
}

void keep_problem(const ProblemEntry& entry, const std::function<void(Problem)>& use) {
    const auto give_up_at = std::chrono::steady_clock::now() + patience_with_edits;
    while (true) {
        const auto files = std::make_shared<ProblemFiles>();
        try {
            auto problem = load_unless_edited(entry, files);
            files->hold();
            std::this_thread::sleep_for(files->time_to_settle());
            require_finished(*files);
            use(std::move(problem));
            return;
        } catch (const ProblemChanged&) {
            if (std::chrono::steady_clock::now() > give_up_at) {
                throw;
            }
            std::this_thread::sleep_for(between_loads);
        }
    }
}

} // namespace judge
