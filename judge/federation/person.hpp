#pragma once

#include <string>

namespace judge::federation {

// What a provider or a platform says of somebody. Only the subject tells who it is; the rest may be empty, and unless
// it is vouched for, the person may have typed it themselves.
struct Person {
    std::string subject;
    std::string full_name;
    std::string user_name;
    std::string email;
    // Such as a student number.
    std::string official_id;
    bool is_email_vouched_for = false;
    bool is_id_vouched_for = false;
};

} // namespace judge::federation
