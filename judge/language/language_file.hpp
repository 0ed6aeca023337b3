#pragma once

#include "judge/language/language.hpp"
#include "judge/language/parsed_file.hpp"

namespace judge {

// Takes the traits that the file leaves out from `built_in`. Throws InputError.
Language load_language(const LanguageFile& definition, const std::shared_ptr<const LanguageFiles>& built_in);

// A language as a framework's file changes it, and the parts that the two sorts of file share. These throw InputError.
Language with_framework(Language language, const yaml::Node& node, const fs::path& file);
Command read_command(const yaml::Node& node, const Language& language);
std::vector<std::string> texts_at(const yaml::Node& node, std::string_view key);

} // namespace judge
