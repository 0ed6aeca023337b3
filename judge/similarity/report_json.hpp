#pragma once

#include "judge/similarity/findings.hpp"

#include <iosfwd>

namespace judge::similarity {

// One pair to a line, as there may be millions. It ends without a line feed, so that it can stand inside other JSON.
void write_json(std::ostream& out, const Report& report);

} // namespace judge::similarity
