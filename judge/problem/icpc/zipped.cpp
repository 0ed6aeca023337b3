#include "judge/problem/icpc/zipped.hpp"

#include "judge/base/bytes.hpp"
#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <map>

namespace judge::icpc {
namespace {

constexpr size_t most_members = 100'000;
constexpr size_t most_member_bytes = gibibyte;
constexpr size_t most_unpacked_bytes = 8 * gibibyte;

class Unpacker {
public:
    Unpacker(const fs::path& file, std::string_view bytes) : file_(file) {
        archive_read_support_format_zip_seekable(handle_.get());
        check(archive_read_open_memory(handle_.get(), bytes.data(), bytes.size()));
    }

    void unpack_into(const fs::path& folder) {
        // Links are made last, so that nothing is written through one.
        std::map<fs::path, std::string> links;
        archive_entry* entry = nullptr;
        while (check(archive_read_next_header(handle_.get(), &entry)) != ARCHIVE_EOF) {
            const auto size = static_cast<size_t>(archive_entry_size(entry));
            bytes_ += size;
            if (++members_ > most_members || size > most_member_bytes || bytes_ > most_unpacked_bytes) {
                fail(fmt::format("this unpacks to more than the limit of {} files, {} each and {} in all", most_members,
                                 format_size(most_member_bytes), format_size(most_unpacked_bytes)));
            }
            // The format ignores files with names outside ASCII, which libarchive may be unable to give.
            const char* name = archive_entry_pathname(entry);
            if (name != nullptr && archive_entry_filetype(entry) == AE_IFLNK &&
                archive_entry_symlink(entry) != nullptr) {
                const auto link = folder / checked_name(name);
                fs::create_directories(link.parent_path());
                links[link] = archive_entry_symlink(entry);
            } else if (name != nullptr && archive_entry_filetype(entry) == AE_IFREG) {
                write_file(folder / checked_name(name), content(size));
            }
        }
        for (const auto& [link, target] : links) {
            fs::create_symlink(target, link);
        }
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw InputError({file_.string()}, cause); }

    template <typename Status>
    Status check(Status status) const {
        if (status < 0 && status != ARCHIVE_WARN) {
            const char* cause = archive_error_string(handle_.get());
            fail("cannot read this as a zip archive: " + printable_line(cause != nullptr ? cause : "it is damaged"));
        }
        return status;
    }

    fs::path checked_name(const char* name) const {
        const fs::path path = replace_all(name, "\\", "/");
        if (path.is_absolute() || std::find(path.begin(), path.end(), "..") != path.end()) {
            fail(fmt::format("the name {} leads out of the archive", in_quotes(name)));
        }
        return path;
    }

    std::string content(size_t size) {
        std::string bytes(size + 1, '\0');
        if (check(archive_read_data(handle_.get(), bytes.data(), bytes.size())) != static_cast<la_ssize_t>(size)) {
            fail("cannot read this as a zip archive: it is damaged");
        }
        bytes.pop_back();
        return bytes;
    }

    const fs::path& file_;
    std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
    size_t members_ = 0;
    size_t bytes_ = 0;
};

} // namespace

bool is_zipped_package(const fs::path& file) {
    const auto extension = to_lower(file.extension().native());
    return extension == ".kpp" || extension == ".zip";
}

fs::path unpack_package(const fs::path& file) {
    const auto bytes = Bytes::of_file(file);
    auto folder = cache_folder() / "packages" / hash_of(bytes.view());
    if (!fs::exists(folder)) {
        const TempDir draft(folder.parent_path());
        Unpacker(file, bytes.view()).unpack_into(draft.path());
        // This fails where another judge was quicker.
        std::error_code ignored;
        fs::rename(draft.path(), folder, ignored);
    }
    if (fs::is_directory(folder / "data")) {
        return folder;
    }
    auto inner = list_folder(folder);
    std::erase_if(inner, [](const fs::path& path) {
        return path.filename() == "__MACOSX" || fs::is_symlink(path) || !fs::is_directory(path / "data");
    });
    if (inner.size() != 1) {
        throw InputError({file.string()}, "expected one ICPC package, with a data/ folder, in this archive; found " +
                                              std::to_string(inner.size()));
    }
    return inner.front();
}

} // namespace judge::icpc
