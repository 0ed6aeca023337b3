#pragma once

#include "judge/base/json.hpp"
#include "judge/runtime/runtime.hpp"

namespace judge {

// What is known of one program on one problem, by the keys of the tests, as a single file of the cache. So a changed
// test is run again alone, and an unchanged submission is not even compiled. Any thread may use it.
class ResultCache {
public:
    ResultCache(Runtime& runtime, std::string key);

    // Whether the program was never judged on this problem.
    [[nodiscard]] bool is_blank() const { return stored_.empty(); }

    // Calls `work` only if nothing is stored under `key`. Nothing is stored when it throws.
    const Json& recall(const std::string& key, const std::function<Json()>& work);

    // Keeps what was recalled since the result cache was opened, and forgets the rest.
    void save();

private:
    Runtime& runtime_;
    std::string key_;
    std::map<std::string, std::string, std::less<>> stored_;
    OnceEach<std::string, Json> recalled_;
    std::mutex mutex_;
    std::string lines_;
    bool has_news_ = false;
};

} // namespace judge
