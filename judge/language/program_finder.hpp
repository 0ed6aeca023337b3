#pragma once

#include "judge/language/code_file.hpp"

namespace judge {

// What the files are to be.
struct Asked {
    // With `anything`, no file that may serve as either is given up.
    enum class Kind { anything, program, functions };

    Kind kind = Kind::anything;
    // For each function, the names that pass.
    std::vector<std::vector<std::string>> functions;
};

// The one set of rules that tells an answer from the drafts, tests and scripts around it, by the files' names and by
// what they use. docs/languages.md has them in words.
class ProgramFinder {
public:
    using Files = std::vector<const CodeFile*>;

    // At least one file is of its own origin.
    ProgramFinder(std::vector<CodeFile> files, std::string_view problem);

    [[nodiscard]] const std::vector<CodeFile>& files() const { return files_; }

    // The files with the best claim to be where the answer starts; the likeliest comes first.
    [[nodiscard]] Files starts() const;
    // Compiled files without an entry point, each with functions of its own, are one answer and no rivals.
    [[nodiscard]] static bool complement_each_other(const Files& starts);
    // The other files whose names say that they may be a newer version of the first start.
    [[nodiscard]] Files versions_of(const Files& starts) const;
    // Adds all that these use, and all that those use.
    [[nodiscard]] Files with_parts(Files taken, const Asked& asked = {}) const;

    // All of the above, for files that were handed in as one answer, so that nobody can be asked about a doubt: what
    // may be needed stays in, and so do rivals. The main file comes first.
    [[nodiscard]] Files whole_program(const Asked& asked) const;

private:
    // How strongly a file's name says that the answer starts in it.
    enum class Rank { part, test, plain, mention, usual_main, problem_name, required_main };

    [[nodiscard]] Rank rank_by_name(const CodeFile& file) const;
    [[nodiscard]] Rank rank(const CodeFile& file) const { return ranks_[index(file)]; }
    [[nodiscard]] size_t index(const CodeFile& file) const { return static_cast<size_t>(&file - files_.data()); }
    [[nodiscard]] bool is_part_of(const CodeFile& file, const CodeFile& other) const;
    [[nodiscard]] bool is_mentioned(const CodeFile& file) const;
    [[nodiscard]] int precedence(const CodeFile& file) const;
    [[nodiscard]] bool may_be_version(const CodeFile& file, const CodeFile& start) const;
    [[nodiscard]] bool belongs(const CodeFile& file, const CodeFile& user, const CodeFile& start) const;
    [[nodiscard]] const CodeFile* driver_of(const CodeFile& start) const;
    [[nodiscard]] const CodeFile* main_file(const Files& parts, const Asked& asked) const;

    std::vector<CodeFile> files_;
    std::string problem_;
    std::vector<Rank> ranks_;
    Files own_;
};

} // namespace judge
