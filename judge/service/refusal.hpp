#pragma once

#include <stdexcept>
#include <string>

namespace judge::service {

// A user asked for something that they cannot have just now. The sentence is for them.
class Refusal : public std::runtime_error {
public:
    // What a user may not see is not found either, so that they cannot learn that it exists.
    enum class Reason { not_found, problem_broken, deadline_passed, too_many_submissions };

    Refusal(Reason reason, const std::string& sentence, int retry_seconds = 0)
        : std::runtime_error(sentence), reason_(reason), retry_seconds_(retry_seconds) {}

    [[nodiscard]] Reason reason() const { return reason_; }
    // 0 where it is not known that waiting will help.
    [[nodiscard]] int retry_seconds() const { return retry_seconds_; }

private:
    Reason reason_;
    int retry_seconds_;
};

} // namespace judge::service
