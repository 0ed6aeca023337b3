#pragma once

#include "judge/service/lti_tool.hpp"

namespace judge::service {

// Keeps up with the members and the gradebook columns of each linked course, in a thread of its own.
class CourseSync {
public:
    CourseSync(store::Store& store, LtiTool& tool, Log log);

private:
    void sync(federation::PlatformServices& services, const store::PlatformCourse& course);
    void sync_columns(federation::PlatformServices& services, const store::PlatformCourse& course);

    store::Store& store_;
    LtiTool& tool_;
    Log log_;
    // By course: how long it last waited after a failure.
    std::map<int64_t, store::Time> pauses_;
    std::jthread thread_;
};

} // namespace judge::service
