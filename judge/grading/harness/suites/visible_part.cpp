#include "judge/grading/harness/suites/visible_part.hpp"

#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/harness/suites/declarations.hpp"
#include "judge/language/suite_layout.hpp"
#include "judge/problem/kinds/suite_files.hpp"

#include <algorithm>

namespace judge {
namespace {

// A file of code, of which lines are being taken out.
struct CutFile {
    std::string name;
    std::vector<std::string_view> lines;
    std::vector<Declaration> declarations;
    std::vector<bool> is_cut;
    std::set<const Declaration*> visible_tests;
    std::set<const Declaration*> hidden_tests;
    bool is_needed = true;

    [[nodiscard]] bool has_lost(const Declaration& declaration) const {
        return !is_needed || is_cut[declaration.first_line - 1];
    }

    void cut(const Declaration& declaration) {
        for (size_t line = declaration.first_line; line <= declaration.last_line; ++line) {
            is_cut[line - 1] = true;
        }
    }

    [[nodiscard]] std::string kept(bool keeps_places, const Declaration& except = {}) const {
        std::string text;
        for (size_t i = 0; i < lines.size(); ++i) {
            const bool goes = is_cut[i] || (i + 1 >= except.first_line && i < except.last_line);
            const bool is_spare_gap = !keeps_places && trim(lines[i]).empty() && cut_follows(i);
            text += !goes && !is_spare_gap ? std::string(lines[i]) + "\n" : keeps_places ? "\n" : "";
        }
        return text;
    }

    [[nodiscard]] bool cut_follows(size_t line) const {
        while (line < lines.size() && !is_cut[line] && trim(lines[line]).empty()) {
            ++line;
        }
        return line < lines.size() && is_cut[line];
    }

    [[nodiscard]] std::string lost() const {
        std::string text;
        for (size_t i = 0; i < lines.size(); ++i) {
            text += is_cut[i] || !is_needed ? std::string(lines[i]) + "\n" : "";
        }
        return text;
    }
};

class SuiteCutter {
public:
    SuiteCutter(const std::vector<SourceFile>& suite, const Framework& framework)
        : suite_(suite), framework_(framework) {
        for (const auto& [name, content] : suite) {
            if (framework.is_code(name)) {
                auto& file =
                    files_.emplace_back(name, split(content, '\n'), declarations_in(content, framework.variant));
                file.is_cut.resize(file.lines.size());
                if (file.lines.back().empty()) {
                    file.lines.pop_back();
                }
            }
        }
    }

    std::optional<VisiblePart> cut(const std::vector<WrittenTest>& tests) && {
        for (const auto& test : tests) {
            if (test.is_visible) {
                starts_.insert(test.file);
                note(test);
            }
        }
        std::set<std::string> inseparable;
        for (const auto& test : tests) {
            if (!test.is_visible && !note(test)) {
                inseparable.insert(test.file);
            }
        }
        find_needed_files();
        while (cut_one_that_only_the_hidden_use()) {
            find_needed_files();
        }
        VisiblePart part;
        for (const auto& file : files_) {
            if (file.is_needed && inseparable.contains(file.name)) {
                return std::nullopt;
            }
            if (file.is_needed) {
                part.in_place.push_back({file.name, file.kept(true)});
                part.closed_up.push_back({file.name, file.kept(false)});
            }
        }
        add_data(part);
        return part;
    }

private:
    static std::vector<const Declaration*> definitions_of(const WrittenTest& test, const CutFile& file) {
        std::vector<const Declaration*> found;
        for (const auto& declaration : file.declarations) {
            auto path = declaration.classes;
            path.insert(path.end(), declaration.names.begin(), declaration.names.end());
            const bool fits = test.path.empty()
                                  ? declaration.first_line <= test.line && test.line <= declaration.last_line
                                  : join(path, ".") == test.path;
            if (fits && !declaration.is_class && !declaration.is_import) {
                found.push_back(&declaration);
            }
        }
        return found;
    }

    // They stay if a visible test shares them. False if they are not found, as where a macro gives them.
    bool cut_parameters_of(const Declaration& test) {
        const auto& fixture = test.takes_parameters_of;
        const auto shares_them = [&](const CutFile& file) {
            return std::ranges::count(file.visible_tests, fixture, &Declaration::takes_parameters_of) > 0;
        };
        if (fixture.empty() || std::ranges::any_of(files_, shares_them)) {
            return true;
        }
        bool is_found = false;
        for (auto& file : files_) {
            for (const auto& declaration : file.declarations) {
                if (declaration.gives_parameters_to == fixture) {
                    file.cut(declaration);
                    is_found = true;
                }
            }
        }
        return is_found;
    }

