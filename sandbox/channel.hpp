#pragma once

#include "sandbox/descriptor.hpp"

#include <cstdint>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <tuple>
#include <vector>

namespace sandbox {

// The judge sends the first six. `stop` and `move` get no answer, and neither does `probe` once the run has ended.
enum class Topic : uint32_t { settings, scratch, run, stop, move, probe, done, idle, busy, failure, shortage };

struct Message {
    Topic topic = Topic::done;
    std::string body;
    std::vector<Descriptor> descriptors;
};

void send_message(int socket, Topic topic, std::string_view body = {}, const std::vector<int>& descriptors = {});
// Nothing once the other side has gone.
std::optional<Message> receive_message(int socket);

// One sendmsg. Gives the bytes sent, or -1.
ssize_t send_with_descriptors(int socket, std::string_view bytes, const std::vector<int>& descriptors);

// Both ends are built together, so values travel as they lie in memory.
template <typename Value>
void encode_into(std::string& bytes, Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (requires { value.fields(); }) {
        std::apply([&](auto&... field) { (encode_into(bytes, field), ...); }, value.fields());
    } else {
        size_t count = value.size();
        encode_into(bytes, count);
        for (auto& item : value) {
            encode_into(bytes, item);
        }
    }
}

template <typename Value>
void decode_from(std::string_view& bytes, Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        if (bytes.size() < sizeof value) {
            throw std::runtime_error("the judge and its supervisor are of different versions");
        }
        std::memcpy(&value, bytes.data(), sizeof value);
        bytes.remove_prefix(sizeof value);
    } else if constexpr (requires { value.fields(); }) {
        std::apply([&](auto&... field) { (decode_from(bytes, field), ...); }, value.fields());
    } else {
        size_t count = 0;
        decode_from(bytes, count);
        while (value.size() < count) {
            value.push_back({});
            decode_from(bytes, value.back());
        }
    }
}

template <typename Value>
std::string encode(Value value) {
    std::string bytes;
    encode_into(bytes, value);
    return bytes;
}

template <typename Value>
Value decode(std::string_view bytes) {
    Value value{};
    decode_from(bytes, value);
    return value;
}

} // namespace sandbox
