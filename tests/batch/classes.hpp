#pragma once

#include "judge/base/text.hpp"
#include "judge/batch/class_work.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

#include <archive.h>
#include <archive_entry.h>

namespace test {

using Lines = std::vector<std::string>;

// A member whose content starts with "-> " is a symbolic link.
using Members = std::vector<std::pair<std::string, std::string>>;

inline std::string packed(const Members& members, const char* format = "zip") {
    std::string bytes;
    archive* writer = archive_write_new();
    REQUIRE(archive_write_set_format_filter_by_ext(writer, (std::string("a.") + format).c_str()) == ARCHIVE_OK);
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto write = [](archive*, void* data, const void* block, size_t size) {
        static_cast<std::string*>(data)->append(static_cast<const char*>(block), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &bytes, nullptr, write, nullptr);
    for (const auto& [name, content] : members) {
        archive_entry* entry = archive_entry_new();
        const bool link = content.starts_with("-> ");
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_mode(entry, (link ? AE_IFLNK : AE_IFREG) | 0644);
        archive_entry_set_symlink(entry, link ? content.c_str() + 3 : nullptr);
        archive_entry_set_size(entry, link ? 0 : static_cast<la_int64_t>(content.size()));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), link ? 0 : content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

inline judge::batch::ClassOptions options_for(const Lines& chosen = {}) {
    static const judge::Languages languages("no-course");
    return {.languages = &languages,
            .course_problems = {"sum", "number-words", "fractions", "ex-1"},
            .chosen_problems = chosen};
}

inline judge::batch::ClassWork read_zip(const Members& members,
                                        const judge::batch::ClassOptions& options = options_for({"sum"})) {
    Folder folder;
    return judge::batch::read_class(folder.write("class.zip", packed(members)), options);
}

// "id|name|problem|file=content ...", or the status in place of the files.
inline Lines outcome(const judge::batch::ClassWork& work) {
    Lines lines;
    for (const auto& [student, hand_ins, earlier, submitted, is_late] : work.students) {
        for (size_t i = 0; i < hand_ins.size(); ++i) {
            Lines files{hand_ins[i].status == judge::HandInStatus::missing ? "missing" : "ambiguous"};
            if (hand_ins[i].status == judge::HandInStatus::judged) {
                files.clear();
                for (const auto& file : work.load(hand_ins[i]).files) {
                    files.push_back(file.name + (file.content.size() < 4 ? "=" + file.content : ""));
                }
            }
            lines.push_back(judge::join({student.id, student.name, work.problems[i], judge::join(files, " ")}, "|"));
        }
    }
    return lines;
}

inline std::string reason_for(const judge::batch::ClassWork& work, const std::string& path) {
    const auto found = std::ranges::find(work.skipped, path, &judge::SkippedFile::path);
    return found == work.skipped.end() ? "not skipped" : found->reason;
}

} // namespace test
