#pragma once

#include "judge/service/log.hpp"

#include <condition_variable>
#include <thread>

namespace judge::service {

// Repeats a step until it is asked to stop, with a short pause unless the step says that there is more to do. A
// failure goes to the log, but not the same one twice running.
inline void repeat_until_stopped(const std::stop_token& stop, const Log& log, const std::function<bool()>& step) {
    std::mutex mutex;
    std::condition_variable_any never;
    std::string last_failure;
    for (bool has_more = false; !stop.stop_requested();) {
        std::unique_lock lock(mutex);
        if (!has_more &&
            never.wait_for(lock, stop, std::chrono::milliseconds(400), [&] { return stop.stop_requested(); })) {
            return;
        }
        try {
            has_more = step();
            last_failure.clear();
        } catch (const std::exception& error) {
            has_more = false;
            if (last_failure != error.what()) {
                log(last_failure = error.what());
            }
        }
    }
}

} // namespace judge::service
