#include "judge/cli/progress.hpp"

#include "judge/report/style.hpp"

#include <cstdio>
#include <fmt/format.h>
#include <unistd.h>

namespace judge::cli {

using namespace std::chrono_literals;

Progress::Progress(std::string label, size_t total)
    : label_(std::move(label)), total_(total), is_shown_(total > 0 && is_terminal(STDERR_FILENO)) {
    draw();
}

Progress::~Progress() {
    if (is_shown_) {
        std::fputs("\r\x1b[K", stderr);
    }
}

void Progress::advance() {
    const std::lock_guard lock(mutex_);
    ++done_;
    if (Clock::now() - drawn_ > 50ms) {
        draw();
    }
}

void Progress::draw() {
    constexpr size_t width = 30;
    if (!is_shown_) {
        return;
    }
    drawn_ = Clock::now();
    const size_t done = std::min(done_, total_);
    const auto elapsed = std::chrono::duration<double>(drawn_ - started_).count();
    const auto left = elapsed < 3 || done == 0
                          ? ""
                          : fmt::format(", about {:.0f} s left",
                                        elapsed * static_cast<double>(total_ - done) / static_cast<double>(done));
    const auto line = fmt::format("\r{} [{:<{}}] {}/{}{}\x1b[K", label_, std::string(width * done / total_, '#'), width,
                                  done, total_, left);
    std::fputs(line.c_str(), stderr);
}

} // namespace judge::cli
