#pragma once

#include "judge/language/language.hpp"
#include "judge/language/parsed_file.hpp"

namespace judge {

// Takes the traits that the file leaves out from `built_in`. Throws InputError.
Language load_language(const LanguageFile& definition, const std::shared_ptr<const LanguageFiles>& built_in);

} // namespace judge
