#include "judge/cli/similarity_options.hpp"

#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"
#include "judge/similarity/report_json.hpp"
#include "judge/similarity/report_text.hpp"

namespace judge::cli {

Option base_option() {
    return {"--base", "PATH", "Code that everybody was given, which never counts as similar; may be repeated"};
}

Option past_option() {
    return {"--past", "PATH", "An earlier year's work, to compare the class with too; may be repeated"};
}

service::ComparisonRequest comparison_request(const Arguments& arguments) {
    const auto base = arguments.list("--base");
    const auto past = arguments.list("--past");
    return {{base.begin(), base.end()},
            {past.begin(), past.end()},
            {.least_similarity = arguments.number("--min-similarity", 0, 1), .jobs = jobs(arguments)}};
}

GradingComparison::GradingComparison(const Arguments& arguments, const Languages& languages,
                                     const service::ClassProblems& problems, const service::ClassRun& run)
    : arguments_(arguments) {
    if (arguments.has("--similarity")) {
        comparison_.emplace(languages, &problems, run.work(), arguments.text("--language"),
                            comparison_request(arguments));
    } else if (arguments.has("--base") || arguments.has("--past")) {
        throw InputError("--base and --past are for --similarity, which is not given");
    }
}

void GradingComparison::add_to(ClassReport& report) {
    if (!comparison_) {
        return;
    }
    comparison_->add_wrong_answers(report);
    const auto found = std::make_shared<const similarity::Report>(std::move(*comparison_).compare());
    report.warnings.insert(report.warnings.end(), found->warnings.begin(), found->warnings.end());
    const auto summary = count_of(found->flagged_count(), "pair") + " flagged as unusually similar";
    report.similarity = {summary, similarity::report_text(*found, output_style()),
                         [found](std::ostream& out) { similarity::write_json(out, *found); }};
    if (arguments_.has("--out")) {
        service::write_similarity_files(arguments_.text("--out"), *found);
    }
    warn("compared the submissions: " + summary);
}

} // namespace judge::cli
