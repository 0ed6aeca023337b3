#include "judge/web/pages/marking_form.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/web/forms.hpp"

#include <algorithm>

namespace judge::web {
namespace {

// The field `place` is SUBMISSION:FILE. Without a `line`, the comment is on the whole submission.
store::Comment posted_comment(const AssignmentPages& pages, const Form& form, const course::Assignment& assignment,
                              const store::User& student) {
    const auto place = form["place"];
    const auto parts = split(place, ':');
    const auto entry = pages.store.submissions.find(parse_integer(parts.front()).value_or(0));
    if (!entry || entry->user.id != student.id || !assignment.has_problem(entry->problem)) {
        throw InputError("this comment is not on any of this student's submissions for the assignment");
    }
    store::Comment comment{.submission = entry->id, .text = service::typed_text(form["text"])};
    if (trim(form["line"]).empty()) {
        return comment;
    }
    const auto files = pages.store.submissions.files(entry->id);
    comment.file = parse_integer(parts.back()).value_or(0);
    comment.line = parse_integer(trim(form["line"])).value_or(0);
    if (comment.file < 1 || comment.file > std::ssize(files) || comment.line < 1 ||
        comment.line > std::ssize(split_lines(decode_text(files[comment.file - 1].content)))) {
        throw InputError("that file has no such line");
    }
    return comment;
}

void save_comments(const AssignmentPages& pages, const RequestContext& context, const course::Assignment& assignment,
                   const store::User& student) {
    const auto& form = context.form;
    auto& comments = pages.store.comments;
    if (!trim(form["text"]).empty() &&
        comments.add(assignment.key, {posted_comment(pages, form, assignment, student)}, *context.user) > 0) {
        comments.remove(student, assignment.key, parse_integer(form["replaces"]).value_or(0), *context.user);
    }
    if (const auto removed = parse_integer(form["remove"])) {
        comments.remove(student, assignment.key, *removed, *context.user);
    }
}

} // namespace

std::string mark_fingerprint(std::string_view points, std::string_view comment) {
    return hash_of(trim(points), trim(replace_all(comment, "\r\n", "\n")));
}

MarkingTroubles save_marking_form(const AssignmentPages& pages, const RequestContext& context,
                                  const service::Gradebook& book, const course::Assignment& assignment,
                                  const store::User& student) {
    const auto& form = context.form;
    auto keys = assignment.problem_keys();
    std::ranges::transform(assignment.rubric, std::back_inserter(keys), &course::Item::key);
    keys.emplace_back();
    MarkingTroubles troubles;
    for (const auto& key : keys) {
        const auto points = form["points:" + key];
        store::MarkEdit edit{key, {.comment = form["comment:" + key]}, parse_integer(form["revision:" + key])};
        if (!edit.revision || form["was:" + key] == mark_fingerprint(points, edit.mark.comment)) {
            continue;
        }
        try {
            edit.mark.points = trim(points).empty() ? std::nullopt : std::optional(course::parse_points(points));
            if (!pages.marking.set_mark(book, assignment, student, edit, *context.user, form["reason"])) {
                troubles.collided.insert(key);
            }
        } catch (const InputError& error) {
            troubles.refused[key] = as_sentence(error.what());
        }
    }
    try {
        save_comments(pages, context, assignment, student);
    } catch (const InputError& error) {
        troubles.comment = as_sentence(error.what());
    }
    return troubles;
}

} // namespace judge::web
