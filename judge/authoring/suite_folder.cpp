#include "judge/authoring/suite_folder.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/code_file.hpp"
#include "judge/language/suite_layout.hpp"
#include "judge/problem/kinds/suite_files.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_folder_files = 5000;
constexpr size_t most_folder_bytes = 256 * mebibyte;
constexpr auto solution_words = "solution solutions reference example exemplar answer answers sol soln";
constexpr auto starter_words = "starter template skeleton stub stubs handout";

bool is_one_of(std::string_view word, std::string_view words) {
    return std::ranges::count(split(words, ' '), word) > 0;
}

bool has_word_of(std::string_view name, std::string_view words) {
    const auto own = plain_words(replace_all(name, "-", " "));
    return std::ranges::any_of(own, [&](const std::string& word) { return is_one_of(word, words); });
}

// The path below the last folder that is named so. A Java package such as com.example is no such folder.
std::optional<std::string> below_folder(std::string_view path, std::string_view words) {
    std::optional<std::string> rest;
    for (const auto part : split(folder_of(path), '/')) {
        if (part == "java" || part == "com" || part == "org") {
            break;
        }
        if (!part.empty() && has_word_of(part, words)) {
            rest = path.substr(static_cast<size_t>(part.data() - path.data()) + part.size() + 1);
        }
    }
    return rest;
}

bool is_in_dot_folder(std::string_view path) {
    return path.starts_with('.') || contains(path, "/.");
}

std::string without_source_root(const std::string& name) {
    const size_t root = ("/" + name).find("/java/");
    return root == std::string::npos ? name : name.substr(root + 5);
}

class SuiteFolderReader {
public:
    SuiteFolderReader(const fs::path& folder, const Languages& languages) : folder_(folder), languages_(languages) {}

