#include "judge/web/run_requests.hpp"

#include "judge/base/text.hpp"
#include "judge/web/forms.hpp"

#include <fmt/format.h>

namespace judge::web {

std::vector<std::string> split_arguments(std::string_view line) {
    std::vector<std::string> words;
    char quote = 0;
    bool is_in_word = false;
    for (size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (quote == 0 && is_space(c)) {
            is_in_word = false;
            continue;
        }
        if (!std::exchange(is_in_word, true)) {
            words.emplace_back();
        }
        if (quote == 0 ? c == '\'' || c == '"' : c == quote) {
            quote = quote == 0 ? c : '\0';
        } else {
            const bool escapes = c == '\\' && at + 1 < line.size() &&
                                 (quote == 0 || (quote == '"' && contains(R"("\)", line.substr(at + 1, 1))));
            words.back() += escapes ? line[++at] : c;
        }
    }
    if (quote != 0) {
        throw InputError(fmt::format("the arguments lack a closing {}", quote));
    }
    return words;
}

HttpError refusal_of_trial(const InputError& error) {
    const auto& [where, cause] = error.diagnostics().front();
    return {400, as_sentence(where.line > 0 ? fmt::format("on line {} of your calls: {}", where.line, cause) : cause)};
}

service::Runs::State run_of(service::SubmissionIntake& intake, const std::string& id, int64_t user) {
    auto state = intake.find_run(id, user);
    if (!state) {
        throw HttpError(404, "There is no such run. A run is kept for a few minutes only; start it again.");
    }
    return std::move(*state);
}

Response once_run_has_ended(service::SubmissionIntake& intake, const std::string& id, int64_t user, Response response,
                            const std::function<void(const service::Runs::State&, Response&)>& fill) {
    // Less than reverse proxies wait for an answer.
    constexpr store::Time longest_wait = 25'000;
    fill(run_of(intake, id, user), response);
    response.is_ready = [&intake, id, user, fill, until = store::now() + longest_wait](Response& held) {
        const auto state = intake.find_run(id, user);
        if (state) {
            fill(*state, held);
        }
        return !state || state->tried || store::now() > until;
    };
    return response;
}

} // namespace judge::web
