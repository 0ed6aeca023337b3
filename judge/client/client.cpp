#include "judge/client/client.hpp"

#include "judge/base/base64.hpp"
#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/shared_library.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/result/result_json.hpp"
#include "judge/url/url.hpp"

#include <algorithm>
#include <array>
#include <curl/curl.h>
#include <fmt/format.h>
#include <thread>

namespace judge::client {
namespace {

using namespace std::chrono_literals;

constexpr size_t most_response_bytes = 256 * mebibyte;
constexpr auto longest_outage = 2min;

const SharedLibrary& curl_library() {
    static const SharedLibrary library({"libcurl.so.4", "libcurl-gnutls.so.4"},
                                       "submitting needs libcurl; install the package libcurl4");
    return library;
}

#define CURL_FUNCTION(name) curl_library().function<decltype(name)>(#name)

size_t append(char* data, size_t size, size_t count, void* text) {
    return static_cast<std::string*>(text)->append(data, size * count).size() > most_response_bytes ? 0 : size * count;
}

struct Response {
    int status = 0;
    std::string body;
};

Response exchange(const std::string& url, const std::string& token, const std::string& body, bool directly) {
    const std::unique_ptr<CURL, void (*)(CURL*)> curl(CURL_FUNCTION(curl_easy_init)(),
                                                      CURL_FUNCTION(curl_easy_cleanup));
    const auto add_header = CURL_FUNCTION(curl_slist_append);
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(
        add_header(add_header(nullptr, ("Authorization: Bearer " + token).c_str()), "Content-Type: application/json"),
        CURL_FUNCTION(curl_slist_free_all));
    const auto set = [&](CURLoption option, auto value) { CURL_FUNCTION(curl_easy_setopt)(curl.get(), option, value); };
    Response response;
    std::array<char, CURL_ERROR_SIZE> trouble{};
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_HTTPHEADER, headers.get());
    set(CURLOPT_WRITEFUNCTION, append);
    set(CURLOPT_WRITEDATA, &response.body);
    set(CURLOPT_ERRORBUFFER, trouble.data());
    set(CURLOPT_CONNECTTIMEOUT, 20L);
    set(CURLOPT_TIMEOUT, 120L);
    if (directly) {
        set(CURLOPT_PROXY, "");
    }
    if (const char* authorities = std::getenv("SSL_CERT_FILE"); authorities != nullptr && *authorities != '\0') {
        set(CURLOPT_CAINFO, authorities);
    }
    if (!body.empty()) {
        set(CURLOPT_POSTFIELDS, body.c_str());
    }
    if (const auto failure = CURL_FUNCTION(curl_easy_perform)(curl.get()); failure != CURLE_OK) {
        throw std::runtime_error(
            fmt::format("cannot reach {}: {}", url,
                        trouble.front() != '\0' ? trouble.data() : CURL_FUNCTION(curl_easy_strerror)(failure)));
    }
    long status = 0;
    CURL_FUNCTION(curl_easy_getinfo)(curl.get(), CURLINFO_RESPONSE_CODE, &status);
    response.status = static_cast<int>(status);
    return response;
}

Json json_or_null(std::string_view text) {
    try {
        return Json::parse(text);
    } catch (const std::runtime_error&) {
        return {};
    }
}

} // namespace

Client::Client(std::string server, std::string token) : server_(std::move(server)), token_(std::move(token)) {
    if (!server_.starts_with("http://") && !server_.starts_with("https://")) {
        throw InputError("the server's address must begin with https:// or http://; not " + in_quotes(server_));
    }
    server_.erase(server_.find_last_not_of('/') + 1);
    if (!std::ranges::all_of(token_, [](char c) { return c > ' ' && c <= '~'; })) {
        throw InputError("JUDGE_TOKEN holds characters that no token has; copy it again");
    }
}

bool Client::is_on_loopback() const {
    const auto host = to_lower(parse_url(server_).value_or(Url()).host);
    return host == "localhost" || host == "127.0.0.1" || host == "::1";
}

bool Client::is_exposed() const {
    return server_.starts_with("http:") && !is_on_loopback();
}

Json Client::call(const std::string& path, const std::string& body) const {
    const auto response = exchange(server_ + path, token_, body, is_on_loopback());
    auto json = json_or_null(response.body);
    if (response.status < 300 && json.has("id")) {
        return json;
    }
    if (response.status == 401) {
        throw InputError("the server does not know the token in JUDGE_TOKEN; get a new one at " + server_ + "/account");
    }
    const auto sentence =
        json.has("error") ? json["error"].text()
                          : fmt::format("{} answers with status {}, and not as a judge does", server_, response.status);
    if (response.status >= 500 || response.status == 429) {
        throw std::runtime_error(sentence);
    }
    throw InputError(sentence);
}

Client::Receipt Client::submit(const std::string& problem, const Submission& submission) {
    if (!submission.refusal.empty()) {
        throw InputError(submission.refusal);
    }
    const auto file_json = [](const SourceFile& file) {
        return Json::object({{"name", file.name}, {"content_base64", to_base64(file.content)}});
    };
    const auto body = Json::object(
        {{"problem", problem}, {"language", submission.language}, {"files", Json::array(submission.files, file_json)}});
    const auto answer = call("/api/v1/submissions", body.compact());
    return {answer["id"].text(), answer.has("late_notice") ? answer["late_notice"].text() : ""};
}

Result Client::await_result(const std::string& id, const Progress& progress) {
    auto last_answer = std::chrono::steady_clock::now();
    std::string told;
    for (auto pause = 20ms;; pause = std::min(pause * 3 / 2, 1000ms)) {
        std::this_thread::sleep_for(pause);
        std::string state;
        Json json;
        try {
            json = call("/api/v1/submissions/" + percent_encoded(id));
            last_answer = std::chrono::steady_clock::now();
            state = json.has("ahead") ? fmt::format("waiting, with {} ahead", json["ahead"].number()) : "being judged";
            if (json.has("explaining")) {
                state = fmt::format("the verdict is {}; looking for its cause", json["verdict"].text());
            } else if (json.has("no_worker")) {
                state = "the site has no worker now; the submission is kept, and is judged when one starts";
            } else if (json.has("postponed")) {
                state = "the site is short of disk space or the like; the submission is kept, and is tried again";
            }
        } catch (const InputError&) {
            throw;
        } catch (const std::runtime_error& error) {
            if (std::chrono::steady_clock::now() > last_answer + longest_outage) {
                throw std::runtime_error(
                    fmt::format("{}\nThe submission is stored; its result will be at {}", error.what(), page_of(id)));
            }
            state = "the server does not answer; still trying";
        }
        if (!json["result"].is_null()) {
            if (json.has("explaining")) {
                progress("the site is busy; the cause of this verdict will be at " + page_of(id), true);
            }
            return result_from_json(json["result"]);
        }
        if (state != told) {
            progress(told = state, json.has("no_worker") || json.has("postponed"));
        }
    }
}

} // namespace judge::client
