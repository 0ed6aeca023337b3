#include "judge/problem/icpc/load.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/icpc/limits.hpp"
#include "judge/problem/icpc/package_files.hpp"
#include "judge/problem/icpc/solutions.hpp"
#include "judge/problem/icpc/statement.hpp"
#include "judge/problem/icpc/test_data.hpp"
#include "judge/problem/problem_files.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge::icpc {
namespace {

Version read_version(const yaml::Node& root) {
    const auto* node = find_setting(root, {"problem_format_version"});
    const auto name = node != nullptr ? node->text() : "legacy";
    if (name == "legacy" || name == "legacy-icpc") {
        return Version::legacy;
    }
    if (name == "2023-07" || name == "2023-07-draft") {
        return Version::draft_2023_07;
    }
    if (name != "2025-09" && name != "2025-09-draft") {
        node->fail(fmt::format("this judge reads the versions legacy, 2023-07 and 2025-09, not {}", in_quotes(name)));
    }
    return Version::v2025_09;
}

struct DeclaredType {
    bool scoring = false;
    bool interactive = false;
    bool custom = false;
    bool score = false;
};

// Reads both `type` and the legacy `validation`, whose words contest tools mix.
DeclaredType read_declared_type(const yaml::Node& root) {
    DeclaredType type;
    for (const auto* key : {"type", "validation"}) {
        const auto* node = find_setting(root, {key});
        for (const auto& word : node != nullptr ? read_words(*node) : std::vector<std::string>()) {
            if (word == "multi-pass" || word == "multipass" || word == "submit-answer") {
                node->fail(fmt::format("this judge does not run {} problems", word));
            }
            if (!contains(" pass-fail scoring interactive default custom score ", " " + word + " ")) {
                node->fail(fmt::format("unknown {} {}", key, in_quotes(word)));
            }
            type.scoring |= word == "scoring";
            type.interactive |= word == "interactive";
            type.custom |= word == "custom" || word == "interactive";
            type.score |= word == "score";
        }
    }
    return type;
}

// Names, from text, a map with a name, or a list of either; without mail addresses.
std::string read_names(const yaml::Node& node) {
    std::vector<std::string> names;
    for (const auto& item : node.one_or_more()) {
        const auto* name = item.is_map() ? find_setting(item, {"name", "authors"}) : &item;
        if (name != nullptr) {
            names.push_back(name != &item ? read_names(*name) : item.text().substr(0, item.text().find(" <")));
        }
    }
    return join(names, ", ");
}

void read_description(const yaml::Node& root, Problem& problem) {
    if (const auto* name = find_setting(root, {"name"}); name != nullptr && name->is_map()) {
        for (const auto& entry : name->entries()) {
            problem.title[to_lower(entry.key)] = entry.value.text();
        }
    } else if (name != nullptr) {
        problem.title[""] = name->text();
    }
    if (const auto* value = find_setting(root, {"credits", "author"})) {
        problem.author = read_names(*value);
    }
    if (const auto* value = find_setting(root, {"source"})) {
        problem.source = read_names(*value);
    }
    if (const auto* value = find_setting(root, {"keywords"})) {
        problem.tags = read_words(*value);
    }
    if (const auto* value = find_setting(root, {"languages"});
        value != nullptr && read_words(*value) != std::vector<std::string>{"all"}) {
        std::ranges::transform(read_words(*value), std::back_inserter(problem.languages), language_id);
        problem.languages_at = value->where();
    }
}

void read_constants(const yaml::Node& root, Package& package) {
    const auto* constants = find_setting(root, {"constants"});
    for (const auto& [name, where, value] : constants != nullptr ? constants->entries() : std::vector<yaml::Entry>()) {
        package.constants[name] = package.constants[name + ".value"] =
            (value.is_map() ? value.at("value") : value).text();
        for (const auto& variant : value.is_map() ? value.entries() : std::vector<yaml::Entry>()) {
            package.constants[name + "." + variant.key] = variant.value.text();
        }
    }
}

// It outlives the loader, so it keeps the little of the package that it needs.
std::function<Submission()> reader_of(const fs::path& path, const Package& package) {
    return [path, place = Package{.folder = package.folder, .constants = package.constants}] {
        return read_package_program(path, place);
    };
}

AuthorProgram packaged_program(Role role, const fs::path& path, const Package& package) {
    return {role, path, {path.string()}, reader_of(path, package)};
}

std::vector<AuthorProgram> programs_in(const Package& package, Role role, std::initializer_list<const char*> folders) {
    std::vector<AuthorProgram> programs;
    for (const auto* folder : folders) {
        check_is_present(package.folder / folder, package);
        for (const auto& path : package_entries(package.folder / folder)) {
            const auto extension = path.extension();
            const bool is_aside = extension == ".h" || extension == ".hpp" || extension == ".md" ||
                                  extension == ".txt" || path.filename() == "README";
            // A program whose header lies beside it, instead of with it in a folder.
            if (extension == ".h" && package_entries(package.folder / folder).size() == 2) {
                return {packaged_program(role, package.folder / folder, package)};
            }
            if (!is_aside) {
                programs.push_back(packaged_program(role, path, package));
            }
        }
    }
    return programs;
}

void find_programs(const yaml::Node& root, const DeclaredType& type, Package& package, Problem& problem) {
    package.input_validators =
        programs_in(package, Role::input_validator, {"input_validators", "input_format_validators"});
    if (const auto graders = programs_in(package, Role::grader, {"graders"}); !graders.empty()) {
        package.grader = graders.front();
        problem.add_program(graders.front());
    }
    const auto role = type.interactive ? Role::interactor : Role::checker;
    auto validators = programs_in(package, role, {"output_validators"});
    const auto single = package.folder / "output_validator";
    if (const auto inside = package_entries(single); !inside.empty()) {
        validators = {
            packaged_program(role, inside.size() == 1 && fs::is_directory(inside[0]) ? inside[0] : single, package)};
    }
    if (type.custom && validators.empty()) {
        find_setting(root, {"validation", "type"})
            ->fail(fmt::format("this problem needs its own output validator, but {}/ is missing or empty",
                               package.version == Version::legacy ? "output_validators" : "output_validator"));
    }
    if (!validators.empty() && !type.custom && package.version == Version::legacy) {
        package.warnings.push_back({validators[0].named_at, "this is not used without 'validation: custom'"});
    } else if (!validators.empty()) {
        package.output_validators = validators;
    }
    if (const auto folder = package.folder / "static_validator"; !package_entries(folder).empty()) {
        throw InputError({folder.string()}, "this judge does not run static validators");
    }
    check_is_present(package.folder / "include", package);
    for (const auto& folder : package_entries(package.folder / "include")) {
        problem.provided.emplace(language_id(folder.filename().string()), read_package_program(folder, package).files);
    }
}

ProblemKind kind_of_package(const DeclaredType& type, const Package& package) {
    const auto& validators = package.output_validators;
    if (type.interactive) {
        return InteractiveKind{.interactor = validators.front()};
    }
    return validators.empty() ? OutputKind{.judged_by = OutputKind::DefaultValidator()}
                              : OutputKind{.judged_by = validators};
}

void add_timed_solutions(const Package& package, Problem& problem) {
    for (const auto& solution : package.solutions) {
        const bool is_timed_on_all = std::ranges::count(solution.fast_on, "") > 0;
        auto tests = is_timed_on_all ? std::vector<std::string>() : tests_selected_by(solution.fast_on, problem);
        if (is_timed_on_all || !tests.empty()) {
            const auto read = [files = reader_of(solution.path, package), language = solution.language] {
                return Submission{files().files, language};
            };
            problem.time_limit_rule->solutions.push_back({solution.path, solution.entry_point, read, std::move(tests)});
        }
    }
}

// Whatever else lies in the folder, such as a report that is being written, is no part of the problem.
constexpr std::array package_parts{"problem.yaml",
                                   ".timelimit",
                                   "domjudge-problem.ini",
                                   "data",
                                   "include",
                                   "graders",
                                   "output_validator",
                                   "output_validators",
                                   "input_validators",
                                   "input_format_validators",
                                   "static_validator",
                                   "statement",
                                   "problem_statement",
                                   "submissions"};

void warn_of_ignored_files(Package& package) {
    for (const std::string_view name : package_parts) {
        // A statement finds its pictures under any name.
        if (!name.ends_with("statement")) {
            std::ranges::copy(misnamed_files(package.folder / name), std::back_inserter(package.warnings));
        }
    }
}

std::vector<std::string> read_validator_flags(const yaml::Node& root, const Package& package) {
    const auto* node = find_setting(root, {"validator_flags"});
    auto words = node != nullptr ? read_words(*node) : std::vector<std::string>();
    try {
        if (package.output_validators.empty()) {
            parse_validator_flags(words);
        }
    } catch (const std::invalid_argument& error) {
        node->fail(error.what());
    }
    return words;
}

void read_scoring(const yaml::Node& root, const DeclaredType& type, Package& package) {
    const bool legacy = package.version == Version::legacy;
    if (type.scoring) {
        package.scoring = legacy ? Package::Scoring::graded : Package::Scoring::aggregated;
    }
    package.validator_scores = type.score;
    const auto* grading = find_setting(root, {"grading", "scoring"});
    if (const auto* objective = grading != nullptr ? find_setting(*grading, {"objective"}) : nullptr) {
        package.minimize = objective->choice({"max", "min"}) == 1;
    }
}

} // namespace

