#include "sandbox/resident/open_files.hpp"

#include "sandbox/kernel_files.hpp"
#include "sandbox/listing.hpp"

#include <algorithm>
#include <climits>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

namespace sandbox {
namespace {

// The word after `label`, which /proc/self/fdinfo gives in bases of its own.
uint64_t field_of(const std::vector<std::string_view>& words, size_t from, std::string_view label, int base) {
    const auto found = std::find(words.begin() + static_cast<ptrdiff_t>(from), words.end(), label);
    uint64_t value = 0;
    if (words.end() - found < 2 || std::from_chars(found[1].begin(), found[1].end(), value, base).ec != std::errc()) {
        throw std::runtime_error("cannot read what an open file is");
    }
    return value;
}

bool has_hung_up(int socket) {
    pollfd event{socket, 0, 0};
    return poll(&event, 1, 0) == 1 && (event.revents & POLLHUP) != 0;
}

} // namespace

OpenFiles::File OpenFiles::describe(int number, std::string name) {
    const auto info = read_text("/proc/self/fdinfo/" + std::to_string(number));
    const auto words = words_of(info);
    File file{.number = number, .flags = static_cast<int>(field_of(words, 0, "flags:", 8)), .name = std::move(name)};
    if (file.name.starts_with('/') && (file.flags & O_ACCMODE) == O_RDONLY) {
        file.position = field_of(words, 0, "pos:", 10);
    } else if (file.name.starts_with("pipe:")) {
        file.kind = (file.flags & O_ACCMODE) == O_RDONLY ? File::Kind::pipe_out : File::Kind::pipe_in;
    } else if (file.name.starts_with("socket:") && has_hung_up(number)) {
        // Java keeps one, to put in the place of a file that it is closing.
        file.kind = File::Kind::dead_socket;
    } else if (file.name == "anon_inode:[eventfd]") {
        file.kind = File::Kind::counter;
        file.position = field_of(words, 0, "eventfd-count:", 16);
    } else if (file.name == "anon_inode:[eventpoll]") {
        file.kind = File::Kind::poller;
        for (size_t i = 0; i < words.size(); ++i) {
            if (words[i] == "tfd:") {
                epoll_event event{.events = static_cast<uint32_t>(field_of(words, i, "events:", 16))};
                event.data.u64 = field_of(words, i, "data:", 16);
                file.polled.emplace_back(static_cast<int>(field_of(words, i, "tfd:", 10)), event);
            }
        }
    } else {
        throw std::runtime_error("cannot open " + file.name + " again");
    }
    return file;
}

void OpenFiles::note() {
    const Descriptor folder(checked(open("/proc/self/fd", O_RDONLY | O_CLOEXEC), "list the open files"));
    for (const auto& entry : names_in(folder.get())) {
        if (const auto number = static_cast<int>(leading_number(entry));
            number > STDERR_FILENO && number != folder.get()) {
            std::string name(PATH_MAX, '\0');
            name.resize(checked(readlinkat(folder.get(), entry.c_str(), name.data(), name.size()), "name a file"));
            files_.push_back(describe(number, std::move(name)));
        }
    }
    std::ranges::sort(files_, {}, &File::kind);
    join_pipes();
}

void OpenFiles::join_pipes() {
    for (auto& file : files_) {
        if (file.kind != File::Kind::pipe_out && file.kind != File::Kind::pipe_in) {
            continue;
        }
        const auto other = std::ranges::find_if(
            files_, [&](const File& each) { return each.name == file.name && each.kind != file.kind; });
        if (other == files_.end() || std::ranges::count(files_, file.name, &File::name) != 2) {
            throw std::runtime_error("cannot make a pipe again without its two ends");
        }
        file.other_end = static_cast<size_t>(other - files_.begin());
        if (int size = 0; file.kind == File::Kind::pipe_out && ioctl(file.number, FIONREAD, &size) == 0 && size > 0) {
            file.waiting.resize(static_cast<size_t>(size));
            checked(read(file.number, file.waiting.data(), file.waiting.size()), "look into a pipe");
            write_all(other->number, file.waiting, "look into a pipe");
        }
    }
}

bool OpenFiles::File::replace_with(int fresh) const {
    const Descriptor owned(fresh);
    return owned && fcntl(fresh, F_SETFL, flags) == 0 && dup3(fresh, number, flags & O_CLOEXEC) >= 0;
}

bool OpenFiles::renew(const File& file) const {
    std::array<int, 2> ends{};
    switch (file.kind) {
    case File::Kind::named:
        return file.replace_with(open(file.name.c_str(), O_RDONLY)) &&
               lseek(file.number, static_cast<off_t>(file.position), SEEK_SET) >= 0;
    case File::Kind::pipe_out:
        return pipe(ends.data()) == 0 && write(ends[1], file.waiting.data(), file.waiting.size()) >= 0 &&
               file.replace_with(ends[0]) && files_[file.other_end].replace_with(ends[1]);
    case File::Kind::dead_socket:
        return socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0 && close(ends[1]) == 0 &&
               file.replace_with(ends[0]);
    case File::Kind::counter:
        return file.replace_with(eventfd(static_cast<unsigned>(file.position), 0));
    case File::Kind::poller:
        return file.replace_with(epoll_create1(0)) && std::ranges::all_of(file.polled, [&](auto polled) {
                   return epoll_ctl(file.number, EPOLL_CTL_ADD, polled.first, &polled.second) == 0;
               });
    default:
        return true;
    }
}

bool OpenFiles::renew() const {
    return std::ranges::all_of(files_, [this](const File& file) { return renew(file); });
}

} // namespace sandbox
