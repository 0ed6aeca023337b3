#pragma once

#include "judge/base/diagnostic.hpp"
#include "judge/base/files.hpp"
#include "judge/base/submission.hpp"

namespace judge {

enum class Role { reference, generator, checker, interactor, grader, input_validator };

// A program that is part of a problem: a file or a folder, which may turn out to be absent.
struct AuthorProgram {
    Role role = Role::reference;
    fs::path path;
    Location named_at;
    // Set in an ICPC package, whose programs hold constants and may bring their own scripts. Throws InputError.
    std::function<Submission()> read_packaged;
};

// "the checker check.cpp".
std::string describe(const AuthorProgram& program);

} // namespace judge
