#pragma once

#include "judge/language/language.hpp"
#include "judge/report/templates.hpp"
#include "judge/url/url.hpp"

// The files of the editor: those that it starts with, and how a form carries them.
namespace judge::web {

// A form has two fields for each, and may have a hundred.
constexpr size_t most_files_in_a_form = 40;

// The first is the one to type in. Those that the problem provides are not among them.
std::vector<SourceFile> starter_files(const Problem& problem, const Language& language, const Languages& languages,
                                      const std::string& locale);

// Nothing for a file that would not come out of an editor as it went in.
std::optional<std::string> editable_text(const SourceFile& file, const Languages& languages);

std::vector<Fields> file_fields(const std::vector<SourceFile>& files, const Languages& languages);
// The other way. Code without a name, or typed before the language was changed, gets `first_name`.
std::vector<SourceFile> files_in_form(const Form& form, const std::string& first_name);

} // namespace judge::web
