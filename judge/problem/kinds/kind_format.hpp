#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/problem.hpp"

namespace judge {

// The part of a problem's YAML file that depends on its kind. Reading throws InputError, and notes in the problem
// each file and program that it meets.
class KindFormat {
public:
    struct Keys {
        // The top-level key that makes a problem one of this kind.
        std::string selector;
        // The other top-level keys that are the kind's own, and those of a group.
        std::vector<std::string> settings;
        std::vector<std::string> tests;
        // Whether the selector stands in a group instead.
        bool is_selected_in_group = false;
    };

    explicit KindFormat(Keys own_keys) : keys(std::move(own_keys)) {}
    virtual ~KindFormat() = default;

    const Keys keys;

    [[nodiscard]] virtual bool is_selected_by(const yaml::Node& root) const {
        return !keys.selector.empty() && root.find(keys.selector) != nullptr;
    }
    // What a test of this kind "needs", for an error.
    [[nodiscard]] virtual std::string how_to_select() const {
        return "a '" + keys.selector + "' key at the top of the problem";
    }

    // A fault that does not keep the tests from being read goes to `faults`.
    virtual ProblemKind read_settings(const yaml::Node& root, Problem& problem, Faults& faults) const = 0;
    virtual std::vector<Test> read_examples(const yaml::Node& node, Problem& problem) const = 0;
    // `entry` is one of `group`, with a key among `keys.tests`.
    virtual std::vector<Test> read_tests(const yaml::Entry& entry, const yaml::Node& group, Problem& problem) const = 0;
    // One item of `small_inputs`.
    virtual std::vector<Test> read_small_inputs(const yaml::Node& item, Problem& problem) const = 0;

    // Whole lines of YAML. Tests that are too large for it are written to `folder`/`place`.
    [[nodiscard]] virtual std::string write_settings(const Problem& problem) const = 0;
    virtual void write_own_files(const Problem& /*problem*/, const fs::path& /*folder*/) const {}
    [[nodiscard]] virtual std::string write_examples(const Group& group) const = 0;
    // The files that those lines name.
    virtual void write_files(const Group& /*group*/, const fs::path& /*folder*/) const {}
    [[nodiscard]] virtual std::string write_tests(const Group& group, const fs::path& folder,
                                                  const std::string& place) const = 0;
};

const KindFormat& format_of(const ProblemKind& kind);
const KindFormat& format_of(const yaml::Node& root);

// Of all kinds together.
std::vector<std::string> keys_of_kinds();
std::vector<std::string> test_keys_of_kinds();

// Each throws InputError for a key that belongs to another kind than `format`.
void refuse_foreign_settings(const yaml::Node& root, const KindFormat& format);
void refuse_foreign_tests(const yaml::Node& group, const KindFormat& format);

} // namespace judge
