// `await_run` in the three forms in which runtimes call a library. None needs that runtime's headers.

#include "sandbox/resident/await_run.hpp"

namespace {

std::string_view command;

} // namespace

#pragma GCC visibility push(default)
// NOLINTBEGIN(readability-identifier-naming): the runtimes choose these names
extern "C" {

// For a foreign function interface, such as Python's ctypes.
const char* judge_await_run(size_t* size) {
    command = sandbox::await_run();
    *size = command.size();
    return command.data();
}

// For Java: the native methods of judge.support.Resident.
int Java_judge_support_Resident_awaitRun(void* /*environment*/, void* /*type*/) {
    command = sandbox::await_run();
    return static_cast<int>(command.size());
}

signed char Java_judge_support_Resident_commandByte(void* /*environment*/, void* /*type*/, int index) {
    return static_cast<signed char>(command[static_cast<size_t>(index)]);
}

// For Node-API: loading the library waits, and the command is what it exports.
[[gnu::weak]] int napi_create_string_utf8(void* environment, const char* text, size_t size, void** result);

void* napi_register_module_v1(void* environment, void* /*exports*/) {
    command = sandbox::await_run();
    void* text = nullptr;
    napi_create_string_utf8(environment, command.empty() ? "" : command.data(), command.size(), &text);
    return text;
}
}
// NOLINTEND(readability-identifier-naming)
#pragma GCC visibility pop
