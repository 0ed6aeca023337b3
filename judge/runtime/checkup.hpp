#pragma once

#include "judge/runtime/runtime.hpp"

namespace judge {

struct Finding {
    // Of isolation: namespaces, landlock, none. Of accounting: cgroup, watching. Of either: unavailable.
    std::string state;
    std::string description;
    std::vector<std::string> gives_up;
    std::string remedy;
};

struct LanguageFinding {
    const Language* language = nullptr;
    // ok, missing, broken or untested.
    std::string status;
    std::string version;
    std::string message;
    // The same for its memory check; "" if it has none, or does not work itself.
    std::string memory_check;
};

struct Checkup {
    Finding isolation;
    Finding accounting;
    std::vector<LanguageFinding> languages;
    bool cache_is_writable = true;

    // A language or a memory checker that is not installed is no fault.
    [[nodiscard]] bool is_healthy() const;
};

// Starts a sandbox, and runs each language's self-test in it.
Checkup check_host(Runtime& runtime, size_t jobs);

} // namespace judge