    SuiteFolder read() && {
        if (!fs::is_directory(folder_)) {
            fail("there is no such folder");
        }
        gather(folder_);
        find_tests();
        find_solution();
        find_statement();
        for (const auto& file : files_) {
            const auto name = std::string(base_name(file.name));
            if (found_.framework->takes_libraries && name.ends_with(".jar") && !is_in_dot_folder(file.name) &&
                !contains(name, "wrapper") && !name.starts_with("junit") && !name.starts_with("hamcrest")) {
                found_.libraries.push_back({name, file.content});
            }
        }
        return std::move(found_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw InputError({folder_.string()}, cause); }

    // A folder whose name begins with a dot may hold the solution or the statement.
    void gather(const fs::path& folder) {
        for (const auto& entry : list_folder(folder)) {
            const auto name = entry.filename().string();
            const auto path = entry.lexically_relative(folder_).string();
            if (!is_usable_name(path) || !is_inside(entry, folder_) || is_one_of(name, ".git .venv .gradle .idea")) {
                continue;
            }
            if (fs::is_directory(fs::symlink_status(entry)) && (name.starts_with('.') || !is_clutter(name))) {
                gather(entry);
            } else if (fs::is_regular_file(entry) && !is_clutter(name)) {
                bytes_ += fs::file_size(entry);
                if (files_.size() == most_folder_files || bytes_ > most_folder_bytes) {
                    fail(fmt::format("this holds more than {} files or {}; name the folder of one exercise",
                                     most_folder_files, format_size(most_folder_bytes)));
                }
                files_.push_back({path, read_file(entry)});
            }
        }
    }

    [[nodiscard]] bool holds_tests(const SourceFile& file, const Framework& framework) const {
        if (!framework.is_source(file.name) || framework.ignores(file.name) || is_in_dot_folder(file.name)) {
            return false;
        }
        const auto text = decode_text(file.content);
        return contains_any(text, framework.test_signs) &&
               (is_test_name(file.name) || contains(to_lower(file.name), "test") ||
                contains(text, framework.signs.front()));
    }

    // A handout may repeat the tests, or some of them.
    void drop_copies(std::vector<SourceFile>& tests) const {
        const auto is_beside_code = [](const SourceFile& file) {
            return below_folder(file.name, solution_words) || below_folder(file.name, starter_words);
        };
        if (!std::ranges::all_of(tests, is_beside_code)) {
            std::erase_if(tests, is_beside_code);
        } else if (std::ranges::any_of(
                       tests, [](const auto& file) { return below_folder(file.name, solution_words).has_value(); })) {
            std::erase_if(tests, [](const SourceFile& file) { return !below_folder(file.name, solution_words); });
        }
    }

    void find_tests() {
        std::vector<SourceFile> tests;
        std::vector<SourceFile> own;
        std::ranges::copy_if(files_, std::back_inserter(own),
                             [](const auto& file) { return !is_in_dot_folder(file.name); });
        for (const auto& framework : languages_.frameworks()) {
            std::vector<SourceFile> its;
            std::ranges::copy_if(own, std::back_inserter(its),
                                 [&](const auto& file) { return holds_tests(file, framework); });
            const bool is_named = std::ranges::any_of(own, [&](const SourceFile& file) {
                return framework.is_code(file.name) && !framework.is_bundled(file.name) &&
                       contains_any(decode_text(file.content), framework.signs);
            });
            if (is_named && its.size() > tests.size()) {
                tests = std::move(its);
                found_.framework = &framework;
            }
        }
        if (tests.empty()) {
            fail("there is no suite here for pytest, unittest, JUnit, Catch2 or GoogleTest");
        }
        drop_copies(tests);
        const bool is_flat =
            std::ranges::none_of(tests, [](const SourceFile& file) { return contains(file.name, "/"); });
        prefix_ = is_flat ? "tests/" : "";
        for (const auto& file : tests) {
            const auto lower = to_lower(file.name);
            const bool is_hidden = contains(lower, "hidden") || contains(lower, "private") || contains(lower, "secret");
            (is_hidden ? found_.hidden_tests : found_.visible_tests).push_back(prefix_ + file.name);
        }
        add_helpers_and_data(std::move(tests), own);
    }

    void add_helpers_and_data(std::vector<SourceFile> tests, const std::vector<SourceFile>& own) {
        const auto& framework = *found_.framework;
        const auto is_among_tests = [](const SourceFile& file) {
            return below_folder(file.name, "test tests").has_value();
        };
        std::vector<SourceFile> helpers;
        std::ranges::copy_if(own, std::back_inserter(helpers), [&](const SourceFile& file) {
            const bool is_package = stem_of(file.name) == framework.variant.traits().files.package;
            return !framework.is_bundled(file.name) &&
                   (is_among_tests(file) || is_test_name(file.name) || (is_read_unasked(file.name) && !is_package));
        });
        suite_ = with_helpers(std::move(tests), helpers, framework);
        std::string text;
        for (const auto& file : suite_) {
            text += decode_text(file.content) + "\n";
        }
        std::ranges::copy_if(own, std::back_inserter(suite_), [&](const SourceFile& file) {
            const auto folder = base_name(folder_of(file.name));
            return !languages_.is_code(file.name) && !is_read_unasked(file.name) &&
                   !has_extension(file.name, {".jar", ".class", ".pyc", ".o"}) &&
                   !below_folder(file.name, solution_words) &&
                   (is_among_tests(file) || contains(text, base_name(file.name)) ||
                    (!folder.empty() &&
                     (contains(text, fmt::format("\"{}", folder)) || contains(text, fmt::format("'{}", folder)))));
        });
        for (const auto& [name, content] : suite_) {
            found_.suite.push_back({prefix_ + name, content});
        }
        for (const auto& file : own) {
            if (framework.is_code(file.name) && is_among_tests(file)) {
                suite_.push_back(file);
            }
        }
    }

    // "bank_solution.py" and ".meta/example.py" both stand for bank.py.
    [[nodiscard]] std::string name_for(const std::string& name, const std::vector<SourceFile>& others) const {
        std::vector<std::string> fitting;
        for (const auto& other : others) {
            if (extension_of(other.name) == extension_of(name) && is_named_by_suite(other.name)) {
                fitting.push_back(other.name);
            }
        }
        const auto within =
            std::ranges::find_if(fitting, [&](const auto& one) { return contains(name, stem_of(one)); });
        const auto asked = name_asked_by(found_.suite, name, *found_.framework);
        return within != fitting.end() ? *within
               : fitting.size() == 1   ? fitting[0]
               : !asked.empty()        ? asked
                                       : std::string(base_name(name));
    }

    [[nodiscard]] bool is_named_by_suite(std::string_view name) const {
        return std::ranges::any_of(found_.suite, [&](const SourceFile& file) {
            return found_.framework->is_code(file.name) && mentions_word(decode_text(file.content), stem_of(name));
        });
    }

    void find_solution() {
        const auto& framework = *found_.framework;
        std::vector<SourceFile> loose;
        std::vector<SourceFile> named_as_solution;
        for (const auto& [name, content] : files_) {
            if (!framework.is_code(name) || framework.ignores(name) ||
                std::ranges::count(suite_, name, &SourceFile::name) > 0 ||
                (is_test_name(base_name(name)) && !is_named_by_suite(name))) {
                continue;
            }
            if (const auto inside = below_folder(name, solution_words)) {
                found_.solution.push_back({without_source_root(*inside), content});
            } else if (const auto begun = below_folder(name, starter_words)) {
                found_.starter.push_back({without_source_root(*begun), content});
            } else if (has_word_of(stem_of(name), solution_words) && (is_in_dot_folder(name) || !is_imported(name))) {
                named_as_solution.push_back({name, content});
            } else if (!is_in_dot_folder(name)) {
                loose.push_back({without_source_root(name), content});
            }
        }
        for (const auto& [name, content] : found_.solution.empty() ? named_as_solution : std::vector<SourceFile>()) {
            found_.solution.push_back({name_for(name, loose.empty() ? found_.starter : loose), content});
        }
        if (found_.solution.empty()) {
            found_.solution = needed_of(loose, {});
        } else {
            share_out(loose);
        }
        if (found_.solution.empty()) {
            fail("there is a suite here, but no solution for it; put one beside it, or in a folder named solution");
        }
        provide_data_of_solution();
    }

    void provide_data_of_solution() {
        for (const auto& file : files_) {
            const auto name = std::string(base_name(file.name));
            const auto opens_it = [&](const SourceFile& code) {
                return contains(code.content, name + '"') || contains(code.content, name + "'");
            };
            if (!languages_.is_code(name) && !is_in_dot_folder(file.name) && contains(name, ".") &&
                std::ranges::any_of(found_.solution, opens_it) &&
                std::ranges::count(found_.provided, name, &SourceFile::name) == 0) {
                found_.provided.push_back({name, file.content});
            }
        }
    }

    [[nodiscard]] bool is_imported(const std::string& name) const {
        return std::ranges::any_of(found_.suite, [&](const SourceFile& file) {
            const auto code = read_code_file(file.name, decode_text(file.content), found_.framework->variant);
            return code.imports.contains(stem_of(name)) || code.imports.contains(include_key(name)) ||
                   (code.parts() == FileRules::Parts::named && code.words.contains(stem_of(name)));
        });
    }

    // Scripts that set up or start the tests are no part of a solution.
    [[nodiscard]] std::vector<SourceFile> needed_of(const std::vector<SourceFile>& files,
                                                    const std::vector<SourceFile>& users) const {
        auto all_users = found_.suite;
        all_users.insert(all_users.end(), users.begin(), users.end());
        const auto reached = with_helpers(all_users, files, *found_.framework);
        auto needed = files;
        std::erase_if(needed, [&](const SourceFile& file) {
            const auto code = read_code_file(file.name, decode_text(file.content), found_.framework->variant);
            const bool may_be_linked = code.parts() == FileRules::Parts::included && !code.has_entry_point;
            const bool is_package = stem_of(file.name) == code.language->traits().files.package;
            return !may_be_linked && !is_package && std::ranges::count(reached, file.name, &SourceFile::name) == 0;
        });
        return needed;
    }

    // Beside a solution, its namesakes are what students begin with, and what it needs besides is given to them.
    void share_out(const std::vector<SourceFile>& loose) {
        const bool has_starter = !found_.starter.empty();
        const auto needed = needed_of(loose, found_.solution);
        for (const auto& file : loose) {
            if (std::ranges::count(found_.solution, base_name(file.name),
                                   [](const auto& own) { return base_name(own.name); }) > 0) {
                if (!has_starter) {
                    found_.starter.push_back(file);
                }
            } else if (found_.framework->is_source(file.name) &&
                       std::ranges::count(found_.solution, stem_of(file.name),
                                          [](const auto& own) { return stem_of(own.name); }) > 0) {
                found_.starter.push_back(file);
            } else if (std::ranges::count(needed, file.name, &SourceFile::name) > 0) {
                found_.provided.push_back(file);
            }
        }
    }

    void find_statement() {
        for (const auto* names :
             {"readme", "introduction instructions instructions.append", "statement description assignment"}) {
            for (const auto name : split(found_.statement.empty() ? names : "", ' ')) {
                const auto file = std::ranges::find_if(files_, [&](const SourceFile& one) {
                    const auto folder = to_lower(folder_of(one.name));
                    const auto own = to_lower(base_name(one.name));
                    return (folder.empty() || is_one_of(folder, "doc docs .docs")) &&
                           (own == name ||
                            (stem_of(own) == name && has_extension(own, {".md", ".markdown", ".txt", ".rst"})));
                });
                if (file != files_.end()) {
                    found_.statement += (found_.statement.empty() ? "" : "\n") + decode_text(file->content);
                }
            }
        }
    }

    fs::path folder_;
    const Languages& languages_;
    std::vector<SourceFile> files_;
    size_t bytes_ = 0;
    // All that belongs to the tests, under the names that it has in the folder.
    std::vector<SourceFile> suite_;
    std::string prefix_;
    SuiteFolder found_;
};

} // namespace

SuiteFolder read_suite_folder(const fs::path& folder, const Languages& languages) {
    return SuiteFolderReader(folder, languages).read();
}

} // namespace judge
