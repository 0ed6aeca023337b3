#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace judge::cli {

enum ExitStatus { success = 0, not_accepted = 1, wrong_input = 2, judge_failed = 3 };

// What was typed, by the names of the options and operands.
class Arguments {
public:
    explicit Arguments(std::map<std::string, std::vector<std::string>> values) : values_(std::move(values)) {}

    [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
    [[nodiscard]] std::string text(const std::string& name, const std::string& otherwise = "") const;
    [[nodiscard]] std::vector<std::string> list(const std::string& name) const;
    // These throw InputError for anything but a number in the range.
    [[nodiscard]] std::optional<double> number(const std::string& name, double least, double most) const;
    [[nodiscard]] std::optional<size_t> count(const std::string& name, size_t least, size_t most) const;

private:
    std::map<std::string, std::vector<std::string>> values_;
};

struct Option {
    // "--course".
    std::string name;
    // "DIR", or "" for a flag.
    std::string value;
    std::string help;
    // If any, the only values allowed.
    std::vector<std::string> choices;
    bool required = false;
};

struct Operand {
    // `after_dashes` takes all that follows --.
    enum class Count { one, one_or_more, any, after_dashes };

    // "PROBLEM".
    std::string name;
    std::string help;
    Count count = Count::one;
};

struct Command {
    // "run", or "user add".
    std::string name;
    std::string summary;
    std::vector<Operand> operands;
    std::vector<Option> options;
    ExitStatus (*run)(const Arguments&);
};

// Runs the command that was typed, or prints the help or the version.
ExitStatus dispatch(const std::vector<Command>& commands, int argc, char** argv);

// Each is in the file of its name.
Command list_command();
Command show_command();
Command run_command();
Command try_command();
Command grade_command();
Command similarity_command();
Command new_command();
Command verify_command();
Command export_command();
Command doctor_command();
Command submit_command();
Command serve_command();
Command user_add_command();
Command user_reset_command();
Command user_edit_command();
Command user_disable_command();
Command user_enable_command();
Command user_delete_command();
Command lti_add_command();
Command lti_list_command();
Command lti_remove_command();
Command backup_command();
Command worker_command();
Command queue_command();

} // namespace judge::cli
