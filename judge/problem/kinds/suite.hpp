#pragma once

#include "judge/base/diagnostic.hpp"
#include "judge/base/submission.hpp"
#include "judge/problem/kinds/kind_base.hpp"

#include <optional>

namespace judge {

struct Problem;

// One of a framework's tests.
struct SuiteCase {
    // What the framework selects it by, and what people call it.
    std::string id;
    std::string name;
    // The file under `suite` that it belongs to.
    std::string file;
    // The module or class that has to load before it can start.
    std::string part;
    // What it took the reference.
    double cpu_ms = 0;
};

// The instructor's own unit tests judge a submission. Only a run of the reference tells which tests there are, so the
// groups are empty when the problem has been loaded, unless it is a students' copy.
struct SuiteKind : KindBase {
    // What a group says of its tests.
    struct Selection {
        std::vector<std::string> files;
        std::vector<std::string> patterns;
        Location where;
    };

    // What the reference's run has shown, besides the tests.
    struct Found {
        // What the visible tests need, with empty lines where hidden ones stood. Absent if they cannot do without
        // those.
        std::optional<std::vector<SourceFile>> visible_files;
        // The same without the empty lines.
        std::vector<SourceFile> exported_files;
        // The names of the tests that do not count.
        std::vector<std::string> skipped;
        std::vector<std::string> unselected;
        std::vector<Diagnostic> idle_patterns;
    };

    // One for each group. A group of rules alone has no files.
    std::vector<Selection> selections;
    // Those under `suite`, and those around them that they may need.
    std::vector<SourceFile> files;
    std::vector<SourceFile> libraries;
    // "" where the files are to tell.
    std::string framework;
    Location where;
    Location libraries_at;
    bool runs_disabled_tests = false;
    bool has_points = false;
    // In a students' copy, which has no reference to take them from: the names of a solution's files.
    std::vector<std::string> solution_files;
    std::optional<Found> found;

    [[nodiscard]] bool is_listed(std::string_view file) const;
    [[nodiscard]] static std::string_view name() { return "suite"; }
    static const KindFormat& format();
};

// Whether the problem's groups have yet to be filled from a run of the reference.
bool awaits_tests(const Problem& problem);

// For groups that have just been filled: names their tests, and brings the tree and the maximum up to date.
void settle_found_tests(Problem& problem);

} // namespace judge
