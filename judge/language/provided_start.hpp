#pragma once

#include "judge/language/sources.hpp"

namespace judge {

// For sources whose own files were chosen before the provided ones joined them. A provided program takes over as the
// start, and what provided code uses becomes a part.
void choose_among_provided(Sources& sources, const Languages& languages, const Asked& asked);

} // namespace judge
