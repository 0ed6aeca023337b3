#include "judge/problem/kinds/case_yaml.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_argument_bytes = 32 * kibibyte;
constexpr size_t most_arguments = 1000;
constexpr size_t most_case_files = 100;
constexpr size_t most_name_bytes = 200;
constexpr size_t most_name_parts = 10;

TestData read_case_data(const yaml::Node& node, Problem& problem) {
    if (!node.is_map()) {
        return {node.text()};
    }
    node.allow_keys({"from"});
    const auto& from = node.at("from");
    const auto file = (problem.file.parent_path() / read_path(from)).lexically_normal();
    if (fs::is_directory(file) || !problem.files->add(file)) {
        from.fail(fmt::format("there is no file {}; paths start at the folder of this file", in_quotes(from.text())));
    }
    return {.file = file};
}

std::vector<std::string> read_case_arguments(const yaml::Node& node) {
    if (node.kind() == yaml::Node::Kind::scalar && contains(node.text(), " ")) {
        node.fail("'args' is a list, such as [in.txt, -o, out.txt]; there is no shell to split this text");
    }
    auto arguments = node.texts();
    const auto all = join(arguments, "");
    if (all.size() > most_argument_bytes || arguments.size() > most_arguments) {
        node.fail(fmt::format("there can be at most {} arguments, of {} together; put the data in 'input_files'",
                              most_arguments, format_size(most_argument_bytes)));
    }
    if (all.find('\0') != std::string::npos) {
        node.fail("an argument cannot hold a zero byte; put the data in 'input_files'");
    }
    return arguments;
}

std::string read_case_file_name(std::string_view written, const Location& where) {
    auto name = replace_all(written, "\\", "/");
    name.erase(0, name.starts_with("./") ? 2 : 0);
    const auto parts = split(name, '/');
    if (std::ranges::any_of(parts, [](auto part) { return part.empty() || part == "." || part == ".."; }) ||
        printable_line(name) != name) {
        throw InputError(where, in_quotes(written) + " is not the name of a file in the program's folder; write one "
                                                     "such as out.txt or data/out.txt");
    }
    if (name.size() > most_name_bytes || parts.size() > most_name_parts) {
        throw InputError(where, fmt::format("a file's name can have at most {} bytes and {} parts", most_name_bytes,
                                            most_name_parts));
    }
    return name;
}

// One file may be both read and written, but none can be the folder of another.
class CaseFileNames {
public:
    std::string add(std::string_view written, const Location& where, bool is_output) {
        auto name = read_case_file_name(written, where);
        for (const auto& [other, other_is_output] : names_) {
            if (name == other && is_output == other_is_output) {
                throw InputError(where, in_quotes(name) + " is named twice");
            }
            if (name.starts_with(other + "/") || other.starts_with(name + "/")) {
                throw InputError(where, fmt::format("{} and {} cannot both be files, as one is the other's folder",
                                                    in_quotes(other), in_quotes(name)));
            }
        }
        if (names_.size() == most_case_files) {
            throw InputError(where, fmt::format("a case can have at most {} files", most_case_files));
        }
        names_.emplace_back(name, is_output);
        return name;
    }

private:
    std::vector<std::pair<std::string, bool>> names_;
};

void read_case_files(const yaml::Node& item, Problem& problem, InputCase& test) {
    CaseFileNames names;
    if (const auto* files = item.find("input_files")) {
        if (!files->is_map() && !files->is_null()) {
            files->fail("'input_files' gives each name its content, as in {in.txt: \"text\\n\"} or "
                        "{in.txt: {from: data/in.txt}}");
        }
        for (const auto& [key, where, value] : files->entries()) {
            test.files.push_back({names.add(key, where, false), read_case_data(value, problem), true});
        }
    }
    const auto* files = item.find("output_files");
    if (files != nullptr && files->is_map()) {
        for (const auto& [key, where, value] : files->entries()) {
            test.output_files.push_back({names.add(key, where, true), read_case_data(value, problem)});
        }
    } else if (files != nullptr) {
        for (const auto& name : files->one_or_more()) {
            test.output_files.push_back({names.add(name.text(), name.where(), true)});
        }
    }
}

