#include "judge/batch/inventory.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/submission.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/archive.hpp"
#include "sandbox/descriptor.hpp"

#include <algorithm>
#include <fcntl.h>
#include <fmt/format.h>
#include <map>
#include <set>
#include <unistd.h>

namespace judge::batch {
namespace {

using Kind = Entry::Kind;

constexpr size_t most_buried = 20;
constexpr size_t most_buried_depth = 2;

constexpr auto link_fault = "it is a link, and links are not followed";
constexpr auto special_fault = "it is not an ordinary file";

// What is left of an archive's limits.
class Budget {
public:
    explicit Budget(ArchiveLimits limits) : limits_(limits) {}

    void count_entry() {
        if (++entries_ > limits_.entries) {
            throw ArchiveError(fmt::format("has more than {} entries", limits_.entries));
        }
    }

    void count_bytes(uint64_t bytes) {
        if (bytes > limits_.bytes - bytes_) {
            bytes_ = limits_.bytes;
            throw ArchiveError("unpacks to more than " + format_size(limits_.bytes));
        }
        bytes_ += bytes;
    }

private:
    ArchiveLimits limits_;
    uint64_t bytes_ = 0;
    size_t entries_ = 0;
};

std::string below(const std::string& folder, std::string_view name) {
    return folder.empty() ? std::string(name) : fmt::format("{}/{}", folder, name);
}

// Source too large to judge is kept by its size alone. The one list of a whole class may be larger than that.
uint64_t size_limit(std::string_view name) {
    return is_archive_name(name) || name.ends_with(".yml") ? student_archive_limits.bytes : most_submission_bytes;
}

class Scanner {
public:
    Scanner(const Inventory::Rules& rules, Spool& spool, std::vector<Entry>& entries)
        : rules_(rules), spool_(spool), entries_(entries) {}

    void scan_folder(const fs::path& folder, const std::string& path) {
        const auto children = list_folder(folder);
        for (const auto& child : children) {
            const auto bytes = child.filename().string();
            const auto child_path = below(path, is_utf8(bytes) ? bytes : decode_text(bytes));
            try {
                scan_child(child, child_path, path.empty() && children.size() == 1);
            } catch (const InputError& error) {
                add(child_path, Kind::refused, error.diagnostics().front().cause);
            } catch (const fs::filesystem_error& error) {
                add(child_path, Kind::refused, "it cannot be read: " + error.code().message());
            }
        }
    }

    // Depth 0 is a class's download, and depth 1 a student's own archive. Throws ArchiveError.
    void scan_archive_file(const fs::path& file, const std::string& path, size_t depth) {
        const sandbox::Descriptor opened(open(file.c_str(), O_RDONLY | O_CLOEXEC));
        if (!opened) {
            throw ArchiveError("cannot be read: " + std::generic_category().message(errno));
        }
        Budget budget(depth == 0 ? download_limits : student_archive_limits);
        scan_archive(opened.get(), {0, fs::file_size(file)}, path, depth, budget);
    }

private:
    void add(std::string path, Kind kind, std::string fault = "") {
        entries_.push_back({std::move(path), kind, std::move(fault)});
    }

    // An archive that fails halfway is refused whole, so that nobody is judged on half their files.
    void all_or_nothing(const std::string& path, const std::function<void()>& scan) {
        const auto before = entries_.size();
        try {
            add(path, Kind::folder);
            scan();
        } catch (const ArchiveError& error) {
            entries_.resize(before);
            add(path, Kind::refused, std::string("the archive ") + error.what());
        }
    }

    void keep_as_data(const fs::path& file) {
        auto& entry = entries_.back();
        entry.on_disk = file;
        entry.span.size = fs::file_size(file);
        entry.is_kept_as_data = access(file.c_str(), R_OK) == 0;
    }

    // Reports and builds would take most of the spool. A damaged file that no program may need spoils no archive.
    void keep_as_data(ArchiveReader& reader, const ArchiveMember& member) {
        static const std::set<std::string> bulky{".pdf", ".doc", ".docx", ".odt", ".ppt", ".pptx",  ".mp4", ".mov",
                                                 ".exe", ".dll", ".pdb",  ".o",   ".obj", ".class", ".jar"};
        if (member.encrypted || member.size > most_submission_bytes || bulky.contains(extension_of(member.name))) {
            return;
        }
        auto& entry = entries_.back();
        entry.span = {spool_.size(), 0};
        try {
            for (auto piece = reader.read(); !piece.empty() && entry.span.size <= member.size; piece = reader.read()) {
                entry.span.size += spool_.append(piece).size;
            }
            entry.is_kept_as_data = entry.span.size == member.size;
        } catch (const ArchiveError&) { // NOLINT(bugprone-empty-catch): it stays unread
        }
    }

