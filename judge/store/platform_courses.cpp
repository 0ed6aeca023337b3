#include "judge/store/platform_courses.hpp"

#include "judge/base/display.hpp"

#include <fmt/format.h>
#include <set>

namespace judge::store {
namespace {

constexpr int64_t most_unlinked_courses = 100;

std::string select_courses(std::string_view condition) {
    return fmt::format("SELECT {}, c.id, deployment, context, title, members_url, columns_url, scopes, is_linked, "
                       "vouches, first_visitor, sync_due, synced, sync_fault, "
                       "EXISTS (SELECT 1 FROM deployments WHERE platform = p.id AND name = deployment) "
                       "FROM platform_courses c JOIN platforms p ON p.id = c.platform WHERE {} ORDER BY c.id",
                       platform_columns, condition);
}

PlatformCourse course_in(Row& row) {
    return {.registration = platform_in(row),
            .id = row.integer(),
            .deployment = row.text(),
            .context = row.text(),
            .title = row.text(),
            .services = {row.text(), row.text(), row.text()},
            .is_linked = row.flag(),
            .vouches = row.flag(),
            .first_visitor = row.text(),
            .sync_due = row.integer(),
            .synced = row.optional_integer(),
            .sync_fault = row.text(),
            .is_deployment_known = row.flag()};
}

PlatformCourse course_with_id(Connection& db, int64_t id) {
    PlatformCourse course;
    db.each(select_courses("c.id = ?"), {id}, [&](Row& row) { course = course_in(row); });
    return course;
}

int64_t note_course(Connection& db, int64_t platform, const std::string& deployment, const std::string& context) {
    return db.integer("INSERT INTO platform_courses (platform, deployment, context) VALUES (?, ?, ?) "
                      "ON CONFLICT DO UPDATE SET context = context RETURNING id",
                      {platform, deployment, context});
}

void link_course(Connection& db, int64_t id, bool vouches) {
    db.run("UPDATE platform_courses SET is_linked = 1, vouches = ?, first_visitor = '', sync_due = 0 WHERE id = ?",
           {vouches, id});
    db.run("INSERT INTO deployments SELECT platform, deployment, 0 FROM platform_courses WHERE id = ? "
           "ON CONFLICT DO UPDATE SET links_first_course = 0",
           {id});
}

// The site's last instructor stays one, as everywhere.
void follow_memberships(Connection& db, int64_t user) {
    std::optional<course::Role> highest;
    db.each("SELECT role FROM members WHERE user = ? AND role IS NOT NULL", {user},
            [&](Row& row) { highest = std::max(highest, course::role_named(row.text())); });
    const int changed =
        db.run("UPDATE users SET role = ?1 WHERE id = ?2 AND (role != 'instructor' OR EXISTS ("
               "SELECT 1 FROM users WHERE role != 'student' AND role = 'instructor' AND NOT is_disabled AND id != ?2))",
               {name_of(highest.value_or(course::Role::student)), user});
    if (!highest && changed > 0) {
        sign_out_everywhere(db, user);
    }
    touch_user(db, user);
}

void end_membership(Connection& db, int64_t course, const std::string& subject) {
    if (const auto user = db.integer("SELECT user FROM members WHERE course = ? AND subject = ? AND role IS NOT NULL",
                                     {course, subject})) {
        db.run("UPDATE memberships SET role = NULL, launched_as_instructor = 0 WHERE course = ? AND subject = ?",
               {course, subject});
        follow_memberships(db, user);
    }
}

enum class Source { launch, roster };

struct Membership {
    std::optional<course::Role> role;
    std::optional<course::Role> listed_role;
    bool launched_as_instructor = false;