int read_exit_code(const yaml::Node& node) {
    const auto code = node.integer();
    if (code < 0 || code > 255) {
        node.fail("an exit code is from 0 to 255; a program that ends with -1 gives 255");
    }
    return static_cast<int>(code);
}

// "" for data that is written in the YAML itself. Line ends from Windows only survive there.
std::string place_of_case_data(const TestData& data) {
    const bool is_text = is_utf8(data.text) && data.text.find('\0') == std::string::npos;
    const bool stays = is_text && (data.text.size() < 16 * kibibyte || decode_test_data(data.text));
    return stays ? "" : "files/" + hash_of(data.text).substr(0, 16);
}

std::string case_data_as_yaml(const TestData& data) {
    const auto place = place_of_case_data(data);
    return place.empty() ? yaml_text(data.text) : "{from: " + place + "}";
}

} // namespace

Test read_input_case(const yaml::Node& item, Problem& problem) {
    item.allow_keys({"name", "args", "input", "input_files", "output", "output_files", "exit_code"});
    const auto* name = item.find("name");
    const auto* output = item.find("output");
    if (item.entries().size() == (name != nullptr ? 1U : 0U)) {
        item.fail("a case needs an 'input' or an 'output', or else 'args', files or an 'exit_code'");
    }
    for (const std::string key : {"output_files", "exit_code"}) {
        if (item.find(key) != nullptr && std::holds_alternative<InteractiveKind>(problem.kind)) {
            item.at(key).fail(fmt::format("an interactor judges only what the program sends, so a case has no '{}'; "
                                          "use a 'checker' instead",
                                          key));
        }
    }
    InputCase test;
    if (const auto* input = item.find("input")) {
        test.input = read_case_data(*input, problem);
    }
    if (output != nullptr) {
        test.answer = read_case_data(*output, problem);
    }
    if (const auto* arguments = item.find("args")) {
        test.arguments = read_case_arguments(*arguments);
    }
    if (const auto* code = item.find("exit_code")) {
        test.exit_code = read_exit_code(*code);
    }
    read_case_files(item, problem, test);
    return {name != nullptr ? name->text() : "", output != nullptr ? output->where() : item.where(), std::move(test)};
}

std::string input_case_as_yaml(const InputCase& test, std::string_view margin) {
    std::string text;
    const auto line = [&](std::string_view key, const std::string& value) {
        text += fmt::format("{}{}:{}{}\n", margin, key, value.empty() ? "" : " ", value);
    };
    if (!test.arguments.empty()) {
        line("args", Json::strings(test.arguments).compact());
    }
    line("input", case_data_as_yaml(test.input));
    if (!test.files.empty()) {
        line("input_files", "");
    }
    for (const auto& file : test.files) {
        line("  " + yaml_text(file.name), case_data_as_yaml(file.data));
    }
    if (test.answer) {
        line("output", case_data_as_yaml(*test.answer));
    }
    if (!test.output_files.empty()) {
        line("output_files", "");
    }
    for (const auto& [name, answer] : test.output_files) {
        line("  " + yaml_text(name), case_data_as_yaml(answer.value()));
    }
    if (test.exit_code != 0) {
        line("exit_code", std::to_string(test.exit_code));
    }
    return text;
}

void write_case_files(const InputCase& test, const fs::path& folder) {
    const auto write = [&](const std::optional<TestData>& data) {
        if (const auto place = data ? place_of_case_data(*data) : ""; !place.empty()) {
            write_file(folder / place, data->text);
        }
    };
    write(test.input);
    write(test.answer);
    for (const auto& file : test.files) {
        write(file.data);
    }
    for (const auto& file : test.output_files) {
        write(file.answer);
    }
}

} // namespace judge