    // The visible tests come first. False for a hidden one that cannot be taken out.
    bool note(const WrittenTest& test) {
        const auto file = std::ranges::find(files_, test.source, &CutFile::name);
        const auto definitions = file == files_.end() ? std::vector<const Declaration*>() : definitions_of(test, *file);
        for (const auto* definition : definitions) {
            if (test.is_visible) {
                file->visible_tests.insert(definition);
            } else if (file->visible_tests.contains(definition) || !cut_parameters_of(*definition)) {
                return false;
            } else {
                file->hidden_tests.insert(definition);
                file->cut(*definition);
            }
        }
        return !definitions.empty();
    }

    void find_needed_files() {
        std::vector<SourceFile> taken;
        std::vector<SourceFile> all;
        for (const auto& file : files_) {
            all.push_back({file.name, file.kept(true)});
            if (starts_.contains(file.name)) {
                taken.push_back(all.back());
            }
        }
        taken = with_helpers(std::move(taken), all, framework_);
        for (auto& file : files_) {
            file.is_needed = std::ranges::count(taken, file.name, &SourceFile::name) > 0;
        }
    }

    [[nodiscard]] bool is_named_by_the_rest(const Declaration& declaration, const CutFile& home) const {
        return std::ranges::any_of(files_, [&](const CutFile& file) {
            // An import is for its own file, and the module that it comes from is no user of it.
            const bool may_use_it = file.is_needed && (!declaration.is_import || &file == &home);
            const auto text = may_use_it ? file.kept(true, &file == &home ? declaration : Declaration()) : "";
            return std::ranges::any_of(declaration.names, [&](const auto& name) { return mentions_word(text, name); });
        });
    }

    // A hidden class may have a setUp of its own, which is no use of another's.
    static bool is_used_in_lost_part(const std::string& name, const CutFile& file, const std::string& lost) {
        return mentions_word(lost, name) && std::ranges::none_of(file.declarations, [&](const Declaration& other) {
                   return file.has_lost(other) && !other.is_import && std::ranges::count(other.names, name) > 0;
               });
    }

    bool cut_one_that_only_the_hidden_use() {
        std::vector<std::string> lost(files_.size());
        std::ranges::transform(files_, lost.begin(), &CutFile::lost);
        for (auto& file : files_) {
            for (const auto& declaration : file.declarations) {
                const auto is_inside = [&](const Declaration* test) { return declaration.holds(*test); };
                if (file.has_lost(declaration) || std::ranges::any_of(file.visible_tests, is_inside)) {
                    continue;
                }
                bool is_for_hidden = std::ranges::any_of(file.hidden_tests, is_inside);
                for (size_t i = 0; i < files_.size() && !is_for_hidden; ++i) {
                    const bool can_see_it =
                        &files_[i] == &file || (!declaration.is_import && file.visible_tests.empty());
                    is_for_hidden = can_see_it && std::ranges::any_of(declaration.names, [&](const std::string& name) {
                                        return is_used_in_lost_part(name, files_[i], lost[i]);
                                    });
                }
                if (is_for_hidden && !is_named_by_the_rest(declaration, file)) {
                    file.cut(declaration);
                    return true;
                }
            }
        }
        return false;
    }

    // A file that is only reached through its folder or a pattern stays out if the hidden tests may reach it too.
    void add_data(VisiblePart& part) const {
        std::string kept;
        std::string lost;
        for (const auto& file : files_) {
            kept += file.is_needed ? file.kept(true) : "";
            lost += file.lost();
        }
        for (const auto& file : suite_) {
            const auto folder = folder_of(file.name);
            const bool is_near = folder.empty() || base_name(folder) == "resources" ||
                                 std::ranges::any_of(starts_, [&](const std::string& start) {
                                     return start.starts_with(std::string(folder) + "/");
                                 });
            const auto is_named_in = [&](const std::string& text) {
                return (is_near || mentions_word(text, base_name(folder))) && mentions_word(text, stem_of(file.name));
            };
            const auto is_reached_by = [&](const std::string& text) {
                return is_near ? builds_names_with(text, extension_of(file.name))
                               : mentions_word(text, base_name(folder));
            };
            const bool is_setting = is_near && framework_.ignores(file.name);
            if (!framework_.is_code(file.name) &&
                (is_setting || is_named_in(kept) ||
                 (is_reached_by(kept) && !is_named_in(lost) && !is_reached_by(lost)))) {
                part.in_place.push_back(file);
                part.closed_up.push_back(file);
            }
        }
    }

    const std::vector<SourceFile>& suite_;
    const Framework& framework_;
    std::vector<CutFile> files_;
    std::set<std::string> starts_;
};

} // namespace

std::optional<VisiblePart> visible_part_of(const std::vector<SourceFile>& suite, const std::vector<WrittenTest>& tests,
                                           const Framework& framework) {
    return SuiteCutter(suite, framework).cut(tests);
}

} // namespace judge
