#include "judge/grading/result_cache.hpp"

#include "judge/base/text.hpp"

namespace judge {

// Each line of the file is a key, a space and JSON.
ResultCache::ResultCache(Runtime& runtime, std::string key) : runtime_(runtime), key_(std::move(key)) {
    const auto file = runtime.options().reuse ? runtime.cache().read(key_) : std::nullopt;
    for (const auto line : split_lines(file ? file->view() : "")) {
        const size_t space = line.find(' ');
        stored_.emplace(line.substr(0, space), line.substr(space + 1));
    }
}

const Json& ResultCache::recall(const std::string& key, const std::function<Json()>& work) {
    return recalled_.get(key, [&] {
        const auto stored = stored_.find(key);
        const bool is_new = stored == stored_.end();
        auto value = is_new ? work() : Json::parse(stored->second);
        const auto line = key + " " + (is_new ? value.compact() : stored->second) + "\n";
        const std::lock_guard lock(mutex_);
        lines_ += line;
        has_news_ = has_news_ || is_new;
        return value;
    });
}

void ResultCache::save() {
    const std::lock_guard lock(mutex_);
    if (std::exchange(has_news_, false)) {
        runtime_.cache().write(key_, lines_);
    }
}

} // namespace judge
