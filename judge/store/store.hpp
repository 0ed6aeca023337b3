#pragma once

#include "judge/store/accounts.hpp"
#include "judge/store/comments.hpp"
#include "judge/store/extensions.hpp"
#include "judge/store/identities.hpp"
#include "judge/store/jobs.hpp"
#include "judge/store/marks.hpp"
#include "judge/store/plan_record.hpp"
#include "judge/store/platform_courses.hpp"
#include "judge/store/score_queue.hpp"
#include "judge/store/standings.hpp"
#include "judge/store/submissions.hpp"
#include "judge/store/timetable.hpp"

namespace judge::store {

const std::vector<std::string>& migrations();
std::filesystem::path database_file(const std::filesystem::path& data_folder);
// Throws InputError where the folder holds none.
void require_database(const std::filesystem::path& data_folder);

// All that a site keeps. Any thread may use it, and every change may throw StorageFailure.
struct Store {
    // Makes the folder, for its owner alone, if it is not there. Throws InputError.
    explicit Store(const std::filesystem::path& data_folder);

    Database database;
    Accounts accounts{database};
    Timetable timetable{database};
    Submissions submissions{database};
    Jobs jobs{database};
    Standings standings{database};
    PlanRecord plan_record{database};
    Extensions extensions{database};
    Marks marks{database};
    Comments comments{database};
    History history{database};
    Identities identities{database};
    Platforms platforms{database};
    PlatformCourses platform_courses{database};
    ScoreQueue score_queue{database};
};

// While it lives, no second server can use the folder, which must exist. Throws InputError if one already does.
class ServerLock {
public:
    explicit ServerLock(const std::filesystem::path& data_folder);
    ServerLock(const ServerLock&) = delete;
    ServerLock& operator=(const ServerLock&) = delete;
    ~ServerLock();

private:
    int descriptor_;
};

} // namespace judge::store
