#pragma once

#include "judge/course/zone.hpp"

namespace judge::service {

// A zone of the system's tzdata, such as Europe/Brussels; or for "" the host's own, which TZ may set. Throws InputError
// for a name or a TZ that stands for no zone.
course::Zone find_zone(const std::string& name);

} // namespace judge::service
