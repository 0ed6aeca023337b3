#include "judge/grading/harness/interactive/relay.hpp"

#include "judge/base/text.hpp"
#include "judge/explain/explanation.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>

namespace judge {
namespace {

constexpr size_t lines_at_each_end = 15;
constexpr size_t longest_line = 200;

} // namespace

void Transcript::add(std::string_view speaker, std::string_view text) {
    turns_ += !lines_.empty() && lines_.back().speaker != speaker ? 1 : 0;
    while (!text.empty()) {
        if (lines_.empty() || lines_.back().speaker != speaker || lines_.back().is_ended) {
            if (lines_.size() == 2 * lines_at_each_end) {
                lines_.erase(lines_.begin() + lines_at_each_end);
                ++left_out_;
            }
            lines_.push_back({speaker});
        }
        auto& line = lines_.back();
        const auto part = text.substr(0, text.find('\n'));
        line.text += part.substr(0, longest_line - line.text.size());
        line.is_ended = part.size() < text.size();
        text.remove_prefix(std::min(text.size(), part.size() + 1));
    }
}

Details Transcript::section() const {
    if (lines_.empty()) {
        return line_section(Section::Kind::transcript, "Transcript", "nothing was said");
    }
    std::string shown;
    for (size_t i = 0; i < lines_.size(); ++i) {
        if (i == lines_at_each_end && left_out_ > 0) {
            shown += fmt::format("[{} more]\n", count_of(left_out_, "line"));
        }
        const auto& [speaker, text, is_ended] = lines_[i];
        shown += fmt::format("{:>7}: {}{}\n", speaker, visible_line(text),
                             text.size() == longest_line ? "..."
                             : is_ended                  ? ""
                                                         : "  (no line end)");
    }
    return block_section(Section::Kind::transcript, "Transcript", shown);
}

Relay::Relay(std::string_view speaker, Transcript& transcript) : speaker_(speaker), transcript_(transcript) {
    stop_blocking(from_.read_end);
    stop_blocking(to_.write_end);
}

bool Relay::pump() {
    std::array<char, size_t{64} << 10> buffer;
    const ssize_t taken = from_.read_end ? read(source(), buffer.data(), buffer.size()) : -1;
    if (taken == 0) {
        from_.read_end.close();
    } else if (taken > 0) {
        const std::string_view text(buffer.data(), static_cast<size_t>(taken));
        total_ += text.size();
        transcript_.add(speaker_, text);
        pending_ += is_finished() ? "" : text;
    }
    const ssize_t given = pending_.empty() ? -1 : write(sink(), pending_.data(), pending_.size());
    if (given > 0) {
        pending_.erase(0, static_cast<size_t>(given));
    }
    return taken >= 0 || given > 0;
}

bool Relay::has_reader_taken_all() const {
    int waiting = 0;
    int arriving = 0;
    ioctl(reader_end(), FIONREAD, &waiting);
    ioctl(source(), FIONREAD, &arriving);
    return pending_.empty() && waiting == 0 && arriving == 0;
}

void Relay::finish() {
    pending_.clear();
    to_.write_end.close();
}

} // namespace judge
