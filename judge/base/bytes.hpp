#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace judge {

// Read-only data that is cheap to copy. Large data is a mapping of a file that nobody else writes, since touching
// a mapped page that another program has cut off ends the process with SIGBUS.
class Bytes {
public:
    // Where a large copy is kept.
    enum class Storage { memory, disk };

    Bytes() = default;
    explicit Bytes(std::string text);

    // A private copy. Throws InputError, as read_file does.
    static Bytes of_file(const std::filesystem::path& path);
    static Bytes copy_of(int descriptor, Storage storage);

    // No copy: only for a file that will not be written again.
    static Bytes of_fixed_file(const std::filesystem::path& path);
    static Bytes of_descriptor(int descriptor);

    [[nodiscard]] std::string_view view() const { return view_; }
    [[nodiscard]] Bytes first(size_t count) const;

    // Gives back the memory that reading a mapped file has taken so far. The data stays readable.
    void release_pages() const;

private:
    std::shared_ptr<const void> owner_;
    std::string_view view_;
    bool mapped_ = false;
};

} // namespace judge
