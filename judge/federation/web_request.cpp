#include "judge/federation/web_request.hpp"

#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/shared_library.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/federation/address.hpp"
#include "judge/federation/documents.hpp"

#include <algorithm>
#include <array>
#include <curl/curl.h>
#include <fmt/format.h>

namespace judge::federation {
namespace {

const SharedLibrary& curl_library() {
    static const auto library = [] {
        const SharedLibrary opened({"libcurl.so.4", "libcurl-gnutls.so.4"},
                                   "OpenID Connect and LTI need libcurl; install the package libcurl4");
        // Older versions cannot do this in several threads at once.
        opened.function<decltype(curl_global_init)>("curl_global_init")(CURL_GLOBAL_DEFAULT);
        return opened;
    }();
    return library;
}

#define CURL_FUNCTION(name) curl_library().function<decltype(name)>(#name)

struct Transfer {
    const WebRequest& request;
    std::string body;
    std::string links;
    Time retry_after = 0;
    long status = 0;
};

size_t take_body(char* data, size_t size, size_t count, void* context) {
    auto& transfer = *static_cast<Transfer*>(context);
    return transfer.body.append(data, size * count).size() > transfer.request.most_bytes ? 0 : size * count;
}

size_t take_header(char* data, size_t size, size_t count, void* context) {
    auto& transfer = *static_cast<Transfer*>(context);
    const std::string_view line(data, size * count);
    const auto colon = line.find(':');
    const auto name = to_lower(line.substr(0, colon));
    if (name == "link") {
        transfer.links += line.substr(colon + 1);
    } else if (name == "retry-after") {
        transfer.retry_after =
            std::clamp<Time>(parse_integer(trim(line.substr(colon + 1))).value_or(0), 0, 3600) * 1000;
    }
    return transfer.links.size() > transfer.request.most_bytes ? 0 : line.size();
}

int is_stopped(void* context, curl_off_t /*a*/, curl_off_t /*b*/, curl_off_t /*c*/, curl_off_t /*d*/) {
    return static_cast<Transfer*>(context)->request.stop.stop_requested() ? 1 : 0;
}

// A query may hold a secret.
std::string shown_address(const std::string& url) {
    return printable_line(first_bytes(url.substr(0, url.find('?')), 200));
}

void perform(Transfer& transfer) {
    const auto& request = transfer.request;
    const std::unique_ptr<CURL, void (*)(CURL*)> curl(CURL_FUNCTION(curl_easy_init)(),
                                                      CURL_FUNCTION(curl_easy_cleanup));
    curl_slist* lines = nullptr;
    // A header without a value is one that libcurl leaves out.
    for (const auto& line : {"Accept: " + request.accept, "Authorization: " + request.authorization,
                             "Content-Type: " + request.content_type, std::string("Expect:")}) {
        lines = CURL_FUNCTION(curl_slist_append)(lines, printable_line(trim(line)).c_str());
    }
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(lines, CURL_FUNCTION(curl_slist_free_all));
    const auto set = [&](CURLoption option, auto value) { CURL_FUNCTION(curl_easy_setopt)(curl.get(), option, value); };
    std::array<char, CURL_ERROR_SIZE> trouble{};
    set(CURLOPT_URL, request.url.c_str());
    set(CURLOPT_HTTPHEADER, headers.get());
    set(CURLOPT_USERAGENT, ("judge/" + version()).c_str());
    set(CURLOPT_WRITEFUNCTION, take_body);
    set(CURLOPT_WRITEDATA, &transfer);
    set(CURLOPT_HEADERFUNCTION, take_header);
    set(CURLOPT_HEADERDATA, &transfer);
    set(CURLOPT_XFERINFOFUNCTION, is_stopped);
    set(CURLOPT_XFERINFODATA, &transfer);
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_ERRORBUFFER, trouble.data());
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(longest_request));
    if (is_on_loopback(request.url)) {
        set(CURLOPT_PROXY, "");
    }
    if (const char* authorities = std::getenv("SSL_CERT_FILE"); authorities != nullptr && *authorities != '\0') {
        set(CURLOPT_CAINFO, authorities);
    }
    if (!request.body.empty()) {
        set(CURLOPT_POSTFIELDS, request.body.c_str());
    }
    const auto outcome = CURL_FUNCTION(curl_easy_perform)(curl.get());
    const auto where = shown_address(request.url);
    if (outcome == CURLE_WRITE_ERROR) {
        throw RemoteFailure(fmt::format("{} answers with more than {}", where, format_size(request.most_bytes)));
    }
    if (outcome == CURLE_OPERATION_TIMEDOUT) {
        throw RemoteFailure(fmt::format("{} did not answer within {} seconds", where, longest_request / 1000));
    }
    if (outcome != CURLE_OK) {
        throw RemoteFailure(
            fmt::format("cannot reach {}: {}", where,
                        trouble.front() != '\0' ? trouble.data() : CURL_FUNCTION(curl_easy_strerror)(outcome)));
    }
    CURL_FUNCTION(curl_easy_getinfo)(curl.get(), CURLINFO_RESPONSE_CODE, &transfer.status);
}

// OAuth, Canvas and Moodle each have their own place for it.
std::string stated_reason(const std::string& body) {
    const auto document = parse_document(body);
    for (const auto& place : {document["error_description"], document["error"], document["errors"]["message"],
                              document["reason"], document["message"]}) {
        if (const auto text = text_of(place); !text.empty()) {
            return text;
        }
    }
    return document.is_null() && !contains(body, "<") ? std::string(trim(body)) : "";
}

} // namespace

WebResponse ask(const WebRequest& request) {
    if (!is_safe_address(request.url)) {
        throw RemoteFailure(in_quotes(shown_address(request.url), 200) + " is not an https:// address");
    }
    Transfer transfer{request};
    perform(transfer);
    if (transfer.status / 100 != 2) {
        const auto reason = stated_reason(transfer.body);
        throw RemoteFailure(fmt::format("{} answers with status {}{}", shown_address(request.url), transfer.status,
                                        reason.empty() ? "" : ": " + in_quotes(reason, 200)),
                            static_cast<int>(transfer.status), transfer.retry_after);
    }
    return {parse_document(transfer.body), next_link(transfer.links)};
}

void require_web_library() {
    std::ignore = curl_library();
}

} // namespace judge::federation
