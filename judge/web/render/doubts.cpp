#include "judge/web/render/doubts.hpp"

#include "judge/base/text.hpp"
#include "judge/url/url.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

using course::Doubt;

std::string counted_label(Doubt doubt, size_t count) {
    switch (doubt) {
    case Doubt::judge_error:
        return count_of(count, "judge error");
    case Doubt::incomplete:
        return count_of(count, "incomplete result");
    case Doubt::rejudge_failed:
        return count_of(count, "score") + " kept after a failed rejudge";
    case Doubt::outdated:
        return count_of(count, "score") + " from an older version";
    default:
        return fmt::format("{} {}", count, doubt_label(doubt));
    }
}

} // namespace

std::string doubt_label(Doubt doubt) {
    return replace_all(name_of(doubt), "_", " ");
}

std::vector<Fields> doubt_labels(const course::Doubts& doubts) {
    std::vector<Fields> labels;
    for (const auto doubt : doubts) {
        labels.push_back({Field("label", doubt_label(doubt))});
    }
    return labels;
}

std::vector<Fields> doubt_links(const std::string& problem_id, const store::Unsettled& unsettled) {
    std::vector<Fields> links;
    for (const auto& [doubt, count] : unsettled) {
        const bool is_unscored = doubt != Doubt::waiting && doubt != Doubt::outdated;
        links.push_back(
            {{"doubt", counted_label(doubt, static_cast<size_t>(count))},
             {"is_unscored", is_unscored},
             {"path", "/submissions?problem=" + percent_encoded(problem_id) + (is_unscored ? "&unscored=1" : "")}});
    }
    return links;
}

std::vector<Fields> course_faults(const service::Catalog& catalog, const service::Health& health) {
    std::vector<Fields> faults;
    const auto add = [&](const std::string& heading, const std::string& fault) {
        if (!fault.empty()) {
            faults.push_back({{"heading", heading}, {"fault", fault}});
        }
    };
    add("The site cannot take in or judge all work just now", join(health.troubles(), "\n"));
    add("The course cannot be read, so judging waits", catalog.fault());
    const auto rules = catalog.plan();
    add("course.yaml cannot be used, so its last good version is in force and new problems stay closed", rules->fault);
    for (const auto& listing : catalog.all()) {
        if (const auto hold = rules->kept.holds.find(listing.key); hold != rules->kept.holds.end()) {
            add(listing.id + " is kept closed",
                fmt::format("Students cannot see it, as {}. Give it an opening time, or press Open on the Course page.",
                            reason_for(hold->second, rules->plan.zone)));
        }
        if (listing.loaded) {
            add(listing.id + " gives no scores, as its results are incomplete", listing.loaded->why_incomplete());
            add(listing.id + " needs a look", listing.loaded->warning());
        } else {
            add(listing.id + " is broken: students cannot see it, and its submissions wait", listing.fault);
        }
    }
    for (const auto& [key, id] : catalog.missing()) {
        add(id + " is missing from the course's folder",
            "Its grades are kept, and its submissions wait. Put its file back, or drop it on the Course page.");
    }
    for (const auto& file : catalog.misnamed()) {
        add(file.filename().string() + " may be a misnamed problem",
            file.string() + " is not read. A problem is problems/ID.yaml, or problems/ID/problem.yaml.");
    }
    return faults;
}

std::vector<Fields> recent_edits(const store::History& history, const course::Zone& zone) {
    constexpr size_t most_shown = 8;
    std::vector<Fields> edits;
    // No user has the id 0, so this leaves the changes that touch everybody.
    for (const auto& recorded : history.list({.student = 0})) {
        if (recorded.change.kind == store::Change::Kind::course_file &&
            recorded.time + course::one_day > store::now() && edits.size() < most_shown) {
            edits.push_back({{"time", zone.shown(recorded.time)}, {"what", recorded.change.what}});
        }
    }
    return edits;
}

} // namespace judge::web
