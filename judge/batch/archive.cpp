#include "judge/batch/archive.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/utf8_locale.hpp"

#include <algorithm>
#include <archive.h>
#include <archive_entry.h>
#include <array>
#include <unistd.h>

namespace judge::batch {
namespace {

ArchiveMember::Kind kind_of(archive_entry* entry) {
    const auto type = archive_entry_filetype(entry);
    if (type == AE_IFLNK || archive_entry_hardlink(entry) != nullptr) {
        return ArchiveMember::Kind::link;
    }
    if (type == AE_IFDIR) {
        return ArchiveMember::Kind::folder;
    }
    return type == AE_IFREG ? ArchiveMember::Kind::file : ArchiveMember::Kind::other;
}

} // namespace

struct ArchiveReader::State {
    int descriptor;
    Spool::Span part;
    int64_t position = 0;
    std::array<char, 65536> packed{};
    std::array<char, 65536> unpacked{};
    std::unique_ptr<archive, int (*)(archive*)> handle{archive_read_new(), archive_read_free};

    static la_ssize_t read(archive* handle, void* data, const void** block) {
        auto& self = *static_cast<State*>(data);
        const auto wanted = std::min<uint64_t>(self.packed.size(), self.part.size - self.position);
        const auto count =
            pread(self.descriptor, self.packed.data(), wanted, static_cast<off_t>(self.part.offset + self.position));
        if (count < 0) {
            archive_set_error(handle, errno, "read error");
            return count;
        }
        self.position += count;
        *block = self.packed.data();
        return count;
    }

    static la_int64_t seek(archive* /*handle*/, void* data, la_int64_t offset, int whence) {
        auto& self = *static_cast<State*>(data);
        const auto size = static_cast<int64_t>(self.part.size);
        const int64_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? self.position : size;
        self.position = from + std::clamp<int64_t>(offset, -from, size - from);
        return self.position;
    }

    [[noreturn]] void fail() const {
        const char* cause = archive_error_string(handle.get());
        throw ArchiveError("is damaged, or no archive at all (" +
                           std::string(cause == nullptr ? "unknown cause" : trim(cause)) + ")");
    }
};

ArchiveReader::ArchiveReader(int descriptor, Spool::Span part) : state_(new State{descriptor, part}) {
    const Utf8Locale locale;
    auto* handle = state_->handle.get();
    for (const auto support :
         {archive_read_support_format_zip, archive_read_support_format_tar, archive_read_support_format_7zip,
          archive_read_support_format_rar, archive_read_support_format_rar5, archive_read_support_filter_gzip,
          archive_read_support_filter_bzip2, archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
        support(handle);
    }
    archive_read_set_callback_data(handle, state_.get());
    archive_read_set_read_callback(handle, State::read);
    archive_read_set_seek_callback(handle, State::seek);
    if (archive_read_open1(handle) < ARCHIVE_WARN) {
        state_->fail();
    }
}

ArchiveReader::~ArchiveReader() = default;

std::optional<ArchiveMember> ArchiveReader::next() {
    const Utf8Locale locale;
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(state_->handle.get(), &entry);
    if (status == ARCHIVE_EOF) {
        return std::nullopt;
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        state_->fail();
    }
    const char* bytes = archive_entry_pathname(entry);
    if (bytes == nullptr) {
        return ArchiveMember{"(unreadable name)", ArchiveMember::Kind::other};
    }
    std::string name = bytes;
    if (!is_utf8(name)) {
        name = is_zip() ? to_utf8(name, "cp437") : decode_text(name);
    }
    std::ranges::replace(name, '\\', '/');
    const auto kind = name.ends_with('/') ? ArchiveMember::Kind::folder : kind_of(entry);
    return ArchiveMember{std::move(name), kind, static_cast<uint64_t>(std::max<int64_t>(archive_entry_size(entry), 0)),
                         archive_entry_is_encrypted(entry) != 0};
}

bool ArchiveReader::is_zip() const {
    return (archive_format(state_->handle.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

std::string_view ArchiveReader::read() {
    const auto count = archive_read_data(state_->handle.get(), state_->unpacked.data(), state_->unpacked.size());
    if (count < 0) {
        state_->fail();
    }
    return {state_->unpacked.data(), static_cast<size_t>(count)};
}

} // namespace judge::batch
