// Checkers and interactors for `judge`, and for any other system that follows the ICPC output validator protocol.
// Needs C++17 and the standard library only. The manual is docs/checkers.md.
#pragma once

#include <array>
#include <charconv>
#include <csignal>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace judge {

// Text from a submission, made fit for a message: in quotes, cut short, and with unprintable bytes as \xNN.
inline std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    constexpr std::string_view hex_digits = "0123456789abcdef";
    std::string shown = "\"";
    for (const char character : text.substr(0, longest)) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte >= ' ' && byte <= '~') {
            shown += character;
        } else {
            shown += {'\\', 'x', hex_digits[byte / 16], hex_digits[byte % 16]};
        }
    }
    return shown + (text.size() > longest ? "\"..." : "\"");
}

// Nothing in `detail` is part of the API.
namespace detail {

enum class Status : unsigned char { fault = 1, accepted = 42, rejected = 43 };

template <typename Part>
std::string to_text(const Part& part) {
    if constexpr (std::is_same_v<Part, char>) {
        return {part};
    } else if constexpr (std::is_integral_v<Part>) {
        return std::to_string(part);
    } else if constexpr (std::is_floating_point_v<Part>) {
        std::array<char, 400> digits{}; // The longest double takes 327 characters without an exponent.
        char* const first = digits.data();
        return {first, std::to_chars(first, &digits.back(), static_cast<double>(part), std::chars_format::fixed).ptr};
    } else {
        return std::string(part);
    }
}

template <typename... Parts>
std::string join(const Parts&... parts) {
    std::string text;
    ((text += to_text(parts)), ...);
    return text;
}

inline bool write_line(std::FILE* file, const std::string& text) {
    return std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fputc('\n', file) != EOF &&
           std::fflush(file) == 0;
}

// The exit status carries the verdict, so a message that cannot be stored goes to standard error and changes nothing.
[[noreturn]] inline void finish(Status status, const std::string& message_path, const std::string& message) {
    if (!message.empty()) {
        std::FILE* const file = std::fopen(message_path.c_str(), "a");
        const bool stored = file != nullptr && write_line(file, message);
        if (!stored || status == Status::fault) {
            write_line(stderr, message);
        }
    }
    std::exit(static_cast<int>(status)); // NOLINT(concurrency-mt-unsafe): a checker has one thread.
}

inline bool is_space(int character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

} // namespace detail

// One of the three texts that a checker reads. A read either succeeds or ends the program: with a rejection if the
// text is the submission's, and with a fault if it is the problem's. `what` names the value in that message.
class Reader {
public:
    Reader(const Reader&) = delete;
    Reader(Reader&&) = delete;
    Reader& operator=(const Reader&) = delete;
    Reader& operator=(Reader&&) = delete;
    ~Reader() = default;

    // The next run of characters without white space.
    std::string word(std::string_view what = "a word") {
        while (detail::is_space(peek())) {
            take();
        }
        begin_value(what);
        std::string text;
        while (peek() != EOF && !detail::is_space(peek())) {
            text += take();
        }
        after_word_ = true;
        return text;
    }

    // The next line, without its ending. After a word: the rest of that line, or the next line if the rest is blank.
    std::string line(std::string_view what = "a line") {
        if (std::exchange(after_word_, false)) {
            while (peek() != '\n' && detail::is_space(peek())) {
                take();
            }
            if (peek() == '\n') {
                take();
            }
        }
        begin_value(what);
        std::string text;
        while (peek() != EOF && peek() != '\n') {
            text += take();
        }
        if (peek() == '\n') {
            take();
        }
        if (!text.empty() && text.back() == '\r') {
            text.pop_back();
        }
        return text;
    }

    long long integer(std::string_view what = "a value", long long least = std::numeric_limits<long long>::min(),
                      long long most = std::numeric_limits<long long>::max()) {
        return number(what, "a whole number", least, most);
    }

    // A finite decimal number, with or without an exponent.
    double real(std::string_view what = "a value", double least = std::numeric_limits<double>::lowest(),
                double most = std::numeric_limits<double>::max()) {
        return number(what, "a number", least, most);
    }

    // Whether only white space is left. Consumes nothing.
    bool at_end() {
        std::size_t distance = 0;
        while (detail::is_space(peek(distance))) {
            ++distance;
        }
        return peek(distance) == EOF;
    }

    // Blames this text, at the line of the value that was read last.
    template <typename... Parts>
    [[noreturn]] void fail(const Parts&... message) const {
        detail::finish(blame_, message_path_, detail::join(name_, ", line ", value_line_, ": ", message...));
    }

private:
    friend class Checker;

    // The submission's output.
    explicit Reader(std::string message_path)
        : file_(stdin), name_("Output"), message_path_(std::move(message_path)), blame_(detail::Status::rejected) {}

    // One of the problem's files. It stays open until the verdict ends the program.
    Reader(const std::string& path, std::string name, std::string message_path)
        : file_(std::fopen(path.c_str(), "rb")), name_(std::move(name)), message_path_(std::move(message_path)),
          blame_(detail::Status::fault) {
        if (file_ == nullptr) {
            detail::finish(blame_, message_path_, detail::join(name_, " ", path, " cannot be opened"));
        }
        const bool has_byte_order_mark = peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF;
        if (has_byte_order_mark) {
            ahead_.clear();
        }
    }

