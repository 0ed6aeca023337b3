#pragma once

#include <string>
#include <sys/epoll.h>
#include <vector>

namespace sandbox {

// A fork shares its open files with every other fork: a file's position, and what waits in a pipe. That would join
// one run to the next, so each copy replaces them all with equal ones of its own.
class OpenFiles {
public:
    // All but the standard streams. Throws for a kind that cannot be made again.
    void note();
    // In a copy. It allocates nothing.
    [[nodiscard]] bool renew() const;

private:
    struct File {
        // In the order in which they are renewed, since a poller needs the others.
        enum class Kind { named, pipe_out, pipe_in, dead_socket, counter, poller };

        Kind kind = Kind::named;
        int number = -1;
        int flags = 0;
        // What /proc calls it.
        std::string name;
        // The position in a named file, or the value of a counter.
        uint64_t position = 0;
        // For the end that is read: what waits in the pipe, and the other end.
        std::string waiting;
        size_t other_end = 0;
        std::vector<std::pair<int, epoll_event>> polled;

        [[nodiscard]] bool replace_with(int fresh) const;
    };

    static File describe(int number, std::string name);
    void join_pipes();
    [[nodiscard]] bool renew(const File& file) const;

    std::vector<File> files_;
};

} // namespace sandbox
