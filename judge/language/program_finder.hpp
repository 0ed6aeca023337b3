#pragma once

#include "judge/language/code_file.hpp"

namespace judge {

// How the files of a hand-in stand to each other, by their names and by what they use. program_choice.hpp decides from
// that.
class ProgramFinder {
public:
    using Files = std::vector<const CodeFile*>;

    // How strongly a file's name says that the answer starts in it.
    enum class Rank { part, test, plain, mention, usual_main, problem_name, required_main };

    // At least one file is of its own origin.
    ProgramFinder(std::vector<CodeFile> files, std::string_view problem);

    [[nodiscard]] const std::vector<CodeFile>& files() const { return files_; }
    [[nodiscard]] size_t index(const CodeFile& file) const { return static_cast<size_t>(&file - files_.data()); }
    [[nodiscard]] Rank rank(const CodeFile& file) const { return ranks_[index(file)]; }
    // Which of several files is started, where they belong together or have equal claims. Below 0 for a test or a part.
    [[nodiscard]] int precedence(const CodeFile& file) const;

    // The files with the best claim to be where the answer starts; the likeliest comes first.
    [[nodiscard]] Files starts() const;
    // The other files whose names say that they may be a newer version of the first start.
    [[nodiscard]] Files versions_of(const Files& starts) const;
    // Adds all that these use, and all that those use, except the `barred` ones.
    [[nodiscard]] Files with_parts(Files taken, const Files& barred = {}) const;

private:
    [[nodiscard]] Rank rank_by_name(const CodeFile& file) const;
    [[nodiscard]] bool is_part_of(const CodeFile& file, const CodeFile& other) const;
    [[nodiscard]] bool is_mentioned(const CodeFile& file) const;
    [[nodiscard]] bool may_be_version(const CodeFile& file, const CodeFile& start) const;
    [[nodiscard]] bool belongs(const CodeFile& file, const CodeFile& user, const CodeFile& start) const;

    std::vector<CodeFile> files_;
    std::string problem_;
    std::vector<Rank> ranks_;
    Files own_;
};

} // namespace judge