    bool operator==(const Membership&) const = default;
};

// Moodle launches a non-editing teacher as an instructor, and lists them as a learner. That makes an assistant.
Membership after_hearing(Membership known, course::Role told, Source source) {
    if (source == Source::launch) {
        known.launched_as_instructor = told == course::Role::instructor;
    } else {
        known.launched_as_instructor = known.launched_as_instructor && known.listed_role.value_or(told) == told;
        known.listed_role = told;
    }
    const bool assists = known.launched_as_instructor && known.listed_role == course::Role::student;
    known.role = assists ? course::Role::assistant : told;
    return known;
}

User admit_member(Connection& db, const PlatformCourse& course, const federation::Member& member, Source source) {
    auto person = member.person;
    person.is_id_vouched_for = course.vouches;
    person.is_email_vouched_for = person.is_email_vouched_for || course.vouches;
    const auto& issuer = course.registration.platform.issuer;
    const auto user = account_for(db, issuer, person, {.makes_account = true}).value();
    Membership before;
    db.each("SELECT role, listed_role, launched_as_instructor FROM memberships WHERE course = ? AND subject = ?",
            {course.id, person.subject},
            [&](Row& row) { before = {course::role_named(row.text()), course::role_named(row.text()), row.flag()}; });
    const auto after = after_hearing(before, member.role.value(), source);
    if (after != before) {
        db.run("REPLACE INTO memberships VALUES (?, ?, ?, ?, nullif(?, ''), ?)",
               {course.id, issuer, person.subject, name_of(after.role.value()),
                after.listed_role ? name_of(*after.listed_role) : "", after.launched_as_instructor});
    }
    if (after.role != before.role) {
        follow_memberships(db, user.id);
    }
    return user_with_id(db, user.id);
}

std::vector<std::string> subjects_in(Connection& db, int64_t course, bool only_listed) {
    std::vector<std::string> subjects;
    db.each("SELECT subject FROM memberships WHERE course = ? AND (listed_role IS NOT NULL OR NOT ?)",
            {course, only_listed}, [&](Row& row) { subjects.push_back(row.text()); });
    return subjects;
}

} // namespace

void remove_course(Connection& db, int64_t course) {
    for (const auto& subject : subjects_in(db, course, false)) {
        end_membership(db, course, subject);
    }
    db.run("DELETE FROM platform_courses WHERE id = ?", {course});
}

std::vector<PlatformCourse> PlatformCourses::all() const {
    return database_.all(select_courses("1"), {}, course_in);
}

std::optional<PlatformCourse> PlatformCourses::find(int64_t id) const {
    return database_.one(select_courses("c.id = ?"), {id}, course_in);
}

std::vector<std::pair<std::string, User>> PlatformCourses::students_of(int64_t course) const {
    return database_.all(
        "SELECT subject, id, name, full_name, u.role, is_disabled FROM members m JOIN users u ON id = user "
        "WHERE course = ? AND m.role = 'student' AND u.role = 'student'",
        {course}, +[](Row& row) { return std::pair<std::string, User>{row.text(), user_in(row)}; });
}

PlatformCourse PlatformCourses::note_launch(int64_t platform, const federation::Launch& launch) {
    PlatformCourse course;
    database_.write([&](Connection& db) {
        const auto id = note_course(db, platform, launch.deployment, launch.context);
        const auto& [members_url, columns_url, scopes] = launch.services;
        // Not every launch names every service.
        db.run("UPDATE platform_courses SET title = iif(?1 = '', title, ?1), "
               "sync_due = iif(?2 IN ('', members_url) AND ?3 IN ('', columns_url), sync_due, 0), "
               "members_url = iif(?2 = '', members_url, ?2), columns_url = iif(?3 = '', columns_url, ?3), "
               "scopes = iif(?4 = '', scopes, ?4), first_visitor = iif(is_linked OR first_visitor != '', "
               "first_visitor, ?5) "
               "WHERE id = ?6",
               {launch.course_title, members_url, columns_url, scopes,
                first_bytes(printable_line(launch.member.person.full_name), longest_full_name), id});
        if (launch.member.role &&
            db.integer("SELECT links_first_course FROM deployments WHERE platform = ? AND name = ?",
                       {platform, launch.deployment}) != 0) {
            link_course(db, id, false);
        }
        course = course_with_id(db, id);
        db.run("DELETE FROM platform_courses WHERE id IN "
               "(SELECT id FROM platform_courses WHERE NOT is_linked ORDER BY id DESC LIMIT -1 OFFSET ?)",
               {most_unlinked_courses});
    });
    return course;
}

int64_t PlatformCourses::note(int64_t platform, const std::string& deployment, const std::string& context) {
    int64_t id = 0;
    database_.write([&](Connection& db) { id = note_course(db, platform, deployment, context); });
    return id;
}

void PlatformCourses::link(int64_t id, bool vouches) {
    database_.write([&](Connection& db) { link_course(db, id, vouches); });
}

void PlatformCourses::remove(int64_t id) {
    database_.write([&](Connection& db) { remove_course(db, id); });
}

std::optional<User> PlatformCourses::admit(int64_t course, const federation::Member& member) {
    std::optional<User> user;
    database_.write([&](Connection& db) {
        if (const auto stored = course_with_id(db, course); stored.is_linked && member.role) {
            user = admit_member(db, stored, member, Source::launch);
        } else {
            end_membership(db, course, member.person.subject);
        }
    });
    return user;
}

void PlatformCourses::take_roster(int64_t course, const std::vector<federation::Member>& members) {
    database_.write([&](Connection& db) {
        const auto stored = course_with_id(db, course);
        if (!stored.is_linked) {
            return;
        }
        const auto listed_before = subjects_in(db, course, true);
        std::set<std::string> gone(listed_before.begin(), listed_before.end());
        std::set<std::string> present;
        for (const auto& member : members) {
            (member.role ? present : gone).insert(member.person.subject);
            if (member.role) {
                admit_member(db, stored, member, Source::roster);
            }
        }
        for (const auto& subject : gone) {
            if (!present.contains(subject)) {
                end_membership(db, course, subject);
            }
        }
    });
}

void PlatformCourses::schedule_sync(int64_t course, Time due) {
    database_.write(
        [&](Connection& db) { db.run("UPDATE platform_courses SET sync_due = ? WHERE id = ?", {due, course}); },
        Database::Durability::unsynced);
}

void PlatformCourses::note_sync(int64_t course, const std::string& fault) {
    database_.write([&](Connection& db) {
        db.run("UPDATE platform_courses SET sync_fault = ?1, synced = iif(?1 = '', ?2, synced) WHERE id = ?3",
               {fault, now(), course});
    });
}

} // namespace judge::store
