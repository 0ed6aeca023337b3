#include "judge/base/bytes.hpp"

#include "judge/base/files.hpp"
#include "judge/base/spool.hpp"
#include "sandbox/descriptor.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

namespace judge {
namespace {

constexpr size_t smallest_mapped = size_t{256} << 10;

size_t size_of_file(int descriptor) {
    struct stat status{};
    sandbox::checked(fstat(descriptor, &status), "measure a file");
    return static_cast<size_t>(status.st_size);
}

// For anything but a regular file, read_file has the right complaint.
template <typename Take>
Bytes take_regular_file(const fs::path& path, const Take& take) {
    const sandbox::Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    return file && fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode) ? take(file.get())
                                                                              : Bytes(read_file(path));
}

// A file may shrink meanwhile, or grow without end.
Bytes copy_into(int copy, int original, size_t most_bytes) {
    for (off_t done = 0; static_cast<size_t>(done) < most_bytes;) {
        if (sandbox::checked(sendfile(copy, original, &done, most_bytes - static_cast<size_t>(done)), "copy a file") ==
            0) {
            break;
        }
    }
    return Bytes::of_descriptor(copy);
}

Bytes read_at_most(int descriptor, size_t size) {
    std::string text(size, '\0');
    text.resize(sandbox::checked(pread(descriptor, text.data(), size, 0), "read a file"));
    return Bytes(std::move(text));
}

} // namespace

Bytes::Bytes(std::string text) {
    auto owned = std::make_shared<const std::string>(std::move(text));
    view_ = *owned;
    owner_ = std::move(owned);
}

Bytes Bytes::of_file(const fs::path& path) {
    return take_regular_file(path, [](int descriptor) { return copy_of(descriptor, Storage::disk); });
}

Bytes Bytes::copy_of(int descriptor, Storage storage) {
    const size_t size = size_of_file(descriptor);
    if (size < smallest_mapped) {
        return read_at_most(descriptor, size);
    }
    if (storage == Storage::disk) {
        return copy_into(Spool().descriptor(), descriptor, size);
    }
    const sandbox::Descriptor copy(sandbox::checked(memfd_create("copy", MFD_CLOEXEC), "make a file in memory"));
    return copy_into(copy.get(), descriptor, size);
}

Bytes Bytes::of_fixed_file(const fs::path& path) {
    return take_regular_file(path, of_descriptor);
}

Bytes Bytes::of_descriptor(int descriptor) {
    const size_t size = size_of_file(descriptor);
    if (size < smallest_mapped) {
        return read_at_most(descriptor, size);
    }
    void* address = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    sandbox::checked(address == MAP_FAILED ? -1 : 0, "map a file");
    Bytes bytes;
    bytes.owner_ = std::shared_ptr<void>(address, [size](void* mapped) { munmap(mapped, size); });
    bytes.view_ = {static_cast<const char*>(address), size};
    bytes.mapped_ = true;
    return bytes;
}

Bytes Bytes::first(size_t count) const {
    Bytes part = *this;
    part.view_ = view_.substr(0, count);
    return part;
}

void Bytes::release_pages() const {
    if (mapped_) {
        madvise(const_cast<char*>(view_.data()), view_.size(), MADV_DONTNEED);
    }
}

} // namespace judge
