#pragma once

#include <string_view>

namespace sandbox {

// Returns only in a copy of this process, with the command that it is to run: each word is ended by a zero byte.
//
// A runtime that has other threads first gets an empty command. That copy is a trial: it has to put those threads to
// work, and exit with 0. If it does not, the resident ends, and programs are started the slow way.
std::string_view await_run();

} // namespace sandbox
