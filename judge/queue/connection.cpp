#include "judge/queue/connection.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <nats/nats.h>

namespace judge::queue {
namespace {

constexpr int64_t answer_ms = 10'000;

void* open_library() {
    const auto name = fmt::format("libnats.so.{}.{}", NATS_VERSION_MAJOR, NATS_VERSION_MINOR);
    void* library = dlopen(name.c_str(), RTLD_NOW);
    if (library == nullptr) {
        throw std::runtime_error(fmt::format("--queue needs the NATS client library; install libnats{}.{} ({})",
                                             NATS_VERSION_MAJOR, NATS_VERSION_MINOR, dlerror()));
    }
    return library;
}

void* find_function(const char* name) {
    static void* const library = open_library();
    void* function = dlsym(library, name);
    if (function == nullptr) {
        throw std::runtime_error(fmt::format("the NATS client library has no {}", name));
    }
    return function;
}

// The library's function of this name, with the type that its header declares.
#define NATS(name)                                                                                                     \
    ([] {                                                                                                              \
        static const auto function = reinterpret_cast<decltype(&(name))>(find_function(#name));                        \
        return function;                                                                                               \
    }())

// The library's last error reads "(file.c:12): the cause".
std::string cause_of(natsStatus status) {
    natsStatus last = NATS_OK;
    const char* text = NATS(nats_GetLastError)(&last);
    const std::string_view cause = text != nullptr && last == status ? text : NATS(natsStatus_GetText)(status);
    const size_t start = cause.find("): ");
    return printable_line(cause.substr(start == std::string_view::npos ? 0 : start + 3));
}

void check(natsStatus status) {
    if (status == NATS_NO_RESPONDERS) {
        throw Unavailable("JetStream does not answer; was the broker started with -js?");
    }
    if (status != NATS_OK) {
        throw Unavailable(cause_of(status));
    }
}

void check_file(natsStatus status, const fs::path& file) {
    if (status != NATS_OK) {
        throw InputError({file.string()}, "cannot use this file: " + cause_of(status));
    }
}

void set_security(natsOptions* options, const Address& address, const Address::Server& server) {
    // Whether the library checks the name by itself depends on how it was built.
    check(NATS(natsOptions_SetExpectedHostname)(options, server.host.c_str()));
    if (address.needs_tls || !address.authority.empty() || !address.certificate.empty()) {
        check(NATS(natsOptions_SetSecure)(options, true));
    }
    if (!address.authority.empty()) {
        check_file(NATS(natsOptions_LoadCATrustedCertificates)(options, address.authority.c_str()), address.authority);
    }
    if (!address.certificate.empty()) {
        check_file(NATS(natsOptions_LoadCertificatesChain)(options, address.certificate.c_str(), address.key.c_str()),
                   address.certificate);
    }
    if (address.is_signed_user) {
        check_file(NATS(natsOptions_SetUserCredentialsFromFiles)(options, address.credentials.c_str(), nullptr),
                   address.credentials);
    } else if (!address.token.empty()) {
        check(NATS(natsOptions_SetToken)(options, address.token.c_str()));
    } else if (!address.user.empty()) {
        check(NATS(natsOptions_SetUserInfo)(options, address.user.c_str(), address.password.c_str()));
    }
}

Message take(natsMsg* received) {
    const std::unique_ptr<natsMsg, void (*)(natsMsg*)> owner(received, NATS(natsMsg_Destroy));
    const auto text = [](const char* characters) { return characters != nullptr ? characters : ""; };
    const char* status = nullptr;
    NATS(natsMsgHeader_Get)(received, "Status", &status);
    return {text(NATS(natsMsg_GetSubject)(received)),
            text(NATS(natsMsg_GetReply)(received)),
            {text(NATS(natsMsg_GetData)(received)), static_cast<size_t>(NATS(natsMsg_GetDataLength)(received))},
            text(status)};
}

} // namespace

struct Connection::Handle {
    std::unique_ptr<natsConnection, void (*)(natsConnection*)> owner{nullptr, NATS(natsConnection_Destroy)};
};

Connection::Connection(const Address& address, const Address::Server& server) : handle_(std::make_unique<Handle>()) {
    natsOptions* options = nullptr;
    check(NATS(natsOptions_Create)(&options));
    const std::unique_ptr<natsOptions, void (*)(natsOptions*)> owner(options, NATS(natsOptions_Destroy));
    check(NATS(natsOptions_SetURL)(options, server.url.c_str()));
    check(NATS(natsOptions_SetName)(options, "judge"));
    check(NATS(natsOptions_SetAllowReconnect)(options, false));
    check(NATS(natsOptions_SetPingInterval)(options, 5000));
    check(NATS(natsOptions_SetWriteDeadline)(options, answer_ms));
    check(NATS(natsOptions_SetSendAsap)(options, true));
    // A pulled message keeps its own subject, so only an inbox for each request can tell whose answer it is.
    check(NATS(natsOptions_UseOldRequestStyle)(options, true));
    // Without a handler the library prints its errors. They reach us as failed requests anyway.
    check(NATS(natsOptions_SetErrorHandler)(
        options, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr));
    set_security(options, address, server);

    natsConnection* connection = nullptr;
    const auto status = NATS(natsConnection_Connect)(&connection, options);
    handle_->owner.reset(connection);
    if (status == NATS_SECURE_CONNECTION_WANTED) {
        throw Refused("it does not offer TLS");
    }
    if (const auto cause = status == NATS_OK ? "" : cause_of(status);
        status == NATS_CONNECTION_AUTH_FAILED || (status == NATS_SSL_ERROR && contains(to_lower(cause), "cert"))) {
        throw Refused(cause);
    }
    if (status == NATS_NO_SERVER) {
        throw Unavailable("nothing answers there");
    }
    check(status);
}

Connection::~Connection() {
    if (is_open()) {
        NATS(natsConnection_FlushTimeout)(handle_->owner.get(), 1000);
    }
}

bool Connection::is_open() const {
    return NATS(natsConnection_Status)(handle_->owner.get()) == NATS_CONN_STATUS_CONNECTED;
}

void Connection::publish(const std::string& subject, std::string_view data) {
    check(NATS(natsConnection_Publish)(handle_->owner.get(), subject.c_str(), data.data(),
                                       static_cast<int>(data.size())));
}

Message Connection::request(const std::string& subject, std::string_view data, Header header) {
    auto answer = try_request(subject, data, milliseconds(answer_ms), header);
    if (!answer) {
        throw Unavailable("it does not answer in time");
    }
    return std::move(*answer);
}

std::optional<Message> Connection::try_request(const std::string& subject, std::string_view data, milliseconds timeout,
                                               Header header) {
    natsMsg* question = nullptr;
    check(NATS(natsMsg_Create)(&question, subject.c_str(), nullptr, data.data(), static_cast<int>(data.size())));
    const std::unique_ptr<natsMsg, void (*)(natsMsg*)> owner(question, NATS(natsMsg_Destroy));
    if (header.name != nullptr) {
        check(NATS(natsMsgHeader_Set)(question, header.name, header.value));
    }
    natsMsg* answer = nullptr;
    const auto status = NATS(natsConnection_RequestMsg)(&answer, handle_->owner.get(), question, timeout.count());
    if (status == NATS_TIMEOUT) {
        return std::nullopt;
    }
    check(status);
    return take(answer);
}

Connection::Subscription Connection::subscribe(const std::string& subject) {
    natsSubscription* made = nullptr;
    check(NATS(natsConnection_SubscribeSync)(&made, handle_->owner.get(), subject.c_str()));
    return [subscription = std::shared_ptr<natsSubscription>(made, NATS(natsSubscription_Destroy))](
               milliseconds timeout) -> std::optional<Message> {
        natsMsg* message = nullptr;
        const auto status = NATS(natsSubscription_NextMsg)(&message, subscription.get(), timeout.count());
        if (status == NATS_TIMEOUT || status == NATS_SLOW_CONSUMER) {
            return std::nullopt;
        }
        check(status);
        return take(message);
    };
}

} // namespace judge::queue
