#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

// These take paths with / between folders. The extension has its dot, and is in lower case.
std::string_view base_name(std::string_view path);
std::string_view folder_of(std::string_view path);
std::string_view stem_of(std::string_view path);
std::string extension_of(std::string_view path);

bool is_archive_name(std::string_view name);
// "work.tar.gz" gives "work"; any other name stays.
std::string_view without_archive_extension(std::string_view name);

// The name that a file had before Windows and a browser got at it: "Sum (1).CPP.txt" gives "Sum.cpp".
std::string restored_name(std::string_view name);
bool is_source_name(std::string_view name, const std::vector<std::string>& extensions);

bool is_number(std::string_view text);

// The words of a name, in lower case and without accents: "Zoë O'Neil-Smith" gives zoe, oneil and smith.
std::vector<std::string> plain_words(std::string_view name);
// The same words run together, so that "Number_Words" equals "number-words".
std::string name_key(std::string_view name);

} // namespace judge
