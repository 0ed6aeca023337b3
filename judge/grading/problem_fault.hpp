#pragma once

#include "judge/base/diagnostic.hpp"
#include "judge/result/details.hpp"

namespace judge {

// The problem is at fault: a JE. Students may see the sentence, but never the details.
class ProblemFault : public std::runtime_error {
public:
    ProblemFault(Location where, const std::string& sentence, Details details = {})
        : std::runtime_error(sentence), where_(std::move(where)), details_(std::move(details)) {}

    [[nodiscard]] const Location& where() const { return where_; }
    [[nodiscard]] const Details& details() const { return details_; }

private:
    Location where_;
    Details details_;
};

} // namespace judge
