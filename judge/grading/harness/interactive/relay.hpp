#pragma once

#include "judge/result/details.hpp"
#include "sandbox/kernel_files.hpp"

namespace judge {

// What two programs said to each other, with the middle left out when it is long.
class Transcript {
public:
    void add(std::string_view speaker, std::string_view text);
    [[nodiscard]] Details section() const;
    // How often the speaker has changed.
    [[nodiscard]] uint64_t turns() const { return turns_; }

private:
    struct Line {
        std::string_view speaker;
        std::string text;
        bool is_ended = false;
    };

    std::vector<Line> lines_;
    size_t left_out_ = 0;
    uint64_t turns_ = 0;
};

// Carries one program's output to another's input. The reader sees the end of its input only when it is told to, and
// the writer never gets a broken pipe.
class Relay {
public:
    Relay(std::string_view speaker, Transcript& transcript);

    [[nodiscard]] int writer_end() const { return from_.write_end.get(); }
    [[nodiscard]] int reader_end() const { return to_.read_end.get(); }
    void release_writer_end() { from_.write_end.close(); }

    // What to poll, or -1: for reading, and for writing.
    [[nodiscard]] int source() const { return from_.read_end.get(); }
    [[nodiscard]] int sink() const { return pending_.empty() ? -1 : to_.write_end.get(); }

    // Moves what can be moved without waiting. False when nothing could.
    bool pump();

    [[nodiscard]] bool has_writer_closed() const { return !from_.read_end; }
    [[nodiscard]] bool has_reader_taken_all() const;
    [[nodiscard]] bool is_finished() const { return !to_.write_end; }
    [[nodiscard]] uint64_t total() const { return total_; }
    [[nodiscard]] size_t backlog() const { return pending_.size(); }

    // Ends the reader's input. What the writer still sends is counted and dropped.
    void finish();

private:
    std::string_view speaker_;
    Transcript& transcript_;
    sandbox::Pipe from_;
    sandbox::Pipe to_;
    std::string pending_;
    uint64_t total_ = 0;
};

} // namespace judge
