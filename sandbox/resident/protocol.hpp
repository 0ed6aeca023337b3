#pragma once

// Theory of operation
//
// Starting Python, Java or Node.js takes many times as long as most tests do. A resident is such a runtime that starts
// once, confined like any program, and is then copied for each run. It never loads a submission itself, so every run
// starts from the same state. Its standard input is a sequenced-packet socket that leads to the supervisor.
//
// Once it is warm, the runtime loads the library that this folder builds, and calls `await_run`. That stops all its
// other threads, blocks every signal, and returns only in the copies. For each run:
//
// 1. The supervisor sends the command's words, each ended by a zero byte, with four descriptors: the three standard
//    streams, and a socket called the gate.
// 2. The resident makes a copy that is the supervisor's child, and answers `copy_awaits_orders`.
// 3. The supervisor sends the orders through the gate: one byte, and then any seccomp filter to load, with any Landlock
//    rules to enforce as a descriptor. Under Landlock these make the copy just as confined as a fresh program.
// 4. The copy obeys, takes the streams, gets pipes and threads of its own, and enters $HOME. Only when all of that has
//    worked does it send a byte back, and do what the command would have done.
//
// The supervisor measures a copy as it does any other process. A program can at worst kill or stop a resident, which
// makes the next run start the slow way.
//
// A resident may also do without the library, fork twice so that the last process is the supervisor's child, and answer
// with any other byte. That process starts when the gate closes. It takes no orders, so it serves only in namespaces.
namespace sandbox {

constexpr char copy_awaits_orders = 'c';

} // namespace sandbox
