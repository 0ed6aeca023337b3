#include "judge/grading/harness/interactive/shared_processor.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace judge {
namespace {

std::mutex sharing_mutex;
std::map<unsigned, int> conversations_by_processor;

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
}

SharedProcessor::~SharedProcessor() {
    sched_setaffinity(0, sizeof allowed_, &allowed_);
    const std::scoped_lock lock(sharing_mutex);
    --conversations_by_processor[number_];
}

} // namespace judge
