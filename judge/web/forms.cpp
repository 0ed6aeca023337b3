#include "judge/web/forms.hpp"

#include "judge/base/base64.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <fmt/format.h>

namespace judge::web {

bool is_for_program(const Request& request) {
    return request.is_for_api() || request.headers.contains("authorization");
}

HttpError http_error_of(const service::Refusal& refusal) {
    switch (refusal.reason()) {
    case service::Refusal::Reason::not_found:
        return {404, refusal.what()};
    case service::Refusal::Reason::problem_broken:
        return {409, refusal.what()};
    case service::Refusal::Reason::too_many_submissions:
        return {429, refusal.what(), {{"Retry-After", std::to_string(refusal.retry_seconds())}}};
    case service::Refusal::Reason::deadline_passed:
        break;
    }
    return {403, refusal.what()};
}

std::string as_sentence(std::string cause) {
    if (!cause.empty() && cause.front() >= 'a' && cause.front() <= 'z') {
        cause.front() = static_cast<char>(cause.front() - 'a' + 'A');
    }
    return cause.ends_with('.') || cause.ends_with('?') ? cause : cause + ".";
}

Response act_or_show_form(const RequestContext& context, const std::function<Response()>& act,
                          const std::function<Response(const Fields& error)>& form_again) {
    if (is_for_program(context.request)) {
        return act();
    }
    const auto refused = [&](const HttpError& error) {
        auto response = form_again({Field("error", error.what())});
        response.status = error.status();
        response.headers.insert(error.headers().begin(), error.headers().end());
        return response;
    };
    try {
        return act();
    } catch (const HttpError& error) {
        return refused(error);
    } catch (const service::Refusal& refusal) {
        return refused(http_error_of(refusal));
    } catch (const InputError& error) {
        return refused({400, as_sentence(error.what())});
    }
}

void read_posted_table(const RequestContext& context, const std::string& name, const fs::path& private_folder,
                       std::string_view outcome, const std::function<void(const fs::path&)>& read) {
    const auto uploaded = from_base64(context.form[name + "_base64"]).value_or("");
    const TempDir folder(private_folder);
    const auto file = folder.path() / (name + ".csv");
    write_file(file, uploaded.empty() ? context.form[name] : uploaded);
    try {
        read(file);
    } catch (const InputError& error) {
        std::vector<std::string> lines{std::string(outcome)};
        for (const auto& [where, cause] : error.diagnostics()) {
            lines.push_back(as_sentence(where.line > 0 ? fmt::format("on line {}: {}", where.line, cause) : cause));
        }
        throw HttpError(400, join(lines, "\n"));
    }
}

store::User user_named(const store::Accounts& accounts, const std::string& name) {
    auto user = accounts.named(name);
    if (!user) {
        throw HttpError(404, "There is no user " + in_quotes(name) + ".");
    }
    return *user;
}

store::User student_named(const store::Accounts& accounts, const std::string& name) {
    auto user = user_named(accounts, name);
    if (!user.is_student()) {
        throw HttpError(400, in_quotes(user.name) + " is no student, and gets no grades.");
    }
    return user;
}

} // namespace judge::web
