#include "judge/language/suite_answer.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/language/code_file.hpp"
#include "judge/language/data_files.hpp"
#include "judge/language/given_files.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

class SuiteArranger {
public:
    SuiteArranger(Sources& sources, const Asked& asked)
        : sources_(sources), files_(sources.files), asked_(asked), layout_(*asked.suite),
          framework_(*layout_.framework) {}

    void arrange() {
        leave_out([&](const SourceFile& file) { return framework_.ignores(file.name); });
        for (const auto& wanted : layout_.solution_files) {
            if (!has(wanted) && stem_of(wanted) != sources_.language->traits().files.package) {
                bring_namesake(wanted);
            }
        }
        leave_out([&](const SourceFile& file) { return !is_wanted(file.name) && stands_in_for_suite(file.name); });
        rename_only_file();
        rename_by_definitions();
        if (std::ranges::none_of(files_, [&](const SourceFile& file) { return framework_.is_code(file.name); })) {
            const auto& wanted = layout_.solution_files;
            throw Rejection(fmt::format("The submission holds only tests; hand in {}.",
                                        wanted.empty() ? "the code that they test" : join(wanted, " and ")));
        }
        add_untouched_starters();
    }

private:
    [[nodiscard]] bool has(const std::string& name) const {
        return std::ranges::count(files_, name, &SourceFile::name) > 0;
    }

    [[nodiscard]] bool is_wanted(const std::string& name) const {
        return std::ranges::count(layout_.solution_files, name) > 0;
    }

    void leave_out(const std::function<bool(const SourceFile&)>& holds) {
        for (const auto& file : files_) {
            if (framework_.is_source(file.name) && holds(file)) {
                sources_.left_out.push_back(file.name);
            }
        }
        std::erase_if(files_, holds);
    }

    // The files around it move with it, so that they still find each other.
    void bring_namesake(const std::string& wanted) {
        std::vector<std::string> names;
        for (const auto& file : files_) {
            if (include_key(file.name) == include_key(wanted) && !is_wanted(file.name)) {
                names.push_back(file.name);
            }
        }
        if (names.empty()) {
            return;
        }
        const auto rank = [](const std::string& name) {
            return std::pair(is_set_aside(name) || is_test_name(name), std::ranges::count(name, '/'));
        };
        std::ranges::stable_sort(names, {}, rank);
        const auto content_of = [&](const std::string& name) -> const std::string& {
            return std::ranges::find(files_, name, &SourceFile::name)->content;
        };
        std::copy_if(names.begin() + 1, names.end(), std::back_inserter(sources_.rivals), [&](const std::string& name) {
            return rank(name).first == rank(names[0]).first && content_of(name) != content_of(names[0]);
        });
        auto from = folder_of(names[0]);
        auto to = folder_of(wanted);
        while (!from.empty() && !to.empty() && base_name(from) == base_name(to)) {
            from = folder_of(from);
            to = folder_of(to);
        }
        for (auto& file : files_) {
            const auto inside = fs::path(file.name).lexically_proximate(from).string();
            const auto moved = file.name == names[0] ? wanted : (fs::path(to) / inside).string();
            const auto clashes = [&](const SourceFile& other) { return paths_clash(other.name, moved); };
            if (!inside.starts_with("../") && !is_wanted(file.name) && std::ranges::none_of(files_, clashes)) {
                file.name = moved;
            }
        }
    }

    // It has the name of one of the suite's files or modules, or lies where those would find it first.
    [[nodiscard]] bool stands_in_for_suite(const std::string& name) const {
        const auto& rules = sources_.language->traits().files;
        const auto first = split(name, '/').front();
        if (framework_.is_code(name) && stem_of(name) == rules.package) {
            if (first == name) {
                return true;
            }
        } else if (framework_.is_code(name) && std::ranges::count(layout_.files, base_name(name), [](const auto& file) {
                                                   return base_name(file.name);
                                               }) > 0) {
            return true;
        }
        return std::ranges::any_of(layout_.files, [&](const SourceFile& file) {
            const bool is_module =
                rules.parts == FileRules::Parts::imported && framework_.is_code(file.name) && framework_.is_code(name);
            const auto folder = folder_of(file.name);
            return paths_clash(file.name, name) ||
                   (is_module && (stem_of(first) == stem_of(file.name) || stem_of(first) == folder ||
                                  (!folder.empty() && paths_clash(folder, name))));
        });
    }

    // Platforms and editors name a student's only file as they please.
    void rename_only_file() {
        const auto is_work = [&](const SourceFile& file) {
            return framework_.is_code(file.name) && !is_test_name(file.name);
        };
        const auto only = std::ranges::find_if(files_, is_work);
        if (std::ranges::count_if(files_, is_work) != 1 || is_wanted(only->name)) {
            return;
        }
        auto fitting = layout_.solution_files;
        std::erase_if(fitting, [&](const std::string& name) {
            return framework_.is_source(name) != framework_.is_source(only->name) || has(name) ||
                   stem_of(name) == sources_.language->traits().files.package;
        });
        // Where the answer is one header, an editor still saves it as a source.
        if (const auto& wanted = layout_.solution_files; fitting.empty() && wanted.size() == 1 &&
                                                         !framework_.is_source(wanted[0]) && !has(wanted[0]) &&
                                                         !code_of(*only).imports.contains(include_key(wanted[0]))) {
            fitting = wanted;
        }
        if (fitting.size() == 1) {
            only->name = fitting.front();
        }
    }

    [[nodiscard]] CodeFile code_of(const SourceFile& file) const {
        return read_code_file(file.name, decode_text(file.content), *sources_.language);
    }

