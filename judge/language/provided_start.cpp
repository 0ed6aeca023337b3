#include "judge/language/provided_start.hpp"

#include "judge/language/program_finder.hpp"

#include <algorithm>

namespace judge {
namespace {

std::vector<CodeFile> code_of_language(const Sources& sources, const Languages& languages) {
    const auto& language = *sources.language;
    std::vector<CodeFile> files;
    for (const auto& [name, content] : sources.files) {
        if (languages.of_file(name, {language.id}) == &language || has_extension(name, language.headers)) {
            files.push_back(read_code_file(name, content, language));
        }
    }
    return files;
}

class ProvidedChooser {
public:
    ProvidedChooser(Sources& sources, const Languages& languages, const Asked& asked)
        : sources_(sources), asked_(asked), finder_(code_of_language(sources, languages), asked.name) {
        for (const auto& file : finder_.files()) {
            (sources.is_provided(file.name) ? given_ : own_).push_back(&file);
        }
    }

    void choose() {
        const auto* start = asked_.wants_functions() ? nullptr : provided_start();
        Files parts;
        if (start != nullptr) {
            parts = parts_around(*start);
            sources_.entry = start->name;
            sources_.rivals.clear();
        } else {
            parts = parts_of_own_choice();
        }
        sources_.compiled.clear();
        sources_.left_out.clear();
        for (const auto& file : finder_.files()) {
            if (has(parts, file) && (!file.is_header || file.name == sources_.entry)) {
                sources_.compiled.push_back(file.name);
                std::erase(sources_.rivals, file.name);
            } else if (!file.is_header && has(own_, file) && std::ranges::count(sources_.rivals, file.name) == 0) {
                sources_.left_out.push_back(file.name);
            }
        }
        if (sources_.entry.empty() && !sources_.compiled.empty()) {
            sources_.entry = sources_.compiled.front();
        }
    }

private:
    using Files = ProgramFinder::Files;

    static bool has(const Files& files, const CodeFile& file) { return std::ranges::find(files, &file) != files.end(); }

    // A linker takes only one of these.
    static bool has_only_main(const CodeFile& file) {
        return file.has_entry_point && !file.is_header && file.parts() == FileRules::Parts::included;
    }

    // A library may have a main of its own, to show how it is used.
    [[nodiscard]] bool is_program(const CodeFile& file) const {
        const auto rank = finder_.rank(file);
        if (file.is_header || file.only_defines() ||
            (rank == ProgramFinder::Rank::test && std::ranges::any_of(own_, &CodeFile::is_linked_program))) {
            return false;
        }
        if (file.is_named_main() || rank == ProgramFinder::Rank::required_main) {
            return true;
        }
        const auto is_its_user = [&](const CodeFile* own) { return own->has_entry_point && own->uses(file); };
        const auto is_its_part = [&](const CodeFile* own) {
            return file.uses(*own) || (file.is_linked() && source::overlap(own->offered(), file.words));
        };
        return std::ranges::none_of(own_, is_its_user) &&
               (has_only_main(file) || std::ranges::any_of(own_, is_its_part) ||
                std::ranges::all_of(own_, &CodeFile::only_defines));
    }

    [[nodiscard]] const CodeFile* provided_start() const {
        const CodeFile* best = nullptr;
        for (const auto* file : given_) {
            if (is_program(*file) && (best == nullptr || finder_.precedence(*file) > finder_.precedence(*best))) {
                best = file;
            }
        }
        return best;
    }

    void add_provided_libraries(Files& parts) const {
        std::ranges::copy_if(given_, std::back_inserter(parts),
                             [&](const CodeFile* file) { return !has(parts, *file) && !has_only_main(*file); });
    }

    [[nodiscard]] Files parts_of_own_choice() const {
        Files parts;
        std::ranges::copy_if(own_, std::back_inserter(parts), [&](const CodeFile* own) {
            const auto uses_it = [&](const CodeFile* given) { return given->uses(*own); };
            return std::ranges::count(sources_.compiled, own->name) > 0 ||
                   (!has_only_main(*own) && std::ranges::any_of(given_, uses_it));
        });
        add_provided_libraries(parts);
        return parts;
    }

    // Whether it defines something that the parts name and lack.
    static bool is_needed(const CodeFile& file, const Files& parts) {
        return std::ranges::any_of(file.functions, [&](const std::string& name) {
            return std::ranges::any_of(parts, [&](const CodeFile* part) { return part->words.contains(name); }) &&
                   std::ranges::none_of(parts, [&](const CodeFile* part) { return part->functions.contains(name); });
        });
    }

    Files parts_around(const CodeFile& start) {
        Files parts{&start};
        add_provided_libraries(parts);
        Files drafts;
        std::ranges::copy_if(own_, std::back_inserter(drafts), [](const auto* own) { return is_set_aside(own->name); });
        parts = finder_.with_parts(std::move(parts), drafts);
        const bool takes_all = asked_.kind == Asked::Kind::anything || start.parts() == FileRules::Parts::unknown ||
                               std::ranges::none_of(own_, [&](const CodeFile* own) { return has(parts, *own); });
        for (const auto* own : own_) {
            const bool is_only_one = own_.size() == 1 || asked_.kind == Asked::Kind::anything;
            const bool is_wanted = (takes_all && (is_only_one || !is_test_name(own->name))) ||
                                   (own->is_linked() && is_needed(*own, parts)) ||
                                   std::ranges::any_of(given_, [&](const CodeFile* given) {
                                       return !given->is_linked() && given->uses(*own);
                                   });
            if (is_wanted && !has(parts, *own)) {
                parts.push_back(own);
                sources_.second_main = has_only_main(*own) ? own->name : sources_.second_main;
            }
        }
        return finder_.with_parts(std::move(parts), drafts);
    }

    Sources& sources_;
    const Asked& asked_;
    ProgramFinder finder_;
    Files given_;
    Files own_;
};

} // namespace

void choose_among_provided(Sources& sources, const Languages& languages, const Asked& asked) {
    ProvidedChooser(sources, languages, asked).choose();
}

} // namespace judge