    void note_buried(const std::string& path) {
        auto& buried = entries_.back().buried;
        const auto parts = split(path, '/');
        if (buried.size() < most_buried && parts.size() <= most_buried_depth && rules_.is_wanted(parts.back()) &&
            std::ranges::none_of(parts, rules_.is_clutter)) {
            buried.push_back(path);
        }
    }

    void look_into_clutter(const fs::path& folder, const std::string& path, size_t depth) {
        std::error_code error;
        if (depth > most_buried_depth || folder.filename() == ".git" ||
            !fs::is_directory(fs::symlink_status(folder, error))) {
            return;
        }
        std::set<fs::path> children;
        for (fs::directory_iterator each(folder, error); !error && each != fs::directory_iterator();
             each.increment(error)) {
            children.insert(each->path());
        }
        for (const auto& child : children) {
            const auto child_path = below(path, decode_text(child.filename().string()));
            note_buried(child_path);
            look_into_clutter(child, child_path, depth + 1);
        }
    }

    void scan_child(const fs::path& child, const std::string& path, bool alone) {
        const auto name = base_name(path);
        const auto status = fs::symlink_status(child);
        std::error_code absent;
        if (std::ranges::any_of(rules_.ignored, [&](const fs::path& each) {
                return !fs::is_symlink(status) && fs::equivalent(child, each, absent);
            })) {
            return;
        }
        if (rules_.is_clutter(name)) {
            add(path, Kind::clutter);
            look_into_clutter(child, "", 1);
        } else if (path.size() > most_path_bytes) {
            add(path, Kind::refused, fmt::format("its path is longer than {} bytes", most_path_bytes));
        } else if (fs::is_directory(status)) {
            add(path, Kind::folder);
            scan_folder(child, path);
        } else if (!fs::is_regular_file(status)) {
            add(path, Kind::refused, fs::is_symlink(status) ? link_fault : special_fault);
        } else if (is_archive_name(name)) {
            all_or_nothing(path, [&] { scan_archive_file(child, path, alone ? 0 : 1); });
        } else if (!rules_.is_wanted(name)) {
            add(path, Kind::other_file);
            keep_as_data(child);
        } else if (access(child.c_str(), R_OK) != 0) {
            add(path, Kind::refused, "it cannot be read: " + std::generic_category().message(errno));
        } else {
            entries_.push_back({.path = path, .on_disk = child, .span = {0, fs::file_size(child)}});
        }
    }

    void scan_archive(int descriptor, Spool::Span part, const std::string& path, size_t depth, Budget& budget) {
        if (depth > most_archive_nesting) {
            throw ArchiveError(fmt::format("has archives nested more than {} deep", most_archive_nesting));
        }
        ArchiveReader reader(descriptor, part);
        while (const auto member = reader.next()) {
            budget.count_entry();
            // Passing over a member of a zip costs nothing, so one student's huge file need not stop a download.
            const bool passed_over = depth == 0 && reader.is_zip() && member->size > size_limit(member->name);
            budget.count_bytes(passed_over ? 0 : member->size);
            if (const auto member_path = place(member->name, path)) {
                scan_member(reader, *member, *member_path, depth, budget);
            }
        }
    }

    // The member's path in the inventory, or nothing if it has been dealt with by its name alone.
    std::optional<std::string> place(const std::string& name, const std::string& archive) {
        auto parts = split(name, '/');
        std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
        if (parts.empty()) {
            return std::nullopt;
        }
        if (name.size() > most_path_bytes) {
            add(below(archive, name.substr(0, 100) + "..."), Kind::stray,
                fmt::format("its path is longer than {} bytes", most_path_bytes));
            return std::nullopt;
        }
        if (name.starts_with('/') || std::ranges::find(parts, "..") != parts.end()) {
            add(below(archive, name), Kind::stray, "its path leads outside the archive");
            return std::nullopt;
        }
        auto path = archive;
        for (const auto part : parts) {
            path = below(path, part);
            if (rules_.is_clutter(part)) {
                if (entries_.empty() || entries_.back().path != path) {
                    add(path, Kind::clutter);
                }
                if (part.data() != parts.back().data()) {
                    note_buried(name.substr(static_cast<size_t>(part.data() - name.data()) + part.size() + 1));
                }
                return std::nullopt;
            }
        }
        return path;
    }

