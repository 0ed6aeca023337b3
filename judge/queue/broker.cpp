#include "judge/queue/broker.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <array>
#include <fmt/format.h>

namespace judge::queue {
namespace {

using namespace std::chrono_literals;

// JetStream's error codes.
enum Code { no_consumer = 10014, no_message = 10037, name_in_use = 10058, no_stream = 10059, not_new = 10071 };

struct StreamPlan {
    std::string name;
    std::string prefix;
    bool is_work_queue;
    // Zero means for ever.
    std::chrono::hours kept;
};

const std::array<StreamPlan, 4>& plans() {
    static const std::array<StreamPlan, 4> all{{{"JUDGE_JOBS", "judge.jobs.", true, 0h},
                                                {"JUDGE_RESULTS", "judge.results.", true, 7 * 24h},
                                                {"JUDGE_FILES", "judge.files.", false, 7 * 24h},
                                                {"JUDGE_STARTS", "judge.starts.", false, 24h}}};
    return all;
}

const StreamPlan& plan(Stream stream) {
    return plans().at(static_cast<size_t>(stream));
}

Json in_nanoseconds(std::chrono::nanoseconds time) {
    return static_cast<uint64_t>(time.count());
}

size_t whole(const Json& number) {
    return number.is_null() ? 0 : static_cast<size_t>(number.number());
}

// Null for the harmless error.
Json answer_of(const Message& message, int harmless_error) {
    auto answer = Json::parse(message.data);
    const auto error = answer["error"];
    if (error.is_null()) {
        return answer;
    }
    if (harmless_error != 0 && whole(error["err_code"]) == static_cast<size_t>(harmless_error)) {
        return {};
    }
    throw Unavailable(printable_line(error["description"].text()));
}

// A stream that is there stays as it is, so that an operator can give it replicas or limits.
void add_streams(Connection& connection) {
    for (const auto& stream : plans()) {
        const bool holds_files = &stream == &plan(Stream::files);
        const auto settings = Json::object({{"name", stream.name},
                                            {"subjects", Json::strings({stream.prefix + ">"})},
                                            {"retention", stream.is_work_queue ? "workqueue" : "limits"},
                                            {"storage", "file"},
                                            {"discard", holds_files ? "old" : "new"},
                                            {"max_age", in_nanoseconds(stream.kept)},
                                            {"max_msgs_per_subject", holds_files ? 1 : -1},
                                            {"allow_direct", holds_files}});
        answer_of(connection.request("$JS.API.STREAM.CREATE." + stream.name, settings.compact()), name_in_use);
    }
}

} // namespace

Broker::Broker(Address address, Notice notice) : address_(std::move(address)), notice_(std::move(notice)) {
    try {
        connection();
    } catch (const Refused& error) {
        throw InputError(fmt::format("cannot use the queue at {}: {}", address_.shown(), error.what()));
    } catch (const Unavailable& error) {
        complain(error);
    }
}

void Broker::complain(const Unavailable& error) {
    const std::lock_guard lock(complaint_mutex_);
    if (!complained_at_ || Clock::now() > *complained_at_ + 1min) {
        complained_at_ = Clock::now();
        tell(fmt::format("waiting for the broker at {}: {}", address_.shown(), error.what()));
    }
}

std::shared_ptr<Connection> Broker::connect() {
    for (size_t i = 0;; ++i) {
        try {
            return std::make_shared<Connection>(address_, address_.servers.at(i));
        } catch (const Unavailable&) {
            if (i + 1 == address_.servers.size()) {
                throw;
            }
        }
    }
}

std::shared_ptr<Connection> Broker::connection() {
    const std::lock_guard lock(mutex_);
    const bool is_open = connection_ && connection_->is_open();
    if (is_open && has_streams_) {
        return connection_;
    }
    if (Clock::now() < retry_at_) {
        throw Unavailable(failure_);
    }
    try {
        has_streams_ = false;
        connection_ = is_open ? connection_ : connect();
        add_streams(*connection_);
        has_streams_ = true;
    } catch (const Unavailable& error) {
        failure_ = error.what();
        retry_at_ = Clock::now() + 500ms;
        throw;
    }
    if (const std::lock_guard complaint_lock(complaint_mutex_); !is_open && std::exchange(complained_at_, {})) {
        tell("reached the broker at " + address_.shown());
    }
    return connection_;
}

Message Broker::request(const std::string& subject, std::string_view data, Header header) {
    const auto current = connection();
    try {
        return current->request(subject, data, header);
    } catch (const Unavailable&) {
        // Someone may have removed a stream.
        const std::lock_guard lock(mutex_);
        has_streams_ = false;
        throw;
    }
}

Json Broker::call(const std::string& operation, const Json& body, int harmless_error) {
    const auto message = request("$JS.API." + operation, body.is_null() ? "" : body.compact());
    try {
        return answer_of(message, harmless_error);
    } catch (const Unavailable&) {
        const std::lock_guard lock(mutex_);
        has_streams_ = has_streams_ && whole(Json::parse(message.data)["error"]["err_code"]) != no_stream;
        throw;
    }
}

void Broker::store(Stream stream, const std::string& subject, std::string_view data) {
    answer_of(request(plan(stream).prefix + subject, data), 0);
}

void Broker::store_if_new(Stream stream, const std::string& subject, std::string_view data) {
    answer_of(request(plan(stream).prefix + subject, data, {"Nats-Expected-Last-Subject-Sequence", "0"}), not_new);
}

std::optional<std::string> Broker::read_file(const std::string& subject) {
    const auto& files = plan(Stream::files);
    auto message = request(fmt::format("$JS.API.DIRECT.GET.{}.{}{}", files.name, files.prefix, subject), "");
    return message.status.empty() ? std::optional(std::move(message.data)) : std::nullopt;
}

void Broker::remove(Stream stream, const std::string& subject) {
    const auto& [name, prefix, is_work_queue, kept] = plan(stream);
    const auto found = call("STREAM.MSG.GET." + name, Json::object({{"last_by_subj", prefix + subject}}), no_message);
    if (!found.is_null()) {
        // It fails where the message has just been acknowledged, which is as good.
        request("$JS.API.STREAM.MSG.DELETE." + name,
                Json::object({{"seq", found["message"]["seq"]}, {"no_erase", true}}).compact());
    }
}

std::set<std::string> Broker::subjects(Stream stream, const std::string& pattern) {
    const auto& prefix = plan(stream).prefix;
    const auto info = call("STREAM.INFO." + plan(stream).name, Json::object({{"subjects_filter", prefix + pattern}}));
    std::set<std::string> found;
    for (const auto& subject : info["state"]["subjects"].keys()) {
        found.insert(subject.substr(prefix.size()));
    }
    return found;
}

void Broker::add_consumer(Stream stream, const Consumer& consumer, const std::string& pattern, milliseconds lease) {
    const auto settings =
        Json::object({{"durable_name", consumer.name},
                      {"description", consumer.description},
                      {"filter_subject", plan(stream).prefix + pattern},
                      {"deliver_policy", "all"},
                      {"ack_policy", "explicit"},
                      {"ack_wait", in_nanoseconds(lease)},
                      {"max_ack_pending", 100'000},
                      {"inactive_threshold", in_nanoseconds(consumer.description.empty() ? 24h : 0h)}});
    call(fmt::format("CONSUMER.DURABLE.CREATE.{}.{}", plan(stream).name, consumer.name),
         Json::object({{"stream_name", plan(stream).name}, {"config", settings}}));
}

void Broker::remove_consumer(Stream stream, const std::string& name) {
    call(fmt::format("CONSUMER.DELETE.{}.{}", plan(stream).name, name), {}, no_consumer);
}

std::vector<Consumer> Broker::consumers(Stream stream) {
    std::vector<Consumer> all;
    while (true) {
        const auto page = call("CONSUMER.LIST." + plan(stream).name, Json::object({{"offset", all.size()}}));
        const auto listed = page["consumers"].is_null() ? std::vector<Json>() : page["consumers"].items();
        for (const auto& consumer : listed) {
            const auto description = consumer["config"]["description"];
            all.push_back({consumer["name"].text(), description.is_null() ? "" : description.text(),
                           whole(consumer["num_pending"]), whole(consumer["num_ack_pending"])});
        }
        if (listed.empty() || all.size() >= whole(page["total"])) {
            return all;
        }
    }
}

std::optional<Delivery> Broker::pull(Stream stream, const std::string& consumer, milliseconds patience) {
    const auto wish = patience == 0ms ? Json::object({{"batch", 1}, {"no_wait", true}})
                                      : Json::object({{"batch", 1}, {"expires", in_nanoseconds(patience)}});
    // The broker does not answer a pull that lost a race for the last message, or that expired as one came in.
    const auto subject = fmt::format("$JS.API.CONSUMER.MSG.NEXT.{}.{}", plan(stream).name, consumer);
    auto message = connection()->try_request(subject, wish.compact(), patience + 500ms).value_or(Message());
    // $JS.ACK.[domain.account.]stream.consumer.deliveries.sequence.consumer's sequence.time.pending[.token]
    const auto words = split(message.reply, '.');
    if (!message.status.empty() || words.size() < 9) {
        return std::nullopt;
    }
    const size_t deliveries = words.size() == 9 ? 4 : 6;
    return Delivery{message.subject.substr(plan(stream).prefix.size()), std::move(message.data), message.reply,
                    words.at(deliveries) != "1",
                    fmt::format("{}-{}", words.at(deliveries + 1), words.at(deliveries + 3))};
}

void Broker::acknowledge(const std::string& receipt) {
    connection()->publish(receipt, "+ACK");
}

void Broker::renew(const std::string& receipt) {
    connection()->publish(receipt, "+WPI");
}

void Broker::give_back(const std::string& receipt) {
    connection()->publish(receipt, "-NAK " + Json::object({{"delay", in_nanoseconds(1s)}}).compact());
}

void Broker::announce(const std::string& topic, std::string_view data) {
    connection()->publish("judge.news." + topic, data);
}

std::optional<std::string> Broker::Listener::next(milliseconds patience) {
    if (auto current = broker_.connection(); current != connection_) {
        subscription_ = current->subscribe("judge.news." + topic_);
        connection_ = std::move(current);
    }
    auto message = subscription_(patience);
    return message ? std::optional(std::move(message->data)) : std::nullopt;
}

} // namespace judge::queue
