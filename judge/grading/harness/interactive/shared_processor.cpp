#include "judge/grading/harness/interactive/shared_processor.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace judge {
namespace {

std::mutex sharing_mutex;
std::map<unsigned, int> conversations_by_processor;

void change_policy(int from, int to) {
    if (const sched_param none{}; sched_getscheduler(0) == from) {
        sched_setscheduler(0, to, &none);
    }
}

} // namespace

SharedProcessor::SharedProcessor() : number_(static_cast<unsigned>(std::max(0, sched_getcpu()))) {
    sched_getaffinity(0, sizeof allowed_, &allowed_);
    const std::scoped_lock lock(sharing_mutex);
    for (unsigned other = 0; other < CPU_SETSIZE; ++other) {
        if (CPU_ISSET(other, &allowed_) && conversations_by_processor[other] < conversations_by_processor[number_]) {
            number_ = other;
        }
    }
    ++conversations_by_processor[number_];
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(number_, &only);
    sched_setaffinity(0, sizeof only, &only);
    // A speaker then gets as far as its next read before this thread takes over, which saves a switch.
    change_policy(SCHED_OTHER, SCHED_BATCH);
}

SharedProcessor::~SharedProcessor() {
    change_policy(SCHED_BATCH, policy_);
    sched_setaffinity(0, sizeof allowed_, &allowed_);
    const std::scoped_lock lock(sharing_mutex);
    --conversations_by_processor[number_];
}

} // namespace judge
