#include "judge/similarity/report_text.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <fmt/format.h>

namespace judge::similarity {
namespace {

constexpr size_t most_pairs_printed = 50;
constexpr size_t most_pairs_explained = 10;

std::string pairs_text(const Findings& findings, const Style& style, bool lists_all) {
    const auto& works = findings.exercise.works;
    std::string text;
    size_t printed = 0;
    for (size_t place = 0; place < findings.pairs.size(); ++place) {
        const auto& pair = findings.pairs[place];
        if (!lists_all && (!pair.is_flagged || printed == most_pairs_printed)) {
            continue;
        }
        const auto line =
            fmt::format("{:>4}  {}  and  {}", percentage(pair), printable_line(works[pair.first].authors()),
                        printable_line(works[pair.second].authors()));
        text += "  " + (pair.is_flagged ? style.bold(line) + (lists_all ? "  flagged" : "") : line) + "\n";
        const auto evidence = findings.evidence.find(place);
        if (++printed <= most_pairs_explained && pair.is_flagged && evidence != findings.evidence.end()) {
            for (const auto& sentence : evidence->second.sentences) {
                text += "        " + style.dim(sentence) + "\n";
            }
        }
    }
    if (!lists_all && printed < findings.flagged_count) {
        text += fmt::format("  and {} more, which the JSON lists\n", findings.flagged_count - printed);
    }
    return text;
}

std::string groups_text(const Findings& findings) {
    std::string text;
    for (const auto& group : findings.groups) {
        std::vector<std::string> names;
        names.reserve(group.size());
        for (const auto work : group) {
            names.push_back(printable_line(findings.exercise.works[work].authors()));
        }
        text += group.size() > 2 ? fmt::format("  A group of {}: {}\n", group.size(), join(names, "; ")) : "";
    }
    return text;
}

} // namespace

std::string report_text(const Report& report, const Style& style, bool lists_all) {
    std::vector<std::string> parts;
    for (const auto& findings : report.findings) {
        const auto heading = findings.heading();
        parts.push_back(style.bold(heading.empty() ? "Similarity" : "Similarity in " + heading) + "\n" +
                        findings.summary() + "\n" + groups_text(findings) + pairs_text(findings, style, lists_all));
    }
    if (report.flagged_count() > 0) {
        parts.push_back(std::string(caution) + "\n");
    }
    return join(parts, "\n");
}

std::string skipped_text(const Report& report, const Style& style) {
    std::string lines;
    size_t routine = 0;
    for (const auto& file : report.skipped) {
        routine += file.routine ? 1 : 0;
        lines += file.routine ? "" : fmt::format("  {}: {}\n", printable_line(file.path), printable_line(file.reason));
    }
    if (routine > 0) {
        lines += "  " + count_of(routine, "file") + " of clutter, data or earlier attempts, which the JSON lists\n";
    }
    return lines.empty() ? "" : "\n" + style.bold("Not compared") + "\n" + lines;
}

} // namespace judge::similarity
