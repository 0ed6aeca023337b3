// Catch2 as the host has it, with the commonest names of the other major version.
#if __has_include(<catch2/catch_all.hpp>)

#include <catch2/catch_all.hpp>

using Catch::Approx;

namespace Catch {
namespace Matchers {
inline auto Contains(const char* text) {
    return ContainsSubstring(text);
}
} // namespace Matchers
using Matchers::Contains;
using Matchers::EndsWith;
using Matchers::Equals;
using Matchers::StartsWith;
using Matchers::UnorderedEquals;
using Matchers::VectorContains;
using Matchers::WithinAbs;
using Matchers::WithinRel;
} // namespace Catch

#else

#include <catch2/catch.hpp>

namespace Catch {
using Detail::Approx;
// For a suite's own main, which has to compile though it is never called.
inline namespace Unused {
struct Session {
    template <typename... Arguments>
    int run(Arguments&&...) {
        return 0;
    }
};
} // namespace Unused
namespace Matchers {
inline StdString::ContainsMatcher ContainsSubstring(const std::string& text) {
    return Contains(text);
}
} // namespace Matchers
} // namespace Catch

#endif
