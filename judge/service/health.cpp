#include "judge/service/health.hpp"

#include "judge/base/text.hpp"

#include <fmt/format.h>

namespace judge::service {
namespace {

// A cache that has been deleted is made again, and is not full.
bool is_full(const fs::path& folder) {
    constexpr size_t next_to_nothing = 64 * kibibyte;
    std::error_code absent;
    const auto space = fs::space(folder, absent);
    return !absent && space.capacity > 0 && space.available < next_to_nothing;
}

} // namespace

// On a full disk a small change may still fit in the journal, and a disk with room may be failing or over quota.
bool Health::can_store() const {
    try {
        database_.require_writable();
        return !is_full(data_);
    } catch (const std::runtime_error&) {
        return false;
    }
}

std::vector<std::string> Health::troubles() const {
    std::vector<std::string> troubles;
    if (!can_store()) {
        troubles.emplace_back("Submissions cannot be stored: the disk is full or failing.");
    }
    if (is_full(cache_)) {
        troubles.emplace_back("Submissions cannot be judged: the disk of the cache is full.");
    }
    if (!catalog_.fault().empty()) {
        troubles.emplace_back("Submissions cannot be judged: the course cannot be read.");
    }
    if (const auto count = judging_.count_postponed(); count > 0) {
        troubles.push_back(fmt::format("{} had to be put off: a judging machine is short of disk space, descriptors, "
                                       "memory or processes.",
                                       count_of(count, "submission")));
    }
    if (judging_.has_stranded_work) {
        troubles.emplace_back("Submissions wait, and no worker can take them.");
    }
    return troubles;
}

} // namespace judge::service
