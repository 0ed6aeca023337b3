#include "judge/base/text.hpp"
#include "judge/queue/messages.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <cmath>
#include <stdexcept>

using namespace judge;
using namespace judge::queue;

namespace {

// Nothing for input that is refused in the documented way.
template <typename Decode>
auto unless_refused(const Decode& decode, std::string_view input) -> std::optional<decltype(decode(input))> {
    try {
        return decode(input);
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

template <typename Message>
std::optional<Message> checked_message(std::string_view input) {
    auto message = unless_refused(Message::decode, input);
    if (message) {
        const auto encoded = message->encode();
        require(Message::decode(encoded).encode() == encoded, "a message that is sent on reads back the same");
    }
    return message;
}

void check_stays_inside(const fs::path& name) {
    const auto place = (fs::path("/top") / name).lexically_normal().string();
    require(place == "/top" || place.starts_with("/top/"), "a name stays inside its folder");
}

void check_job(std::string_view packed) {
    if (const auto job = checked_message<Job>(packed)) {
        require(std::isfinite(job->time_scale) && job->time_scale > 0, "a time scale is a positive number");
        check_stays_inside(job->problem.entry);
        check_stays_inside(job->problem.course);
        for (const auto& file : job->submission.files) {
            check_stays_inside(file.name);
        }
    }
}

} // namespace

void fuzz(std::string_view input) {
    if (const auto fields = unless_refused(unpack, input)) {
        require(unpack(pack(*fields)) == *fields, "fields that are packed read back the same");
    }
    check_job(input);

    // Mutation seldom keeps a length right, so form feeds also split the input into a job's fields.
    const auto parts = split(input, '\f');
    std::vector<std::string> fields(parts.begin(), parts.end());
    require(unpack(pack(fields)) == fields, "any fields can be packed");
    if (constexpr ptrdiff_t of_the_problem = 6; std::ssize(fields) > of_the_problem) {
        fields.front() = pack({fields.begin(), fields.begin() + of_the_problem});
        fields.erase(fields.begin() + 1, fields.begin() + of_the_problem);
        check_job(pack(fields));
    }

    checked_message<Outcome>(input);
    if (const auto heartbeat = checked_message<Heartbeat>(input)) {
        require(!contains(heartbeat->machine + heartbeat->version, "\x1b"), "a worker's words are safe in a terminal");
    }
    if (const auto lane = Lane::decode(input)) {
        const auto again = Lane::decode(lane->encode());
        require(again && again->name() == lane->name(), "a lane keeps its name");
    }
}
