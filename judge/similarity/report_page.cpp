#include "judge/similarity/report_page.hpp"

#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/similarity/flagging.hpp"
#include "judge/similarity/source_fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>

namespace judge::similarity {
namespace {

constexpr size_t most_source_bytes = 16'000'000;
constexpr size_t most_rows = 1000;
constexpr size_t most_unflagged_rows = 20;
constexpr size_t most_names_in_group = 40;

// In percent of the chart. The site allows no style attribute, so it is an SVG.
std::vector<Fields> bar_fields(const Findings& findings) {
    constexpr size_t bar_count = 20;
    constexpr size_t bar_width = 100 / bar_count;
    std::array<size_t, bar_count> all{};
    std::array<size_t, bar_count> flagged{};
    for (const auto& [similarity, is_flagged] : findings.closest) {
        const auto bar = std::min(static_cast<size_t>(similarity * bar_count), bar_count - 1);
        ++all.at(bar);
        flagged.at(bar) += is_flagged ? 1 : 0;
    }
    // One student among thousands must still be seen.
    const auto height_of = [most = static_cast<double>(std::ranges::max(all))](size_t count) {
        return count == 0 ? 0 : std::max(3.0, std::round(86 * static_cast<double>(count) / most));
    };
    std::vector<Fields> bars;
    for (size_t bar = 0; bar < bar_count; ++bar) {
        const double flagged_height = height_of(flagged.at(bar));
        const double height = flagged_height + height_of(all.at(bar) - flagged.at(bar));
        if (all.at(bar) > 0) {
            bars.push_back({{"from", bar * bar_width},
                            {"to", (bar + 1) * bar_width},
                            {"middle", fmt::format("{}.5", (bar * bar_width) + (bar_width / 2))},
                            {"count", all.at(bar)},
                            {"flagged", flagged.at(bar)},
                            {"top", fmt::format("{}", 100 - height)},
                            {"height", fmt::format("{}", height)},
                            {"flagged_top", fmt::format("{}", 100 - flagged_height)},
                            {"flagged_height", fmt::format("{}", flagged_height)}});
        }
    }
    return bars;
}

std::vector<Fields> group_fields(const Findings& findings) {
    std::vector<Fields> groups;
    for (const auto& group : findings.groups) {
        if (group.size() < 3) {
            break;
        }
        std::vector<Fields> members;
        for (size_t i = 0; i < std::min(group.size(), most_names_in_group); ++i) {
            members.push_back({{"name", findings.exercise.works[group[i]].authors()}});
        }
        const size_t more = group.size() - members.size();
        groups.push_back(
            {{"size", group.size()}, {"members", std::move(members)}, {"more", more > 0 ? std::to_string(more) : ""}});
    }
    return groups;
}

Fields pair_fields(const Findings& findings, const Pair& pair) {
    return {{"first", findings.exercise.works[pair.first].authors()},
            {"second", findings.exercise.works[pair.second].authors()},
            {"similarity", percentage(pair)},
            {"is_flagged", pair.is_flagged}};
}

// The flagged pairs whose sources are shown come first where not all fit.
Fields list_fields(const Findings& findings, const Pages::LinkTo& link_to) {
    std::vector<size_t> places;
    size_t unflagged = 0;
    for (size_t place = 0; place < findings.pairs.size(); ++place) {
        const auto& pair = findings.pairs[place];
        if (pair.is_flagged || (pair.score > 0 && ++unflagged <= most_unflagged_rows)) {
            places.push_back(place);
        }
    }
    const size_t left_out = places.size() - std::min(places.size(), most_rows);
    std::ranges::stable_partition(places, [&](size_t place) { return !link_to(place).empty(); });
    places.resize(places.size() - left_out);
    std::ranges::sort(places);
    std::array<std::vector<Fields>, 2> rows;
    for (const size_t place : places) {
        const auto& pair = findings.pairs[place];
        const auto evidence = findings.evidence.find(place);
        rows.at(pair.is_flagged ? 0 : 1)
            .push_back(pair_fields(findings, pair) +
                       Fields{{"link", link_to(place)},
                              {"gist", evidence == findings.evidence.end() ? "" : evidence->second.sentences.front()}});
    }
    return {{"flagged_pairs", std::move(rows[0])},
            {"other_pairs", std::move(rows[1])},
            {"left_out", left_out > 0 ? count_of(left_out, "more pair") : ""}};
}

} // namespace

Pages::Pages() : folder_(data_folder("similarity")), templates_(folder_ / "pages") {}

std::string Pages::overview(const Findings& findings, const LinkTo& link_to) const {
    const Fields summary{{"summary", findings.summary()}, {"caution", findings.flagged_count > 0 ? caution : ""}};
    if (findings.is_too_short || findings.exercise.works.size() < 2) {
        return templates_.render("overview", summary);
    }
    return templates_.render("overview",
                             summary + list_fields(findings, link_to) +
                                 Fields{{"bars", bar_fields(findings)}, {"groups", group_fields(findings)}});
}

std::string Pages::pair(const Findings& findings, size_t place) const {
    const auto& pair = findings.pairs[place];
    const auto& evidence = findings.evidence.at(place);
    std::vector<Fields> sentences;
    sentences.reserve(evidence.sentences.size());
    for (const auto& sentence : evidence.sentences) {
        sentences.push_back({{"sentence", sentence}});
    }
    const auto& works = findings.exercise.works;
    return templates_.render("pair",
                             pair_fields(findings, pair) +
                                 Fields{{"sentences", std::move(sentences)},
                                        {"has_given", !evidence.first_given.empty() || !evidence.second_given.empty()},
                                        {"sides", std::vector{source_fields(works[pair.first], evidence.matches,
                                                                            &Match::first, evidence.first_given),
                                                              source_fields(works[pair.second], evidence.matches,
                                                                            &Match::second, evidence.second_given)}}});
}

std::string Pages::skipped(const Report& report) const {
    auto files = report.skipped;
    std::ranges::stable_sort(files, {}, &SkippedFile::routine);
    std::vector<Fields> rows;
    for (size_t i = 0; i < std::min(files.size(), most_rows); ++i) {
        rows.push_back({{"path", files[i].path}, {"reason", files[i].reason}});
    }
    return templates_.render("skipped",
                             {{"count", files.size()},
                              {"is_open", !files.empty() && !files.front().routine},
                              {"more", files.size() > most_rows ? std::to_string(files.size() - most_rows) : ""},
                              {"files", std::move(rows)}});
}

std::string Pages::whole_page(const Report& report) const {
    std::vector<Fields> exercises;
    std::vector<Fields> pairs;
    size_t room = most_source_bytes;
    for (const auto& findings : report.findings) {
        const auto id_of = [&](size_t place) { return fmt::format("pair-{}-{}", exercises.size() + 1, place + 1); };
        // Each exercise may use its share of what is left.
        const size_t reserved = room - (room / (report.findings.size() - exercises.size()));
        std::map<size_t, std::string> links;
        size_t unflagged = 0;
        for (const size_t place : findings.is_too_short ? std::vector<size_t>() : pairs_worth_evidence(findings)) {
            if (!findings.pairs[place].is_flagged && ++unflagged > most_unflagged_rows) {
                break;
            }
            const auto html = pair(findings, place);
            if (html.size() > room - reserved) {
                break;
            }
            room -= html.size();
            links[place] = "#" + id_of(place);
            pairs.push_back({{"id", id_of(place)},
                             {"number", exercises.size() + 1},
                             {"heading", findings.heading()},
                             {"html", html}});
        }
        const auto html =
            overview(findings, [&](size_t place) { return links.contains(place) ? links.at(place) : ""; });
        exercises.push_back({{"number", exercises.size() + 1}, {"heading", findings.heading()}, {"html", html}});
    }
    std::vector<Fields> warnings;
    warnings.reserve(report.warnings.size());
    for (const auto& warning : report.warnings) {
        warnings.push_back({{"warning", warning}});
    }
    Fields fields{{"title", full_path(report.source).filename().string()},
                  {"style", read_file(folder_ / "frame.css") + read_file(folder_ / "similarity.css")},
                  {"script", read_file(folder_ / "similarity.js")},
                  {"skipped", skipped(report)}};
    fields.emplace_back("warnings", std::move(warnings));
    fields.emplace_back("exercises", std::move(exercises));
    fields.emplace_back("pairs", std::move(pairs));
    return templates_.render("page", fields);
}

} // namespace judge::similarity
