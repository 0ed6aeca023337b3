#include "judge/authoring/suite_import.hpp"

#include "judge/authoring/new_problem.hpp"
#include "judge/authoring/suite_folder.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/harness/harness.hpp"
#include "judge/problem/course.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace judge {
namespace {

// What the folder does not say, and only a run can tell.
struct SuiteSettings {
    std::vector<std::string> flags;
    bool runs_disabled_tests = false;
    int seconds = 0;
};

// The macros that switch tests on, as in `#ifdef RUN_ALL_TESTS`, as flags.
std::vector<std::string> flags_for_more_tests(const SuiteFolder& found) {
    std::vector<std::string> flags;
    for (const auto& file : found.suite) {
        const auto text = found.framework->is_code(file.name) ? decode_text(file.content) : "";
        std::vector<std::string> open;
        for (const auto line : split_lines(found.framework->variant.headers.empty() ? "" : std::string_view(text))) {
            const auto words =
                source::split_words(replace_all(replace_all(replace_all(line, "(", " "), ")", " "), "#", "# "));
            const auto directive = words.size() > 1 && words[0] == "#" ? words[1] : "";
            if (directive.starts_with("if")) {
                const bool asks_for_macro = words.size() == (directive == "ifdef" ? 3 : 4) &&
                                            (directive == "ifdef" || words[2] == "defined") &&
                                            !words.back().starts_with('_');
                open.push_back(asks_for_macro ? "-D" + words.back() : "");
            } else if (!open.empty() && directive == "endif") {
                open.pop_back();
            } else if (!open.empty() && directive.starts_with("el")) {
                open.back().clear();
            } else if (contains_any(line, found.framework->test_signs)) {
                std::ranges::copy_if(open, std::back_inserter(flags), [&](const std::string& flag) {
                    return !flag.empty() && std::ranges::count(flags, flag) == 0;
                });
            }
        }
    }
    return flags;
}

class SuiteImporter {
public:
    SuiteImporter(Runtime& runtime, std::string id, const fs::path& folder)
        : runtime_(runtime), id_(std::move(id)), folder_(folder),
          found_(read_suite_folder(folder, runtime.languages())) {}

    ImportedSuite import() && {
        auto problem = try_flags();
        const auto skipped = std::get<SuiteKind>(problem.kind).found->skipped.size();
        if (skipped >= count_tests(problem)) {
            try_disabled_tests(problem);
        }
        allow_time(problem);
        if (!found_.visible_tests.empty()) {
            imported_.remarks.push_back(fmt::format("Students see the tests in {}; set 'visible: false' to hide them.",
                                                    join(found_.visible_tests, ", ")));
        }
        imported_.files = write(runtime_.options().course);
        add_schema(runtime_.options().course, imported_.files);
        return std::move(imported_);
    }

private:
    static size_t count_tests(const Problem& problem) {
        size_t count = 0;
        for (const auto& group : problem.groups) {
            count += group.tests.size();
        }
        return count;
    }

    [[nodiscard]] std::string title() const {
        const auto first = trim(split(found_.statement, '\n').front());
        const auto heading = first.starts_with("# ") ? std::string(trim(first.substr(2))) : "";
        const auto lower = to_lower(heading);
        return heading.empty() || lower == "introduction" || lower == "instructions" ? title_for(id_) : heading;
    }

    [[nodiscard]] std::string as_yaml() const {
        auto text = fmt::format("# yaml-language-server: $schema=../../problem.schema.json\ntitle: {}\nreference: {}\n",
                                yaml_text(title()), yaml_text(id_ + "/solution"));
        for (const auto& [key, files] : {std::pair{"provided", &found_.provided}, {"starter", &found_.starter}}) {
            text += files->empty() ? "" : fmt::format("{0}: [{0}/*]\n", key);
        }
        text += found_.libraries.empty() ? "" : "libraries: [lib/*.jar]\n";
        text += settings_.flags.empty() ? "" : "build:\n  flags: " + Json::strings(settings_.flags).compact() + "\n";
        text += settings_.runs_disabled_tests ? "disabled_tests: run\n" : "";
        text += settings_.seconds == 0 ? "" : fmt::format("limits:\n  time: {}s\n", settings_.seconds);
        text += "tests:\n";
        for (const bool is_visible : {true, false}) {
            if (const auto& files = is_visible ? found_.visible_tests : found_.hidden_tests; !files.empty()) {
                text += fmt::format("  - name: {}\n    suite: {}\n    framework: {}\n    visible: {}\n",
                                    is_visible ? "tests" : "hidden", Json::strings(files).compact(),
                                    found_.framework->id, is_visible);
            }
        }
        return text;
    }

