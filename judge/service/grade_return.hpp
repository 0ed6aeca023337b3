#pragma once

#include "judge/service/lti_tool.hpp"

namespace judge::service {

// Sends grades to the platforms, in a thread of its own. A cell gets the grade that its student sees here, once that is
// final. The thread compares grades with the queue, and all of them when it starts, so no change can be missed.
class GradeReturn {
public:
    GradeReturn(store::Store& store, const Catalog& catalog, LtiTool& tool, Log log);

    // Tries all that have not arrived, without waiting any longer.
    void hurry();

private:
    struct Outage {
        store::Time pause = 0;
        store::Time until = 0;
    };

    bool step(federation::PlatformServices& services, const std::stop_token& stop);
    bool has_course_changed();
    void queue_changes(const std::vector<store::PlatformColumn>& columns);
    // False if the platform, or this column of it, is in trouble.
    bool deliver(federation::PlatformServices& services, const store::PlatformCourse& course, const std::string& url,
                 const store::QueuedScore& queued);
    void settle_refusal(federation::PlatformServices& services, const store::PlatformCourse& course,
                        const std::string& url, const store::QueuedScore& queued,
                        const federation::RemoteFailure& refusal);

    store::Store& store_;
    const Catalog& catalog_;
    Log log_;
    std::atomic<bool> is_hurried_ = false;
    // What the grades were last worked out from, and when all of them next are.
    std::vector<std::shared_ptr<const void>> seen_course_;
    store::Time next_sweep_ = 0;
    // By platform.
    std::map<int64_t, Outage> outages_;
    std::jthread thread_;
};

// What a platform should show for a grade: no points if it should show none, and nothing if it should be left as it is.
std::optional<federation::Score> score_for(const course::AssignmentGrade& grade);

} // namespace judge::service
