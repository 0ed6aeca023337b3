#pragma once

#include "judge/federation/lti_messages.hpp"
#include "judge/store/identities.hpp"
#include "judge/store/platforms.hpp"

namespace judge::store {

// A course on a learning platform from which somebody has come, or may.
struct PlatformCourse {
    StoredPlatform registration;
    int64_t id = 0;
    std::string deployment;
    std::string context;
    std::string title;
    federation::CourseServices services;
    // Until then, its members have no rights here.
    bool is_linked = false;
    // Whether the instructor trusts the student numbers and e-mail addresses that it gives.
    bool vouches = false;
    // Who first came from it, while it is not linked.
    std::string first_visitor;
    // When its roster and its columns are next fetched, when that last succeeded, and why it has failed since.
    Time sync_due = 0;
    std::optional<Time> synced;
    std::string sync_fault;
    bool is_deployment_known = false;
};

// Platforms' courses and their members. An account's role follows the highest that it has in a linked course, at the
// moments when one of those changes; so a role that an instructor gave by hand stays until then.
class PlatformCourses {
public:
    explicit PlatformCourses(Database& database) : database_(database) {}

    [[nodiscard]] std::vector<PlatformCourse> all() const;
    [[nodiscard]] std::optional<PlatformCourse> find(int64_t id) const;
    // Who is a student there now, by their subjects.
    [[nodiscard]] std::vector<std::pair<std::string, User>> students_of(int64_t course) const;

    // Records what a verified launch tells of its course, and links that if it is the first and its deployment says so.
    PlatformCourse note_launch(int64_t platform, const federation::Launch& launch);
    // Gives the id of a course from which nobody need have come yet.
    int64_t note(int64_t platform, const std::string& deployment, const std::string& context);
    // This accepts its deployment too.
    void link(int64_t id, bool vouches);
    // Its members lose their roles and their sessions, and keep their accounts and their work.
    void remove(int64_t id);

    // Gives the account of a member with a role, which it makes if need be. Nothing if the course is not linked.
    std::optional<User> admit(int64_t course, const federation::Member& member);
    // Takes a whole roster. Those whom an earlier one listed and this does not have left.
    void take_roster(int64_t course, const std::vector<federation::Member>& members);

    // Sets when the next fetch is due.
    void schedule_sync(int64_t course, Time due);
    // Without a fault, it succeeded.
    void note_sync(int64_t course, const std::string& fault);

private:
    Database& database_;
};

// Belongs in a larger transaction.
void remove_course(Connection& db, int64_t course);

} // namespace judge::store
