#include "sandbox/host_process.hpp"

#include "sandbox/kernel_files.hpp"

#include <array>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace sandbox {
namespace {

// Starts a program with `kept` as its standard stream `as`, /dev/null as the other two, and no further descriptor.
pid_t spawn(std::vector<std::string> command, char* const* environment, short flags, int kept, int as) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (auto& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, flags);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int error = posix_spawn_file_actions_adddup2(&actions, kept, as);
    for (int standard = 0; standard < 3 && error == 0; ++standard) {
        if (standard != as) {
            error = posix_spawn_file_actions_addopen(&actions, standard, "/dev/null", O_RDWR, 0);
        }
    }
    if (error == 0) {
        error = posix_spawn_file_actions_addclosefrom_np(&actions, 3);
    }
    pid_t child = 0;
    if (error == 0) {
        error = posix_spawn(&child, words.front(), &actions, &attributes, words.data(), environment);
    }
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start " + command.front());
    }
    return child;
}

} // namespace

pid_t start_supervisor(const std::filesystem::path& program, int socket) {
    const std::array<char*, 1> no_environment{};
    // In a session of its own it survives Ctrl-C, and cleans up when the socket closes.
    return spawn({program.string()}, no_environment.data(), POSIX_SPAWN_SETSID, socket, STDIN_FILENO);
}

std::string output_of_trusted(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
    auto command = arguments;
    command.insert(command.begin(), program.string());
    Pipe output;
    try {
        const pid_t child = spawn(std::move(command), environ, 0, output.write_end.get(), STDOUT_FILENO);
        output.write_end.close();
        std::string text;
        for (char byte = 0; read(output.read_end.get(), &byte, 1) == 1;) {
            text += byte;
        }
        int status = 0;
        return TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) == child && status == 0 ? text : "";
    } catch (const std::system_error&) {
        return "";
    }
}

} // namespace sandbox