    [[nodiscard]] std::vector<fs::path> write(const fs::path& course) const {
        const auto home = course / "problems" / id_;
        std::vector<fs::path> written;
        const auto put = [&](const fs::path& folder, const std::vector<SourceFile>& files) {
            for (const auto& [name, content] : files) {
                write_file(written.emplace_back((folder / name).lexically_normal()), content);
            }
        };
        put(course / "reference" / id_ / "solution", found_.solution);
        put(home, found_.suite);
        put(home / "starter", found_.starter);
        put(home / "provided", found_.provided);
        put(home / "lib", found_.libraries);
        if (!found_.statement.empty()) {
            put(home, {{"statement.md", found_.statement}});
        }
        put(home, {{"problem.yaml", as_yaml()}});
        return written;
    }

    // Throws ProblemFault.
    Problem try_draft() {
        const TempDir draft;
        std::ignore = write(draft.path());
        auto problem = load_problem(Course(draft.path()).find(id_));
        find_tests(runtime_, problem);
        return problem;
    }

    // As many tests as will run. An older suite may need an older standard.
    Problem try_flags() {
        const auto all = flags_for_more_tests(found_);
        std::vector<std::vector<std::string>> choices;
        for (size_t count = all.size() + 1; count-- > 0;) {
            auto flags = all;
            flags.resize(count);
            choices.push_back(flags);
            if (found_.framework->compile_tests) {
                flags.emplace_back("-std=gnu++17");
                choices.push_back(flags);
            }
        }
        std::optional<ProblemFault> first_fault;
        for (auto& flags : choices) {
            settings_.flags = std::move(flags);
            try {
                auto problem = try_draft();
                remark_on_flags(all);
                return problem;
            } catch (const ProblemFault& fault) {
                first_fault = first_fault.value_or(fault);
            }
            // With every test disabled there is none to find.
            if (Problem problem; found_.framework->variant.headers.empty() && try_disabled_tests(problem)) {
                return problem;
            }
        }
        throw InputError({folder_.string()},
                         fmt::format("{}\n{}", first_fault->what(), trim_end(details_text(first_fault->details()))));
    }

    void remark_on_flags(const std::vector<std::string>& all) {
        for (const auto& flag : all) {
            imported_.remarks.push_back(
                std::ranges::count(settings_.flags, flag) > 0
                    ? fmt::format("The suite is built with {}, which switches more of its tests on.", flag)
                    : fmt::format("The tests that {} switches on are left out, as the solution does not pass them.",
                                  flag));
        }
    }

    // Where most tests are disabled, students were meant to switch them on one by one.
    bool try_disabled_tests(Problem& problem) {
        if (std::exchange(settings_.runs_disabled_tests, true)) {
            return true;
        }
        try {
            problem = try_draft();
            imported_.remarks.emplace_back("Most of the tests are marked as disabled, so they are run all the same.");
        } catch (const ProblemFault& fault) {
            settings_.runs_disabled_tests = false;
            imported_.remarks.push_back(
                fmt::format("The disabled tests are left out, since with them {}.", fault.what()));
        }
        return settings_.runs_disabled_tests;
    }

    void allow_time(const Problem& problem) {
        constexpr double margin = 5;
        double slowest_ms = 0;
        for (const auto& group : problem.groups) {
            for (const auto& test : group.tests) {
                slowest_ms = std::max(slowest_ms, test.as<SuiteCase>().cpu_ms);
            }
        }
        if (margin * slowest_ms > static_cast<double>(problem.limits.time.count())) {
            settings_.seconds = static_cast<int>(std::ceil(margin * slowest_ms / 1000));
            imported_.remarks.push_back(fmt::format("Each test gets {} s, as the slowest takes the solution {:.0f} ms.",
                                                    settings_.seconds, slowest_ms));
        }
    }

    Runtime& runtime_;
    std::string id_;
    fs::path folder_;
    SuiteFolder found_;
    SuiteSettings settings_;
    ImportedSuite imported_;
};

} // namespace

ImportedSuite import_suite(Runtime& runtime, const std::string& id, const fs::path& folder) {
    require_free_id(runtime.options().course, id);
    return SuiteImporter(runtime, id, folder).import();
}

} // namespace judge