    void scan_member(ArchiveReader& reader, const ArchiveMember& member, const std::string& path, size_t depth,
                     Budget& budget) {
        const auto name = base_name(path);
        if (member.kind == ArchiveMember::Kind::folder) {
            add(path, Kind::folder);
        } else if (member.kind != ArchiveMember::Kind::file) {
            add(path, Kind::refused, member.kind == ArchiveMember::Kind::link ? link_fault : special_fault);
        } else if (!is_archive_name(name) && !rules_.is_wanted(name)) {
            add(path, Kind::other_file);
            keep_as_data(reader, member);
        } else if (member.encrypted) {
            add(path, Kind::refused, "it is locked with a password");
        } else if (depth > 0) {
            unpack(reader, member, path, depth, budget, budget);
        } else {
            // In a download, one student's fault must not cost the others anything.
            Budget own(student_archive_limits);
            const auto before = entries_.size();
            try {
                unpack(reader, member, path, depth, budget, own);
            } catch (const ArchiveError& error) {
                entries_.resize(before);
                add(path, Kind::refused, std::string("the archive ") + error.what());
            }
        }
    }

    void unpack(ArchiveReader& reader, const ArchiveMember& member, const std::string& path, size_t depth,
                Budget& outer, Budget& inner) {
        const auto limit = size_limit(path);
        Spool::Span span{spool_.size(), member.size > limit ? member.size : 0};
        while (span.size <= limit) {
            const auto piece = reader.read();
            if (piece.empty()) {
                break;
            }
            span.size += spool_.append(piece).size;
            // The claimed size has been counted, but it may be false.
            outer.count_bytes(span.size > member.size ? std::min(piece.size(), span.size - member.size) : 0);
        }
        if (!is_archive_name(path)) {
            entries_.push_back({.path = path, .span = span});
        } else if (span.size > limit) {
            throw ArchiveError("is larger than " + format_size(limit));
        } else {
            add(path, Kind::folder);
            scan_archive(spool_.descriptor(), span, path, depth + 1, inner);
        }
    }

    const Inventory::Rules& rules_;
    Spool& spool_;
    std::vector<Entry>& entries_;
};

// An archive can hold one name twice. Unpacking it would leave the last.
void drop_repeats(std::vector<Entry>& entries) {
    std::map<std::string_view, Entry*> latest;
    for (auto& entry : entries) {
        auto*& earlier = latest[entry.path];
        if (earlier != nullptr && earlier->kind == Kind::file && entry.kind == Kind::file) {
            earlier->kind = Kind::stray;
            earlier->fault = "the archive holds a later file of the same name";
        } else if (earlier != nullptr && earlier->kind == Kind::clutter) {
            earlier->kind = Kind::folder;
        }
        earlier = &entry;
    }
}

// The reports of an earlier run would pass for a student.
void set_reports_aside(std::vector<Entry>& entries) {
    std::map<std::string, size_t> report_files;
    for (const auto& entry : entries) {
        const auto name = base_name(entry.path);
        if (name == "results.json" || name == "grades.csv" || name == "totals.csv" || name == "junit.xml") {
            ++report_files[std::string(folder_of(entry.path))];
        }
    }
    for (const auto& [folder, count] : report_files) {
        const auto prefix = folder + "/";
        const auto is_in_it = [&](const Entry& entry) { return (entry.path + "/").starts_with(prefix); };
        const auto is_work = [&](const Entry& entry) { return entry.kind == Kind::file && is_in_it(entry); };
        if (count == 4 && !folder.empty() && std::ranges::none_of(entries, is_work)) {
            std::erase_if(entries, is_in_it);
            entries.push_back({folder, Kind::stray, "it holds the reports of an earlier 'judge grade'"});
        }
    }
}

} // namespace

Inventory::Inventory(const fs::path& path, const Rules& rules) : path_(path) {
    Scanner scanner(rules, spool_, entries_);
    std::error_code error;
    if (fs::is_directory(path, error)) {
        scanner.scan_folder(path, "");
    } else if (!fs::is_regular_file(path, error)) {
        throw InputError({path.string()}, fs::exists(path, error) ? "this is neither a folder nor an archive"
                                                                  : "there is no such file or folder");
    } else if (rules.is_wanted(path.filename().native())) {
        throw InputError({path.string()}, "this is one file, not a class; 'judge run' judges one submission");
    } else {
        is_archive_ = true;
        try {
            scanner.scan_archive_file(path, "", 0);
        } catch (const ArchiveError& fault) {
            throw InputError({path.string()}, std::string("the archive ") + fault.what());
        }
    }
    drop_repeats(entries_);
    set_reports_aside(entries_);
}

std::string Inventory::read(const Entry& entry) const {
    const auto limit = size_limit(entry.path);
    if (entry.span.size > limit) {
        throw InputError({entry.path}, "this file is larger than the limit of " + format_size(limit));
    }
    return entry.on_disk.empty() ? spool_.read(entry.span) : read_file(entry.on_disk, limit);
}

} // namespace judge::batch
