#include "judge/base/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace judge {

// NOLINTNEXTLINE(bugprone-exception-escape): nlohmann's destructor allocates, to avoid recursion.
struct Json::Value {
    nlohmann::ordered_json json;
};

namespace {

template <typename Action>
auto with_plain_errors(const Action& action) {
    try {
        return action();
    } catch (const nlohmann::json::exception& error) {
        throw std::runtime_error(error.what());
    }
}

bool is_whole(double value) {
    return value == std::floor(value) && std::abs(value) < 1e15;
}

} // namespace

Json::Json(Value value) : value_(std::make_unique<Value>(std::move(value))) {}
Json::Json() : Json(Value{}) {}
Json::Json(std::nullptr_t) : Json() {}
Json::Json(bool value) : Json(Value{value}) {}
Json::Json(int value) : Json(Value{value}) {}
Json::Json(uint64_t value) : Json(Value{value}) {}
Json::Json(double value) : Json(is_whole(value) ? Value{static_cast<int64_t>(value)} : Value{value}) {}
Json::Json(std::string_view value) : Json(Value{value}) {}
Json::Json(const Json& other) : Json(*other.value_) {}
Json::Json(Json&& other) noexcept = default;
Json::~Json() = default;

Json& Json::operator=(Json other) noexcept {
    value_ = std::move(other.value_);
    return *this;
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
    Json all(Value{nlohmann::ordered_json::object()});
    for (const auto& [key, value] : members) {
        all.set(key, value);
    }
    return all;
}

Json Json::array() {
    return Json(Value{nlohmann::ordered_json::array()});
}

Json Json::strings(const std::vector<std::string>& items) {
    return array(items, [](const std::string& item) { return item; });
}

Json Json::parse(std::string_view text) {
    return with_plain_errors([&] { return Json(Value{nlohmann::ordered_json::parse(text)}); });
}

void Json::set(std::string_view key, Json value) {
    value_->json[std::string(key)] = std::move(value.value_->json);
}

void Json::push(Json value) {
    value_->json.push_back(std::move(value.value_->json));
}

bool Json::is_null() const {
    return value_->json.is_null();
}

bool Json::has(std::string_view key) const {
    return value_->json.contains(std::string(key));
}

Json Json::operator[](std::string_view key) const {
    const auto found = value_->json.find(std::string(key));
    return found == value_->json.end() ? Json() : Json(Value{*found});
}

std::vector<Json> Json::items() const {
    if (!value_->json.is_array()) {
        throw std::runtime_error("expected a JSON array");
    }
    std::vector<Json> all;
    for (const auto& item : value_->json) {
        all.push_back(Json(Value{item}));
    }
    return all;
}

std::vector<std::string> Json::keys() const {
    std::vector<std::string> all;
    for (const auto& member : value_->json.items()) {
        all.push_back(member.key());
    }
    return all;
}

std::string Json::text() const {
    return with_plain_errors([&] { return value_->json.get<std::string>(); });
}

double Json::number() const {
    return with_plain_errors([&] { return value_->json.get<double>(); });
}

uint64_t Json::count() const {
    const double value = number();
    if (value < 0 || !is_whole(value)) {
        throw std::runtime_error("expected a count in JSON, but found " + compact());
    }
    return static_cast<uint64_t>(value);
}

bool Json::boolean() const {
    return with_plain_errors([&] { return value_->json.get<bool>(); });
}

std::string Json::compact() const {
    return value_->json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string Json::indented() const {
    return value_->json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

} // namespace judge
