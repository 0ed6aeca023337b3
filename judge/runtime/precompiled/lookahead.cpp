#include "judge/runtime/precompiled/lookahead.hpp"

#include "judge/base/parallel.hpp"

#include <algorithm>
#include <deque>

namespace judge {
namespace {

// Tasks in lines: one for each planned precompiled header, and a last one for those that wait for none.
class Lines {
public:
    explicit Lines(size_t planned) : lines_(planned + 1) { lines_.back().is_ready = true; }

    void add(size_t line, size_t task) { lines_[line].tasks.push_back(task); }

    void open(size_t line) {
        const std::lock_guard lock(mutex_);
        lines_[line].is_ready = true;
    }

    // Compiling without the precompiled header is better than a processor that stands still.
    size_t take() {
        const std::lock_guard lock(mutex_);
        const auto urgency = [](const Line& line) { return std::pair(!line.tasks.empty(), line.is_ready); };
        auto& tasks = std::ranges::max_element(lines_, {}, urgency)->tasks;
        const size_t task = tasks.front();
        tasks.pop_front();
        return task;
    }

private:
    struct Line {
        std::deque<size_t> tasks;
        bool is_ready = false;
    };

    std::mutex mutex_;
    std::vector<Line> lines_;
};

// A later precompiled header improves on an earlier one.
size_t line_of(const std::optional<HeaderRequest>& wish, const std::vector<HeaderRequest>& planned) {
    for (size_t i = planned.size(); wish && i-- > 0;) {
        if (planned[i].compiler == wish->compiler && std::ranges::includes(wish->headers, planned[i].headers)) {
            return i;
        }
    }
    return planned.size();
}

} // namespace

void work_with_lookahead(PrecompiledHeaders& precompiled, size_t count, size_t jobs,
                         const std::function<std::optional<HeaderRequest>(size_t)>& foresee,
                         const std::function<void(size_t)>& work) {
    std::vector<std::optional<HeaderRequest>> wishes(count);
    parallel_for(count, jobs, [&](size_t task) { wishes[task] = foresee(task); });
    const auto planned = precompiled.plan(wishes);
    Lines lines(planned.size());
    for (size_t task = 0; task < count; ++task) {
        lines.add(line_of(wishes[task], planned), task);
    }
    // Keeps them from eviction until their users have come.
    std::vector<std::optional<CachedFolder>> made(planned.size());
    parallel_for(planned.size() + count, jobs, [&](size_t step) {
        if (step < planned.size()) {
            made[step] = precompiled.make(planned[step]);
            lines.open(step);
        } else {
            work(lines.take());
        }
    });
}

} // namespace judge
