#include "judge/service/course_sync.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/service/background.hpp"

#include <algorithm>

namespace judge::service {
namespace {

constexpr store::Time sync_interval = course::one_hour;
constexpr store::Time first_sync_pause = 2000;

} // namespace

CourseSync::CourseSync(store::Store& store, LtiTool& tool, Log log)
    : store_(store), tool_(tool), log_(std::move(log)), thread_([this](const std::stop_token& stop) {
          auto services = tool_.services(stop);
          // A fetch that the last server had begun may not have ended.
          std::set<int64_t> seen;
          repeat_until_stopped(stop, log_, [&] {
              for (const auto& course : store_.platform_courses.all()) {
                  if (course.is_linked && !stop.stop_requested() &&
                      (seen.insert(course.id).second || course.sync_due <= store::now())) {
                      sync(services, course);
                  }
              }
              return false;
          });
      }) {}

void CourseSync::sync(federation::PlatformServices& services, const store::PlatformCourse& course) {
    auto& courses = store_.platform_courses;
    // First, so that a wish for another fetch that comes meanwhile is kept.
    courses.schedule_sync(course.id, store::now() + sync_interval);
    std::string fault;
    const auto attempt = [&](const std::string& url, const std::function<void()>& fetch) {
        try {
            if (!url.empty()) {
                fetch();
            }
        } catch (const std::runtime_error& failure) {
            fault = fault.empty() ? failure.what() : fault;
        }
    };
    attempt(course.services.members_url, [&] {
        courses.take_roster(course.id, services.members(course.registration.platform, course.services, course.context));
    });
    attempt(course.services.columns_url, [&] { sync_columns(services, course); });
    auto& pause = pauses_[course.id];
    pause = fault.empty() ? 0 : std::clamp(2 * pause, first_sync_pause, sync_interval);
    if (!fault.empty()) {
        courses.schedule_sync(course.id, store::now() + pause);
    }
    if (!fault.empty() && fault != course.sync_fault) {
        log_("cannot keep up with the course " + in_quotes(course.title) + ": " + fault);
    }
    courses.note_sync(course.id, fault);
}

void CourseSync::sync_columns(federation::PlatformServices& services, const store::PlatformCourse& course) {
    const auto& platform = course.registration.platform;
    auto& queue = store_.score_queue;
    const auto offers = tool_.offers();
    for (const auto& found : services.columns(platform, course.services)) {
        if (!found.assignment.empty()) {
            queue.note_other_column(course.id, fold_case(found.assignment), found.url);
        }
    }
    for (const auto& column : queue.columns()) {
        const auto offer = std::ranges::find(offers, column.assignment,
                                             [](const federation::Offer& one) { return fold_case(one.id); });
        if (column.course == course.id && column.url.empty() && offer != offers.end() && offer->maximum > 0) {
            queue.note_other_column(course.id, column.assignment,
                                    services.add_column(platform, course.services, *offer));
        }
    }
}

} // namespace judge::service
