#include "judge/service/uploads.hpp"

#include "judge/base/display.hpp"
#include "judge/base/files.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/archive.hpp"
#include "judge/language/data_files.hpp"
#include "judge/language/given_files.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::service {
namespace {

// Clutter counts too, since it has to be unpacked to get past it.
constexpr size_t most_unpacked_bytes = 32 * mebibyte;
constexpr size_t most_unpacked_members = 10'000;
constexpr size_t most_kept_bytes = 2 * mebibyte;

// What is left to all archives of one upload.
struct UnpackingRoom {
    size_t bytes = most_unpacked_bytes;
    size_t members = most_unpacked_members;
};

std::vector<SourceFile> members_of(const SourceFile& archive, UnpackingRoom& room) {
    Spool spool;
    batch::ArchiveReader reader(spool.descriptor(), spool.append(archive.content));
    std::vector<SourceFile> files;
    while (const auto member = reader.next()) {
        if (member->encrypted || room.members-- == 0) {
            throw batch::ArchiveError(member->encrypted ? "is locked with a password" : "holds too many files");
        }
        const bool is_file = member->kind == batch::ArchiveMember::Kind::file;
        const auto path = fs::path(member->name).lexically_normal();
        SourceFile file{path};
        for (auto piece = is_file ? reader.read() : ""; !piece.empty(); piece = reader.read()) {
            if (piece.size() > room.bytes) {
                throw batch::ArchiveError("unpacks to more than " + format_size(most_unpacked_bytes));
            }
            room.bytes -= piece.size();
            file.content += piece;
        }
        if (is_file && is_usable_name(file.name) && std::none_of(path.begin(), path.end(), is_clutter)) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

// People zip the folder as often as its files.
void leave_common_folder(std::vector<SourceFile>& files) {
    while (!files.empty() && contains(files.front().name, "/")) {
        const auto folder = files.front().name.substr(0, files.front().name.find('/') + 1);
        if (!std::ranges::all_of(files, [&](const SourceFile& file) { return file.name.starts_with(folder); })) {
            return;
        }
        for (auto& file : files) {
            file.name.erase(0, folder.size());
        }
    }
}

void add_members(std::vector<SourceFile> members, const Languages& languages, Upload& upload) {
    leave_common_folder(members);
    const auto others = std::ranges::stable_partition(
        members, [&](const SourceFile& file) { return languages.is_code(file.name) || is_for_make(file.name); });
    std::vector<SourceFile> kept(members.begin(), others.begin());
    std::vector<FoundFile> found;
    for (const auto& [name, content] : others) {
        found.push_back({name, content.size()});
    }
    const auto chosen = choose_data_files(kept, found, languages);
    for (size_t i = 0; i < found.size(); ++i) {
        if (std::ranges::count(chosen, i) > 0) {
            kept.push_back(std::move(others[static_cast<ptrdiff_t>(i)]));
        } else {
            upload.left_out.push_back(found[i].name);
        }
    }
    std::ranges::move(kept, std::back_inserter(upload.files));
    size_t size = 0;
    for (const auto& file : upload.files) {
        size += file.content.size();
    }
    if (size > most_kept_bytes || upload.files.size() > most_submission_files) {
        throw batch::ArchiveError(fmt::format("holds more than {} or {} files of code and data",
                                              format_size(most_kept_bytes), most_submission_files));
    }
}

} // namespace

Upload unpack(std::vector<SourceFile> uploaded, const Languages& languages) {
    Upload upload;
    UnpackingRoom room;
    for (auto& file : uploaded) {
        try {
            if (is_archive_name(file.name)) {
                add_members(members_of(file, room), languages, upload);
            } else {
                upload.files.push_back(std::move(file));
            }
        } catch (const batch::ArchiveError& error) {
            throw Rejection(fmt::format("The archive {} {}.", in_quotes(file.name), error.what()));
        }
    }
    return upload;
}

} // namespace judge::service
