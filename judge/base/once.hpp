#pragma once

#include "sandbox/shortage.hpp"

#include <chrono>
#include <exception>
#include <forward_list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

namespace judge {

// A value that the first thread to ask for it makes, while the others wait. A failure is remembered for a minute:
// long enough for a class not to repeat it for every student, and short enough for a server to recover. A shortage
// is not remembered.
template <typename Value>
class Once {
public:
    template <typename Make>
    Value& get(const Make& make) {
        return get(make, [](const Value& /*value*/) { return true; });
    }

    // Makes another when the value is no longer sound. References to the old one stay valid.
    template <typename Make, typename IsSound>
    Value& get(const Make& make, const IsSound& is_sound) {
        const std::lock_guard lock(mutex_);
        if (!values_.empty() && is_sound(values_.front())) {
            return values_.front();
        }
        if (failure_ && std::chrono::steady_clock::now() < retry_at_) {
            std::rethrow_exception(failure_);
        }
        try {
            values_.push_front(make());
        } catch (const std::exception& error) {
            failure_ = sandbox::is_shortage(error) ? nullptr : std::current_exception();
            retry_at_ = std::chrono::steady_clock::now() + std::chrono::minutes(1);
            throw;
        }
        return values_.front();
    }

private:
    std::mutex mutex_;
    std::forward_list<Value> values_;
    std::exception_ptr failure_;
    std::chrono::steady_clock::time_point retry_at_;
};

template <typename Key, typename Value>
class OnceEach {
public:
    template <typename... Arguments>
    Value& get(const Key& key, const Arguments&... arguments) {
        std::unique_lock lock(mutex_);
        auto& once = values_[key];
        lock.unlock();
        return once.get(arguments...);
    }

private:
    std::mutex mutex_;
    std::map<Key, Once<Value>> values_;
};

} // namespace judge
