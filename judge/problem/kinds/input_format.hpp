#pragma once

#include "judge/problem/kinds/kind_format.hpp"

namespace judge {

// For the kinds whose tests are InputCases: `cases`, `files` and `generate`.
class InputFormat : public KindFormat {
public:
    InputFormat(std::string selector, std::vector<std::string> settings);

    std::vector<Test> read_examples(const yaml::Node& node, Problem& problem) const override;
    std::vector<Test> read_tests(const yaml::Entry& entry, const yaml::Node& group, Problem& problem) const override;
    std::vector<Test> read_small_inputs(const yaml::Node& item, Problem& problem) const override;

    // The tests' data must be text, not files or generators.
    [[nodiscard]] std::string write_examples(const Group& group) const override;
    void write_files(const Group& group, const fs::path& folder) const override;
    [[nodiscard]] std::string write_tests(const Group& group, const fs::path& folder,
                                          const std::string& place) const override;
};

} // namespace judge
