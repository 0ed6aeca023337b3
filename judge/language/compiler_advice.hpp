#pragma once

#include "judge/language/language.hpp"

namespace judge {

// What a language's compiler.yaml says; docs/feedback-data.md describes it.
struct CompilerAdvice {
    struct Entry {
        // The compiler's message holds all of these.
        std::vector<std::string> signs;
        std::string sentence;
        // The kind of diagnosis that a warning proves, if it does.
        std::string kind;
    };

    // They ask for warnings, and change nothing else.
    Command flags;
    std::vector<Entry> errors;
    std::vector<Entry> warnings;
};

// In a program's folder: what the compiler said, though it succeeded.
constexpr std::string_view compiler_log_name = "judge_compiler.log";

// Read once, when it is first needed. Throws InputError.
const CompilerAdvice& compiler_advice(const Language& language);

} // namespace judge
