#include "judge/problem/icpc/statement.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/icpc/latex.hpp"
#include "judge/problem/icpc/package_files.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::icpc {
namespace {

std::string read_text(const fs::path& file, const Package& package) {
    check_is_present(file, package);
    return decode_text(read_file(file, yaml::most_bytes));
}

void add_statement(const fs::path& file, const Package& package, Problem& problem) {
    const auto stem = file.stem();
    const auto locale = stem.has_extension() ? to_lower(stem.extension().string().substr(1)) : "en";
    if (stem.stem() != "problem") {
        return;
    }
    if (file.extension() == ".md") {
        problem.statement[locale] = with_constants(package, read_text(file, package));
    } else if (file.extension() == ".tex") {
        auto latex = read_text(file, package);
        for (const auto& [name, value] : package.constants) {
            latex = replace_all(latex, "\\constant{" + name + "}", value);
        }
        const auto [title, markdown] = convert_latex(latex);
        problem.statement[locale] = markdown;
        if (!title.empty()) {
            problem.title.emplace(locale, title);
        }
    } else if (file.extension() == ".pdf") {
        const auto name = file.lexically_relative(package.folder).string();
        problem.statement.emplace(locale, "The statement is the package's file `" + name + "`.\n");
    }
}

std::string as_section(const std::string& heading, const fs::path& file, const Package& package) {
    const auto text = read_text(file, package);
    std::string fence = "```";
    while (contains(text, fence)) {
        fence += fence;
    }
    return fmt::format("\n## {}\n\n{}\n{}\n{}\n", heading, fence, trim_end(text), fence);
}

// The samples as Markdown, or nothing where their .in and .ans files are what students should see.
std::optional<std::string> samples_to_show(const Package& package, bool interactive) {
    std::string text;
    bool replaced = interactive;
    size_t number = 0;
    for (const auto& file : package_entries(package.folder / "data/sample")) {
        const auto first_of = [&](std::initializer_list<const char*> extensions) {
            const auto* const found = std::ranges::find_if(extensions, [&](const char* extension) {
                return fs::exists(fs::path(file).replace_extension(extension));
            });
            return found == extensions.end() ? fs::path() : fs::path(file).replace_extension(*found);
        };
        if (file.extension() == ".interaction") {
            text += as_section(fmt::format("Sample interaction {}", ++number), file, package);
            replaced = true;
        } else if (file.extension() == ".in" && package.version != Version::legacy &&
                   first_of({".interaction"}).empty()) {
            const auto input = first_of({".in.statement", ".in"});
            const auto output = first_of({".ans.statement", ".out", ".ans"});
            replaced |= input != file || output.extension() != ".ans";
            if (!output.empty() && (!interactive || input != file)) {
                text += as_section(fmt::format("Sample input {}", ++number), input, package);
                text += as_section(fmt::format("Sample output {}", number), output, package);
            }
        }
    }
    return replaced ? std::optional(text) : std::nullopt;
}

} // namespace

void read_statements(const Package& package, Problem& problem) {
    for (const auto* folder : {"problem_statement", "statement"}) {
        check_is_present(package.folder / folder, package);
        for (const auto& file : package_entries(package.folder / folder)) {
            add_statement(file, package, problem);
        }
    }
    if (problem.title.empty()) {
        problem.title[""] = problem.id;
    }
    const auto samples = samples_to_show(package, std::holds_alternative<InteractiveKind>(problem.kind));
    if (samples && problem.statement.empty()) {
        problem.statement[""] = "";
    }
    for (auto& [locale, statement] : problem.statement) {
        statement = replace_all(replace_all(statement, "{{nextsample}}", ""), "{{remainingsamples}}", "");
        statement += samples.value_or("");
    }
    if (!samples && problem.groups.front().visible) {
        problem.groups.front().name = examples_group;
    }
}

} // namespace judge::icpc
