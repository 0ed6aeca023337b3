#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// A JSON value that keeps its keys in order. It hides nlohmann's header, which is slow to compile.
class Json {
public:
    Json();
    Json(std::nullptr_t);
    Json(bool value);
    Json(int value);
    Json(uint64_t value);
    // A whole number is written without a fraction.
    Json(double value);
    Json(std::string_view value);
    Json(const char* value) : Json(std::string_view(value)) {}
    Json(const std::string& value) : Json(std::string_view(value)) {}
    template <typename Held>
    Json(const std::optional<Held>& value) : Json(value ? Json(*value) : Json()) {}

    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(Json other) noexcept;
    ~Json();

    static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});
    static Json array();
    template <typename Items, typename Convert>
    static Json array(const Items& items, const Convert& convert) {
        Json all = array();
        for (const auto& item : items) {
            all.push(convert(item));
        }
        return all;
    }
    static Json strings(const std::vector<std::string>& items);

    // Throws std::runtime_error for invalid JSON, as the accessors do for a value of another type.
    static Json parse(std::string_view text);

    void set(std::string_view key, Json value);
    void push(Json value);

    [[nodiscard]] bool is_null() const;
    [[nodiscard]] bool has(std::string_view key) const;
    // Copies; null where there is no such key.
    [[nodiscard]] Json operator[](std::string_view key) const;
    [[nodiscard]] std::vector<Json> items() const;
    [[nodiscard]] std::vector<std::string> keys() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] double number() const;
    // A whole number that is not negative.
    [[nodiscard]] uint64_t count() const;
    [[nodiscard]] bool boolean() const;

    // Bytes that are not UTF-8 become U+FFFD.
    [[nodiscard]] std::string compact() const;
    [[nodiscard]] std::string indented() const;

private:
    struct Value;
    explicit Json(Value value);

    std::unique_ptr<Value> value_;
};

} // namespace judge
