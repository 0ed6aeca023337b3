#pragma once

#include "sandbox/kernel_files.hpp"

namespace sandbox {

// One of a program's output streams, through a pipe that the supervisor drains.
class Capture {
public:
    // Copies at most `limit` bytes to `file`.
    Capture(Descriptor file, uint64_t limit);
    // Keeps only the start and the end, however much comes.
    Capture();

    [[nodiscard]] int program_end() const { return pipe_.write_end.get(); }
    void close_program_end() { pipe_.write_end.close(); }
    // -1 once the program has closed its end.
    [[nodiscard]] int own_end() const { return pipe_.read_end.get(); }

    // Takes one portion. False when there was none.
    bool take();
    [[nodiscard]] uint64_t total() const { return total_; }
    [[nodiscard]] std::string start_and_end() const;

private:
    Pipe pipe_;
    Descriptor file_;
    uint64_t limit_;
    uint64_t total_ = 0;
    std::string start_;
    std::string end_;
};

} // namespace sandbox
