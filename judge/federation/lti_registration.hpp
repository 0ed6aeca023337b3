#pragma once

#include "judge/federation/lti_platform.hpp"

namespace judge::federation {

// What a platform adds to the address that its administrator pasted.
struct RegistrationRequest {
    std::string configuration_url;
    std::string token;
};

struct Registration {
    Platform platform;
    // "" where the platform deploys the tool later.
    std::string deployment;
};

// LTI Dynamic Registration: reads the platform's configuration, and tells it ours. Throws Untrusted or RemoteFailure.
Registration register_with_platform(const RegistrationRequest& request, const ToolAddresses& tool,
                                    const std::string& title);

} // namespace judge::federation
