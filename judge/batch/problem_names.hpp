#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace judge::batch {

// Tells from a path which problem it answers.
class ProblemNames {
public:
    explicit ProblemNames(const std::vector<std::string>& ids);

    // A folder named after a problem decides, then the file's name, then an archive's, and then a mere mention.
    // Empty for none.
    [[nodiscard]] std::string problem_of(std::string_view path) const;

private:
    [[nodiscard]] std::string named(std::string_view stem) const;
    [[nodiscard]] std::string mentioned(std::string_view stem) const;

    std::vector<std::string> ids_;
    std::multimap<std::string, std::string> ids_by_key_;
};

} // namespace judge::batch
