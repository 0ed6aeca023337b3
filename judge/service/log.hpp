#pragma once

#include <functional>
#include <string_view>

namespace judge::service {

// Tells the operator. Any thread may call it.
using Log = std::function<void(std::string_view)>;

} // namespace judge::service
