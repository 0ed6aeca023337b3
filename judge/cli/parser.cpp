#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/command.hpp"

#include <CLI/CLI.hpp>

namespace judge::cli {
namespace {

CLI::App& declare(CLI::App& top, const Command& command) {
    CLI::App* app = &top;
    for (const auto word : split(command.name, ' ')) {
        const auto existing = app->get_subcommands([&](const CLI::App* sub) { return sub->get_name() == word; });
        app->require_subcommand(app == &top ? 0 : 1, 1);
        app = existing.empty() ? app->add_subcommand(std::string(word), command.summary)->group("Commands")
                               : existing.front();
    }
    for (const auto& [name, help, count] : command.operands) {
        auto* operand = app->add_option(name)->description(help)->required(count < Operand::Count::any);
        if (count != Operand::Count::one) {
            operand->expected(1, -1)->allow_extra_args();
        }
    }
    for (const auto& [name, value, help, choices, required] : command.options) {
        auto* option = value.empty() ? app->add_flag(name) : app->add_option(name)->take_all();
        option->description(help)->required(required)->type_name(choices.empty() ? value : join(choices, "|"));
    }
    return *app;
}

// CLI11 would give what follows -- to the first operand that takes several, so it is not shown those words.
std::map<std::string, std::vector<std::string>> take_after_dashes(const std::vector<Command>& commands, int& argc,
                                                                  char** argv) {
    const auto command = std::ranges::find(commands, argc > 1 ? argv[1] : "", &Command::name);
    auto* const end = argv + argc;
    auto* const dashes = std::find(argv, end, std::string_view("--"));
    if (command == commands.end() || dashes == end || command->operands.empty() ||
        command->operands.back().count != Operand::Count::after_dashes) {
        return {};
    }
    argc = static_cast<int>(dashes - argv);
    return {{command->operands.back().name, std::vector<std::string>(dashes + 1, end)}};
}

Arguments collect(const CLI::App& app, const Command& command, std::map<std::string, std::vector<std::string>> values) {
    const auto take = [&](const std::string& name) {
        if (app.count(name) > 0) {
            values[name] = app.get_option(name)->results();
        }
    };
    for (const auto& operand : command.operands) {
        take(operand.name);
    }
    for (const auto& option : command.options) {
        take(option.name);
        if (!option.choices.empty() && values.contains(option.name) &&
            std::ranges::count(option.choices, values[option.name].back()) == 0) {
            throw InputError(option.name + " takes " + join(option.choices, ", ") + "; not " +
                             in_quotes(values[option.name].back()));
        }
    }
    return Arguments(std::move(values));
}

void check_command_name(const std::vector<Command>& commands, std::string_view typed) {
    std::vector<std::string> names;
    names.reserve(commands.size());
    for (const auto& command : commands) {
        names.emplace_back(split(command.name, ' ').front());
    }
    if (typed.starts_with('-') && typed != "-h" && typed != "--help" && typed != "--version") {
        throw InputError("options go after the command; `judge --help` lists the commands");
    }
    if (!typed.starts_with('-') && std::ranges::count(names, typed) == 0) {
        const auto guess = nearest(typed, names);
        throw InputError("unknown command " + in_quotes(typed) + "; " +
                         (guess.empty() ? "`judge --help` lists them" : "did you mean '" + guess + "'?"));
    }
}

} // namespace

ExitStatus dispatch(const std::vector<Command>& commands, int argc, char** argv) {
    CLI::App top("Judges programs in a sandbox, against a reference solution.", "judge");
    top.set_version_flag("--version", "judge " + version(), "Print the version and exit");
    top.get_formatter()->label("SUBCOMMAND", "COMMAND");
    top.footer("`judge COMMAND --help` describes one command.");
    const std::string_view typed = argc > 1 ? argv[1] : "";
    std::vector<const CLI::App*> apps;
    apps.reserve(commands.size());
    for (const auto& command : commands) {
        // Declaring every command would take nearly half of the program's start.
        const bool is_needed =
            typed.empty() || typed == "-h" || typed == "--help" || typed == split(command.name, ' ').front();
        apps.push_back(is_needed ? declare(top, command).footer("") : nullptr);
    }
    if (argc > 1) {
        check_command_name(commands, argv[1]);
    }
    const auto after_dashes = take_after_dashes(commands, argc, argv);
    try {
        top.parse(argc, argv);
    } catch (const CLI::Success& done) {
        top.exit(done);
        return success;
    } catch (const CLI::ParseError& error) {
        throw InputError(std::string(error.what()) + "; see `judge " + argv[1] + " --help`");
    }
    for (size_t i = 0; i < commands.size(); ++i) {
        if (apps[i] != nullptr && apps[i]->parsed()) {
            return commands[i].run(collect(*apps[i], commands[i], after_dashes));
        }
    }
    std::cerr << top.help();
    return wrong_input;
}

} // namespace judge::cli
