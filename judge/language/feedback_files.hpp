#pragma once

#include "judge/language/language.hpp"
#include "judge/language/language_file.hpp"

// How a language's compiler.yaml and probes.yaml are found.
namespace judge {

// The one in the language's folder, or else that of the built-in language of its id. Empty where there is none.
fs::path feedback_file(const Language& language, std::string_view name);

// The file itself, and then that of the built-in language that it is like. Throws InputError.
std::vector<yaml::Node> with_its_model(const fs::path& file);

} // namespace judge
