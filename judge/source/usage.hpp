#pragma once

#include "judge/source/outline.hpp"
#include "judge/source/routines.hpp"

#include <deque>

namespace judge::source {

// Which functions, modules and constructs a program uses, told from its tokens alone.
class Usage {
public:
    struct File {
        // The name by which another file imports it; "" in a language where none does.
        std::string module;
        std::string_view text;
    };

    // In the file of this index.
    struct Use {
        size_t file = 0;
        uint32_t line = 0;

        auto operator<=>(const Use&) const = default;
    };

    // Tokens do not tell every object's type. `sure` is for what is forbidden, and `possible` for what is required, so
    // that a doubt never counts against the program.
    enum class Proof { sure, possible };

    // The texts and both syntaxes must outlive it.
    Usage(const std::vector<File>& files, const Syntax& syntax, const UsageSyntax& usage, Words standard_modules);

    // `name` is "sort", or has what it belongs to before it: "Arrays.sort", "std::sort".
    [[nodiscard]] std::vector<Use> calls_of(std::string_view name, Proof proof) const;
    [[nodiscard]] std::vector<Use> imports_of(std::string_view module, Proof proof) const;
    // One that the language's file names.
    [[nodiscard]] std::vector<Use> uses_of(std::string_view construct, Proof proof) const;
    // One call by which a function comes to call itself, if there is any.
    [[nodiscard]] std::vector<Use> recursion(Proof proof) const;

private:
    struct Reading {
        Reading(const File& file, const Syntax& syntax, const UsageSyntax& usage);

        std::string module;
        std::vector<Token> tokens;
        Search search;
        Routines code;
        std::vector<Import> imports;
        Words imported_names;
        Words library_objects;
        std::map<std::string_view, std::string_view> aliases;
        // The number that its first routine has in the whole program.
        size_t first_routine = 0;

        [[nodiscard]] std::string_view unaliased(std::string_view name) const;
    };

    // The file and the index there.
    using RoutineId = std::pair<size_t, size_t>;

    // The program's own functions that a call may mean.
    struct Callees {
        std::vector<RoutineId> routines;
        bool is_sure = true;
    };

    [[nodiscard]] const Routine& routine(RoutineId id) const { return files_[id.first].code.routines[id.second]; }
    [[nodiscard]] std::string_view called_name(const Reading& file, const Call& call) const;
    [[nodiscard]] bool is_outsider(const Reading& file, const Call& call) const;
    [[nodiscard]] Callees callees_of(size_t file, const Call& call) const;
    [[nodiscard]] std::string usual_name(std::string_view module) const;
    [[nodiscard]] bool is_import_of(const Import& import, const std::string& wanted) const;

    const Syntax& syntax_;
    const UsageSyntax& usage_;
    Words standard_modules_;
    std::deque<Reading> files_;
    size_t routine_count_ = 0;
    std::map<std::string_view, std::vector<RoutineId>> routines_by_name_;
    // Its types, namespaces and modules.
    Words own_names_;
};

} // namespace judge::source