    // Among several files, the one that is missing may be there under another name. Java finds it by its class.
    void rename_by_definitions() {
        auto missing = layout_.solution_files;
        std::erase_if(missing, [&](const std::string& name) {
            return !framework_.is_source(name) || has(name) ||
                   stem_of(name) == sources_.language->traits().files.package;
        });
        if (missing.size() != 1 || sources_.language->traits().files.parts == FileRules::Parts::named) {
            return;
        }
        std::vector<CodeFile> code;
        for (const auto& file : files_) {
            if (framework_.is_code(file.name) && !is_test_name(file.name) && !is_set_aside(file.name)) {
                code.push_back(code_of(file));
            }
        }
        const auto is_tested = [&](const std::string& name) {
            const auto declares_it = [&](const CodeFile& file) { return file.is_header && file.words.contains(name); };
            return name != "main" && layout_.words.contains(name) &&
                   (std::ranges::none_of(code, &CodeFile::is_header) || std::ranges::any_of(code, declares_it));
        };
        const auto is_answer = [&](const CodeFile& file) {
            return !file.is_header && !is_wanted(file.name) &&
                   (std::ranges::any_of(file.functions, is_tested) || std::ranges::any_of(file.types, is_tested)) &&
                   std::ranges::none_of(code, [&](const CodeFile& other) { return other.uses(file); });
        };
        if (std::ranges::count_if(code, is_answer) == 1) {
            std::ranges::find(files_, std::ranges::find_if(code, is_answer)->name, &SourceFile::name)->name =
                missing[0];
        }
    }

    // The site's editor hands in one file, and a student may leave out another that needed no change.
    void add_untouched_starters() {
        source::Words defined;
        for (const auto& file : files_) {
            if (framework_.is_code(file.name)) {
                defined.emplace(stem_of(file.name));
                defined.merge(code_of(file).types);
            }
        }
        for (const auto& file : for_language(asked_.starter, *sources_.language)) {
            const auto wanted = std::ranges::find(layout_.solution_files, base_name(file.name), base_name);
            if (wanted != layout_.solution_files.end() && !has(*wanted) &&
                (!framework_.is_source(*wanted) || !defined.contains(stem_of(*wanted)))) {
                files_.push_back({*wanted, file.content});
            }
        }
    }

    Sources& sources_;
    std::vector<SourceFile>& files_;
    const Asked& asked_;
    const SuiteLayout& layout_;
    const Framework& framework_;
};

// Nothing names a file that only defines what a header declares.
bool is_linked_in(const CodeFile& file, const std::vector<const CodeFile*>& taken) {
    if (file.parts() != FileRules::Parts::included || file.is_header || is_test_name(file.name) ||
        is_set_aside(file.name)) {
        return false;
    }
    const auto is_its_header = [&](const CodeFile* other) { return other->is_header && other->stem == file.stem; };
    const auto is_its_rival = [&](const CodeFile* other) {
        return !other->is_header && source::overlap(other->functions, file.functions);
    };
    return std::ranges::any_of(taken, is_its_header) ||
           (!file.has_entry_point && std::ranges::none_of(taken, is_its_rival));
}

} // namespace

void arrange_for_suite(Sources& sources, const Asked& asked) {
    SuiteArranger(sources, asked).arrange();
}

void choose_for_suite(Sources& sources, const SuiteLayout& layout) {
    std::vector<CodeFile> files;
    for (const auto& [name, content] : sources.files) {
        if (layout.framework->is_code(name)) {
            files.push_back(read_code_file(name, content, *sources.language));
        }
    }
    std::vector<const CodeFile*> taken;
    const auto take = [&](const std::function<bool(const CodeFile&)>& fits) {
        for (const auto& file : files) {
            const auto repeats_it = [&](const CodeFile* other) {
                const bool is_module = file.parts() == FileRules::Parts::imported;
                return other == &file || (!is_module && base_name(other->name) == base_name(file.name)) ||
                       (file.parts() == FileRules::Parts::named && source::overlap(other->types, file.types));
            };
            if (std::ranges::none_of(taken, repeats_it) && fits(file)) {
                taken.push_back(&file);
            }
        }
    };
    const auto is_named_by = [](const source::Words& words, const CodeFile& file) {
        return file.parts() == FileRules::Parts::named && source::overlap(file.types, words);
    };
    take([&](const CodeFile& file) { return std::ranges::count(layout.solution_files, file.name) > 0; });
    take([&](const CodeFile& file) { return !is_test_name(file.name) && is_named_by(layout.words, file); });
    for (size_t i = 0; i < taken.size(); ++i) {
        const auto* user = taken[i];
        take([&](const CodeFile& file) {
            return user->uses(file) || is_named_by(user->words, file) || is_linked_in(file, taken);
        });
    }
    const auto is_compiled = [&](const CodeFile* file) { return std::ranges::count(sources.compiled, file->name) > 0; };
    if (std::ranges::none_of(taken, is_compiled)) {
        // Headers can be all of an answer.
        take(
            [&](const CodeFile& file) { return !is_test_name(file.name) && (taken.empty() || !file.has_entry_point); });
    }
    if (taken.empty()) {
        take([](const CodeFile& /*file*/) { return true; });
    }
    for (const auto& name : sources.compiled) {
        if (std::ranges::count(taken, name, &CodeFile::name) == 0 && std::ranges::count(sources.rivals, name) == 0) {
            sources.left_out.push_back(name);
        }
    }
    const bool has_source = std::ranges::any_of(taken, std::not_fn(std::mem_fn(&CodeFile::is_header)));
    sources.compiled.clear();
    for (const auto* file : taken) {
        if (!has_source || !file->is_header) {
            sources.compiled.push_back(file->name);
        }
    }
    sources.entry = sources.compiled.front();
}

} // namespace judge
