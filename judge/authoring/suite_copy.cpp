#include "judge/authoring/suite_copy.hpp"

#include "judge/language/suite_layout.hpp"

#include <algorithm>

namespace judge {

void keep_visible_suite(Problem& problem, const Languages& languages, std::vector<Diagnostic>& warnings) {
    const auto layout = suite_layout(problem, languages);
    if (!layout) {
        return;
    }
    auto& kind = std::get<SuiteKind>(problem.kind);
    const auto& found = kind.found.value();
    bool has_visible = false;
    bool has_to_withhold = false;
    for (auto& group : problem.groups) {
        auto shown = group;
        std::erase_if(shown.tests, [&](const Test& test) { return !group.shows(test); });
        has_to_withhold = has_to_withhold || (!shown.tests.empty() && !found.visible_files);
        if (shown.tests.empty() || !found.visible_files) {
            group.visible = group.visible && group.tests.empty();
            continue;
        }
        shown.visible = has_visible = true;
        shown.points *= shown.total_weight() / group.total_weight();
        problem.left_out.tests += group.tests.size() - shown.tests.size();
        problem.left_out.points += group.points - shown.points;
        group = std::move(shown);
    }
    if (has_to_withhold) {
        warnings.push_back({kind.where, "the visible tests cannot run without the hidden ones, so the copy has "
                                        "neither; put the hidden tests in a file of their own"});
    }
    problem.languages = {layout->framework->variant.id};
    kind.framework = layout->framework->id;
    kind.solution_files = layout->solution_files;
    kind.files = has_visible ? found.exported_files : std::vector<SourceFile>();
    kind.libraries.resize(has_visible ? kind.libraries.size() : 0);
}

} // namespace judge
