#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"
#include "judge/grading/grader.hpp"
#include "judge/grading/trial/trial_runs.hpp"
#include "judge/problem/one_version.hpp"
#include "judge/report/places.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace judge::cli {
namespace {

constexpr size_t most_input_to_try = 64 * mebibyte;

std::string standard_input() {
    std::string text;
    std::array<char, 64 * kibibyte> block{};
    for (ssize_t count = 0; (count = read(STDIN_FILENO, block.data(), block.size())) != 0;) {
        if (count < 0 || text.size() + static_cast<size_t>(count) > most_input_to_try) {
            throw InputError(count < 0 ? "standard input cannot be read"
                                       : "standard input is over the limit of " + format_size(most_input_to_try));
        }
        text.append(block.data(), static_cast<size_t>(count));
    }
    return text;
}

// Those that --file names, and those here that an argument names.
std::vector<SourceFile> files_to_give(const Arguments& arguments) {
    std::vector<SourceFile> files;
    for (const auto& path : arguments.list("--file")) {
        files.push_back(
            {is_usable_name(path) ? path : fs::path(path).filename().string(), read_file(path, most_input_to_try)});
    }
    for (const auto& word : arguments.list("ARGS")) {
        if (std::error_code unreadable; is_usable_name(word) && fs::is_regular_file(word, unreadable) &&
                                        std::ranges::count(files, word, &SourceFile::name) == 0) {
            files.push_back({word, read_file(word, most_input_to_try)});
        }
    }
    return files;
}

bool examples_have_no_input(const Problem& problem) {
    return !problem.examples().empty() && std::ranges::all_of(problem.examples(), [](const Test& test) {
        const auto& given = test.as<InputCase>();
        return given.input.text.empty() && given.input.file.empty() && !given.generation;
    });
}

Trial given_trial(const Arguments& arguments, const Problem& problem) {
    Trial trial{.arguments = arguments.list("ARGS"),
                .files = files_to_give(arguments),
                .most_shown_bytes = problem.limits.output};
    if (arguments.has("--examples") && arguments.has("--call")) {
        throw InputError("give either --examples or --call");
    }
    if (arguments.has("--examples") || arguments.has("--call")) {
        trial.kind = arguments.has("--call") ? Trial::Kind::call : Trial::Kind::examples;
        trial.text = join(arguments.list("--call"), "\n");
        return trial;
    }
    const auto usual = usual_trial(problem);
    if (!is_terminal(STDIN_FILENO)) {
        trial.text = standard_input();
    } else if (usual == Trial::Kind::input && !examples_have_no_input(problem)) {
        warn("type the program's input, and end it with Ctrl-D; --examples runs the problem's examples");
        trial.text = standard_input();
    }
    if (usual != Trial::Kind::input && trial.arguments.empty() && trial.files.empty()) {
        trial.kind = trial.text.empty()           ? Trial::Kind::examples
                     : usual == Trial::Kind::call ? usual
                                                  : Trial::Kind::input;
        if (trial.text.empty() && usual == Trial::Kind::call) {
            warn("running the examples; --call TEXT tries a call of your own");
        }
    }
    return trial;
}

std::string in_whole_lines(std::string_view text) {
    return printable(text) + (text.empty() || text.ends_with('\n') ? "" : "\n");
}

std::string examples_text(const Result& result, const Style& style) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(result.tests.size());
    for (const auto& test : result.tests) {
        rows.push_back({test.name, style.as(test.verdict, code(test.verdict)), test.message});
    }
    return format_table(rows, "lll") + (result.details.empty() ? "" : "\n" + indented(details_text(result.details)));
}

// One call shows only what it prints and returns, so that a script can use it.
std::string calls_text(const TrialOutput& output, const Style& style) {
    if (output.steps.size() <= 1) {
        return in_whole_lines(output.printed) + (output.steps.empty() ? "" : in_whole_lines(output.steps[0].value));
    }
    std::string text;
    for (const auto& [source, printed, value, exception] : output.steps) {
        text += style.dim(">>> " + printable(source)) + "\n" + in_whole_lines(printed) + in_whole_lines(value) +
                in_whole_lines(exception);
    }
    return text;
}

// What the program printed goes to standard output, and what the judge has to say to standard error.
void print_trial(const Trial& trial, const TrialResult& tried) {
    const auto& [result, output] = tried;
    const auto style = output_style();
    if (result.verdict != Verdict::compile_error) {
        print(trial.kind == Trial::Kind::examples ? examples_text(result, style)
              : trial.kind == Trial::Kind::call   ? calls_text(output, style)
              : is_terminal(STDOUT_FILENO)        ? in_whole_lines(output.printed)
                                                  : printable(output.printed));
    }
    for (const auto& [name, content] : output.written) {
        print(style.bold("Wrote " + printable_line(name) + ":") + "\n" + indented(in_whole_lines(content)));
    }
    std::fputs(in_whole_lines(output.errors).c_str(), stderr);
    for (const auto& note : result.notes) {
        // The examples' details hold the warnings already.
        if (note.origin == rule_origin || (is_warning(note, result) && trial.kind != Trial::Kind::examples)) {
            warn(fmt::format("{}:{}: {}", note.file, note.line, note.message));
        }
    }
    const auto figures = output.memory_kib == 0 ? ""
                                                : fmt::format(" ({:.0f} ms, {:.1f} MB)", output.cpu_ms,
                                                              static_cast<double>(output.memory_kib) / 1024);
    const auto verdict = is_failure(result.verdict) ? fmt::format("{}: ", full_name(result.verdict)) : "";
    warn(verdict + result.message + figures);
}

ExitStatus try_program(const Arguments& arguments) {
    const auto entry = course_or_starter(arguments).find(arguments.text("PROBLEM"));
    Runtime runtime(runtime_options(arguments, Course(entry.course)));
    std::optional<Trial> trial;
    TrialResult tried;
    use_problem(entry, [&](Problem problem) {
        const auto submission = given_submission(arguments, runtime.languages());
        // Standard input can be read only once, and an edit of the problem starts this again.
        trial = trial ? trial : given_trial(arguments, problem);
        check_trial(problem, runtime.languages(), *trial);
        announce_timing(runtime, problem);
        tried = Grader(runtime, std::move(problem), Grader::Purpose::trials).try_out(submission, *trial);
    });
    if (tried.result.verdict == Verdict::skipped) {
        throw InputError(tried.result.message);
    }
    if (arguments.text("--format") == "json") {
        print(to_json(tried, trial->kind).indented());
    } else {
        print_trial(*trial, tried);
    }
    return exit_status(tried.result.verdict);
}

} // namespace

Command try_command() {
    auto options = with_grading_options({{"--call", "TEXT", "A call or a session to run, instead of an input"},
                                         {"--examples", "", "Run the examples, or a suite's visible tests"},
                                         {"--file", "PATH", "A file for the program to find in its folder"},
                                         course_option(),
                                         format_option({"text", "json"}),
                                         language_option()});
    std::erase_if(options,
                  [](const Option& option) { return option.name == "--jobs" || option.name == "--no-explain"; });
    return {"try",
            "Run a submission on your own input, without a grade",
            {{"PROBLEM", "An id, or the path of a problem"},
             {"FILE", "The submission's files, or its folder", Operand::Count::one_or_more},
             {"ARGS", "After --, the program's arguments", Operand::Count::after_dashes}},
            std::move(options),
            try_program};
}

} // namespace judge::cli
