#include "judge/problem/icpc/solutions.hpp"

#include "judge/base/text.hpp"
#include "judge/problem/icpc/package_files.hpp"

#include <algorithm>

namespace judge::icpc {
namespace {

const std::vector<std::string> rule_keys{"permitted", "required", "score", "message", "use_for_time_limit"};
const std::vector<std::string> program_keys{"language", "entrypoint", "authors", "model_solution"};

bool has(const std::vector<std::string>& words, const std::string& word) {
    return std::ranges::find(words, word) != words.end();
}

std::optional<Expectation> folder_expectation(const std::string& label) {
    static const std::map<std::string, Expectation> defaults{
        {"accepted", {.permitted = {"AC"}}},
        {"rejected", {.required = {"WA", "TLE", "RTE"}}},
        {"wrong_answer", {.permitted = {"AC", "WA"}, .required = {"WA"}}},
        {"time_limit_exceeded", {.permitted = {"AC", "TLE"}, .required = {"TLE"}}},
        {"run_time_error", {.permitted = {"AC", "RTE"}, .required = {"RTE"}}},
        {"brute_force", {.permitted = {"AC", "TLE", "RTE"}, .required = {"TLE", "RTE"}}}};
    const auto found = defaults.find(label);
    return found == defaults.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> read_verdicts(const yaml::Node& node) {
    const std::vector<std::string> codes{"AC", "WA", "TLE", "RTE"};
    std::vector<std::string> verdicts;
    for (const auto& item : node.one_or_more()) {
        verdicts.push_back(codes[item.choice({"ac", "wa", "tle", "rte"})]);
    }
    return verdicts;
}

// Gives whether the rule says anything.
bool read_rule(const yaml::Node& node, Expectation& rule) {
    if (const auto* value = find_setting(node, {"permitted"})) {
        rule.permitted = read_verdicts(*value);
    }
    if (const auto* value = find_setting(node, {"required"})) {
        rule.required = read_verdicts(*value);
    }
    if (const auto* value = find_setting(node, {"score"})) {
        const auto bounds = value->one_or_more();
        if (bounds.empty() || bounds.size() > 2) {
            value->fail("expected a score, or a list of the lowest and the highest");
        }
        rule.score = {bounds.front().number(), bounds.back().number()};
    }
    if (const auto* value = find_setting(node, {"message"})) {
        rule.message = value->text();
    }
    return !rule.permitted.empty() || !rule.required.empty() || rule.score || !rule.message.empty();
}

// The value of use_for_time_limit.
enum class TimeUse { by_verdicts, none, lower, upper };

TimeUse read_time_use(const yaml::Node& settings) {
    const auto* value = find_setting(settings, {"use_for_time_limit"});
    if (value == nullptr) {
        return TimeUse::by_verdicts;
    }
    if (value->text() == "lower" || value->text() == "upper") {
        return value->text() == "lower" ? TimeUse::lower : TimeUse::upper;
    }
    return value->boolean() ? TimeUse::by_verdicts : TimeUse::none;
}

void add_time_bounds(const Expectation& rule, TimeUse use, Solution& solution) {
    if (use == TimeUse::none) {
        return;
    }
    if (use == TimeUse::lower || (!rule.permitted.empty() && !has(rule.permitted, "TLE"))) {
        solution.fast_on.push_back(rule.tests);
    }
    if (use == TimeUse::upper || rule.required == std::vector<std::string>{"TLE"}) {
        solution.slow_on.push_back(rule.tests);
    }
}

void add_rule(const yaml::Node& settings, std::string tests, Solution& solution) {
    Expectation rule{.tests = std::move(tests)};
    if (read_rule(settings, rule)) {
        solution.expectations.push_back(rule);
    }
    add_time_bounds(rule, read_time_use(settings), solution);
}

void apply_entry(const yaml::Entry& entry, Solution& solution) {
    const auto& settings = entry.value;
    if (const auto* value = find_setting(settings, {"language"})) {
        solution.language = language_id(value->text());
    }
    if (const auto* value = find_setting(settings, {"entrypoint"})) {
        solution.entry_point = value->text();
    }
    // A folder's bare name changes its default rule; any other pattern adds one.
    if (entry.key == solution.label && folder_expectation(solution.label)) {
        read_rule(settings, solution.expectations.front());
        add_time_bounds({}, read_time_use(settings), solution);
    } else {
        add_rule(settings, "", solution);
    }
    for (const auto& inner : settings.is_null() ? std::vector<yaml::Entry>() : settings.entries()) {
        if (!has(rule_keys, inner.key) && !has(program_keys, inner.key)) {
            add_rule(inner.value, inner.key, solution);
        }
    }
}

void apply_settings(const yaml::Node& settings, Solution& solution) {
    const auto default_rule = folder_expectation(solution.label);
    if (default_rule) {
        solution.expectations.push_back(*default_rule);
    }
    const auto name = solution.path.filename().string();
    bool has_opted_out = false;
    for (const auto& entry : settings.entries()) {
        if (matches_pattern(entry.key, solution.label + "/" + name) || matches_pattern(entry.key, name)) {
            apply_entry(entry, solution);
            has_opted_out = has_opted_out || read_time_use(entry.value) == TimeUse::none;
        }
    }
    if (default_rule && !has_opted_out) {
        add_time_bounds(solution.expectations.front(), TimeUse::by_verdicts, solution);
    }
}

bool uses_undefined(std::string_view source, const std::string& name) {
    bool called = false;
    for (const auto line : split_lines(source)) {
        const auto code = line.substr(0, line.find('#'));
        const size_t at = code.find(name);
        if (at == std::string_view::npos || (at > 0 && is_name_character(code[at - 1]))) {
            continue;
        }
        const auto after = trim(code.substr(at + name.size()));
        if (after.starts_with('=') || contains(code, "def " + name) || contains(code, "import ")) {
            return false;
        }
        called |= after.starts_with('(');
    }
    return called && !contains(source, "NameError");
}

bool has_print_statement(std::string_view source) {
    bool in_long_string = false;
    for (const auto line : split_lines(source)) {
        const auto code = trim(line.substr(0, line.find('#')));
        const size_t inline_print = code.find(": print ");
        const bool is_inline = inline_print != std::string_view::npos && code.find_first_of("\"'") > inline_print;
        const auto statement = is_inline ? code.substr(inline_print + 2) : code;
        if (!in_long_string && statement.starts_with("print") && statement.size() > 6) {
            const char next = trim(statement.substr(5)).front();
            if (next == '"' || next == '\'' || (statement[5] == ' ' && (is_name_character(next) || next == '>'))) {
                return true;
            }
        }
        for (size_t at = 0; at + 3 <= line.size(); ++at) {
            if (line.substr(at, 3) == R"(""")" || line.substr(at, 3) == "'''") {
                in_long_string = !in_long_string;
                at += 2;
            }
        }
    }
    return false;
}

bool asks_for_python(std::string_view source, const std::string& version) {
    const auto first_line = source.substr(0, source.find('\n'));
    return first_line.starts_with("#!") &&
           (contains(first_line, "python" + version) || contains(first_line, "pypy" + version));
}

// In older packages a .py file that names no version is often Python 2, so its text has to tell.
bool is_python_2(std::string_view source) {
    return asks_for_python(source, "2") ||
           (!asks_for_python(source, "3") &&
            (has_print_statement(source) || uses_undefined(source, "raw_input") || uses_undefined(source, "xrange")));
}

} // namespace

std::vector<Solution> read_solutions(Package& package) {
    const auto folder = package.folder / "submissions";
    const auto settings = read_settings_file(folder / "submissions.yaml", package);
    std::vector<Solution> solutions;
    for (const auto& label : package_entries(folder)) {
        for (const auto& path : package_entries(label)) {
            Solution solution{.path = path, .label = label.filename().string()};
            if (package.version != Version::legacy) {
                apply_settings(settings, solution);
            } else if (solution.label == "accepted") {
                solution.fast_on = {""};
            } else if (solution.label == "time_limit_exceeded") {
                solution.slow_on = {""};
            }
            solutions.push_back(std::move(solution));
        }
    }
    std::ranges::sort(solutions, {}, [](const Solution& one) { return std::pair(one.label != "accepted", one.path); });
    return solutions;
}

bool may_be_python_2(const Package& package, const Submission& program) {
    return package.version == Version::legacy && std::ranges::any_of(program.files, [](const SourceFile& file) {
               return file.name.ends_with(".py") && !asks_for_python(file.content, "3");
           });
}

std::vector<std::string> verdicts_named_in(const Submission& program) {
    static const std::map<std::string, std::string> codes{
        {"correct", "AC"},         {"accepted", "AC"},      {"wrong-answer", "WA"},         {"no-output", "WA"},
        {"timelimit", "TLE"},      {"output-limit", "OLE"}, {"time-limit-exceeded", "TLE"}, {"run-error", "RTE"},
        {"run-time-error", "RTE"}, {"compiler-error", "CE"}};
    constexpr std::string_view tag = "@EXPECTED_RESULTS@:";
    std::vector<std::string> verdicts;
    for (const auto& [name, content] : program.files) {
        const size_t at = content.find(tag);
        const auto line =
            at == std::string::npos ? "" : content.substr(at, content.find('\n', at) - at).substr(tag.size());
        const auto words = replace_all(replace_all(to_lower(line), "_", "-"), ",", " ");
        for (const auto word : split(words, ' ')) {
            if (const auto found = codes.find(std::string(trim(word))); found != codes.end()) {
                verdicts.push_back(found->second);
            }
        }
    }
    return verdicts;
}

std::string foreign_language(const Submission& program) {
    static const std::map<std::string, std::string> names{
        {".adb", "Ada"},      {".cs", "C#"},         {".ctd", "Checktestdata"}, {".d", "D"},
        {".dart", "Dart"},    {".fs", "F#"},         {".f90", "Fortran"},       {".go", "Go"},
        {".hs", "Haskell"},   {".jl", "Julia"},      {".kt", "Kotlin"},         {".lisp", "Lisp"},
        {".lua", "Lua"},      {".m", "Objective-C"}, {".ml", "OCaml"},          {".nim", "Nim"},
        {".pas", "Pascal"},   {".php", "PHP"},       {".pl", "Prolog"},         {".pm", "Perl"},
        {".py2", "Python 2"}, {".rb", "Ruby"},       {".rs", "Rust"},           {".scala", "Scala"},
        {".sh", "Bash"},      {".swift", "Swift"},   {".ts", "TypeScript"},     {".vb", "Visual Basic"},
        {".viva", "VIVA"},    {".zig", "Zig"}};
    for (const auto& file : program.files) {
        const auto extension = fs::path(file.name).extension().string();
        if (extension == ".py" && is_python_2(file.content)) {
            return "Python 2";
        }
        if (const auto found = names.find(extension); found != names.end()) {
            return found->second;
        }
    }
    return "";
}

} // namespace judge::icpc