    // Reads no further than it must: an interactor that read ahead would wait for a program that waits for it.
    int peek(std::size_t distance = 0) {
        while (next_ + distance >= ahead_.size()) {
            const int character = std::getc(file_);
            if (character == EOF) {
                if (std::ferror(file_) != 0) {
                    detail::finish(detail::Status::fault, message_path_, name_ + " cannot be read");
                }
                return EOF;
            }
            ahead_ += static_cast<char>(character);
        }
        return static_cast<unsigned char>(ahead_[next_ + distance]);
    }

    // Only after peek() has seen a character.
    char take() {
        const char character = ahead_[next_++];
        if (next_ == ahead_.size()) {
            ahead_.clear();
            next_ = 0;
        }
        if (character == '\n') {
            ++line_;
        }
        return character;
    }

    void begin_value(std::string_view what) {
        value_line_ = line_;
        if (peek() == EOF) {
            fail("expected ", what, ", but there is nothing more");
        }
    }

    template <typename Number>
    Number number(std::string_view what, std::string_view kind, Number least, Number most) {
        const std::string text = word(what);
        const bool has_plus = text.size() > 1 && text[0] == '+' && text[1] != '-';
        const char* const end = &text[text.size()];
        Number value{};
        const auto [stop, error] = std::from_chars(&text[has_plus ? 1 : 0], end, value);
        if (stop != end || text.find_first_not_of("0123456789+-.eE") != std::string::npos) {
            fail(what, " must be ", kind, ", but is ", excerpt(text));
        }
        if (error != std::errc{}) {
            fail(what, " is out of range: ", excerpt(text));
        }
        if (value < least) {
            fail(what, " must be at least ", least, ", but is ", excerpt(text));
        }
        if (value > most) {
            fail(what, " must be at most ", most, ", but is ", excerpt(text));
        }
        return value;
    }

    std::FILE* file_;
    std::string name_;
    std::string message_path_;
    detail::Status blame_;
    std::string ahead_;
    std::size_t next_ = 0;
    std::size_t line_ = 1;
    std::size_t value_line_ = 1;
    bool after_word_ = false;
};

// Judges one test. Every verdict ends the program; its message is any sequence of strings, characters and numbers.
class Checker {
public:
    Checker(int argc, const char* const* argv) : Checker(argc, argv, false) {}

    Reader& input() { return input_; }
    Reader& answer() { return answer_; }
    Reader& output() { return output_; }

    // Rejects after all if the submission printed more than was read.
    template <typename... Parts>
    [[noreturn]] void accept(const Parts&... message) {
        if (interactive_) {
            static_cast<void>(std::fclose(stdout)); // Lets a program that reads to the end of its input finish.
        }
        if (!output_.at_end()) {
            output_.fail("expected nothing more, but found ", excerpt(output_.word()));
        }
        detail::finish(detail::Status::accepted, message_path_, detail::join(message...));
    }

    template <typename... Parts>
    [[noreturn]] void reject(const Parts&... message) const {
        detail::finish(detail::Status::rejected, message_path_, detail::join(message...));
    }

    // Students read this sentence on a hidden test too, so it must hold nothing of the test.
    [[noreturn]] void reject_publicly(const char* sentence) const {
        const std::string folder = message_path_.substr(0, message_path_.rfind('/'));
        detail::finish(detail::Status::rejected, folder + "/publicmessage.txt", sentence);
    }

    // The problem is wrong, not the submission: it beat the reference's answer, say.
    template <typename... Parts>
    [[noreturn]] void fault(const Parts&... message) const {
        detail::finish(detail::Status::fault, message_path_, detail::join(message...));
    }

private:
    friend class Interactor;

    Checker(int argc, const char* const* argv, bool interactive)
        : message_path_(argument(argc, argv, 3) + "/judgemessage.txt"),
          input_(argument(argc, argv, 1), "Input file", message_path_),
          answer_(argument(argc, argv, 2), "Answer file", message_path_), output_(message_path_),
          interactive_(interactive) {}

    static std::string argument(int argc, const char* const* argv, int index) {
        if (index >= argc) {
            detail::finish(detail::Status::fault, "", "usage: PROGRAM INPUT_FILE ANSWER_FILE FEEDBACK_FOLDER < OUTPUT");
        }
        return argv[index];
    }

    std::string message_path_;
    Reader input_;
    Reader answer_;
    Reader output_;
    bool interactive_;
};

// A checker that talks to the submission while it runs.
class Interactor : public Checker {
public:
    Interactor(int argc, const char* const* argv) : Checker(argc, argv, true) {
        static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    }

    // Sends one line at once. Sending to a program that has ended does nothing, so that the verdict depends on what
    // it printed and never on how soon it left.
    template <typename... Parts>
    void send(const Parts&... parts) const {
        detail::write_line(stdout, detail::join(parts...));
    }
};

} // namespace judge
