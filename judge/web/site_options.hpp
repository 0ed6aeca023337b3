#pragma once

#include "judge/course/plan.hpp"
#include "judge/web/http/message.hpp"

#include <memory>

namespace judge::federation {
class OpenIdProvider;
}

namespace judge::web {

// How a site presents itself.
struct SiteOptions {
    // Where this is empty, course.yaml gives it.
    std::string title;
    // "https://judge.example.edu", where a reverse proxy stands in front; else "".
    std::string public_url;
    // What problem pages say of where submissions are judged.
    std::string machine;
    // Whether statements are only for those who have signed in.
    bool is_private = false;
    // False where other machines judge, which may have languages that this one lacks.
    bool judges_here = true;
    // Null, and "", unless people can sign in with OpenID Connect.
    std::shared_ptr<federation::OpenIdProvider> provider;
    std::string provider_name;
    // Whether its users get in without an account. Where this does not say, instructors choose.
    std::optional<bool> admits_anyone;

    [[nodiscard]] std::string title_with(const course::Plan& plan) const {
        return !title.empty() ? title : !plan.title.empty() ? plan.title : "Judge";
    }

    // The site's address as the sender of this request knows it, without a slash at the end.
    [[nodiscard]] std::string base_url(const Request& request) const {
        return public_url.empty() ? "http://" + request.header("host") : public_url;
    }
};

} // namespace judge::web
