#include "judge/service/backend.hpp"

#include "judge/service/gradebook.hpp"

namespace judge::service {
namespace {

fs::path out_of_reach(const Runtime& runtime, const fs::path& data) {
    runtime.require_out_of_reach(data);
    return data;
}

} // namespace

Backend::Backend(Runtime& its_runtime, const Course& course, BackendOptions its_options)
    : runtime(its_runtime), options(std::move(its_options)), store(out_of_reach(runtime, options.data)),
      lock_(options.data), plan(course, store.plan_record, store.timetable, options.log),
      catalog(runtime, course, plan, store.timetable, options.log), judging(store, catalog, options.log),
      visibility(catalog, store),
      intake(runtime.languages(), store.submissions, judging, options.submissions_a_minute, options.runs_a_minute),
      health(store.database, catalog, judging, options.data, runtime.cache().folder()) {
    assume_versions(catalog, store.submissions, options.log);
}

} // namespace judge::service