Problem load_package(const fs::path& folder, const std::string& id, std::shared_ptr<ProblemFiles> files) {
    for (const auto* name : package_parts) {
        files->add(folder / name, folder);
    }
    auto package = std::make_shared<Package>(Package{.folder = folder});
    Problem problem{.id = id, .file = folder / "problem.yaml", .files = std::move(files), .is_from_contest = true};
    problem.known_solutions = folder / "submissions";

    const auto root = read_settings_file(problem.file, *package);
    package->version = read_version(root);
    const auto type = read_declared_type(root);
    warn_of_other_keys(root,
                       {"problem_format_version",
                        "type",
                        "name",
                        "uuid",
                        "version",
                        "author",
                        "credits",
                        "source",
                        "source_url",
                        "license",
                        "rights_owner",
                        "embargo_until",
                        "limits",
                        "validation",
                        "validator_flags",
                        "grading",
                        "scoring",
                        "keywords",
                        "languages",
                        "allow_file_writing",
                        "constants"},
                       *package);
    Faults faults;
    faults.attempt([&] { read_description(root, problem); });
    faults.attempt([&] { read_constants(root, *package); });
    faults.attempt([&] { read_scoring(root, type, *package); });
    faults.attempt([&] { read_limits(root, *package, problem); });
    faults.attempt([&] { package->solutions = read_solutions(*package); });
    faults.attempt([&] {
        check_is_present(folder / "data", *package);
        find_programs(root, type, *package, problem);
        problem.kind = kind_of_package(type, *package);
        for (const auto& validator : package->output_validators) {
            problem.add_program(validator);
        }
        read_test_data(*package, problem, read_validator_flags(root, *package));
        read_statements(*package, problem);
        make_room_for_answers(root, problem);
    });
    faults.throw_if_any();
    warn_of_ignored_files(*package);
    if (problem.time_limit_rule) {
        add_timed_solutions(*package, problem);
    }
    problem.package = std::move(package);
    return problem;
}

} // namespace judge::icpc
