#pragma once

#include "judge/similarity/program.hpp"
#include "judge/similarity/work.hpp"

namespace judge::similarity {

// Of one submission's code, and of one line.
constexpr size_t most_code_bytes = 512 * kibibyte;
constexpr size_t longest_line = 20'000;

// The reason for a file that would take its submission past the limit.
std::string too_much_code();

// Decodes the files that can be compared, and moves the others to `skipped`, each with its reason.
void admit_files(Work& work, const Languages& languages, std::vector<SkippedFile>& skipped);

// The files of admitted work, each with its language.
std::vector<CodeText> code_of(const Work& work, const Exercise& exercise, const Languages& languages);

// Work is compared with that of the same family, which is the one of its largest part. There must be a file.
std::string family_of(const std::vector<CodeText>& code);

} // namespace judge::similarity
