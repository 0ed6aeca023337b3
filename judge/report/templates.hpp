#pragma once

#include <concepts>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct Field;
using Fields = std::vector<Field>;

// A part of a page that is too large to gather first. It writes itself, unescaped, to the stream that Templates::write
// was given. Its tag must have a line to itself, since the library holds each line back until it ends.
struct Streamed {
    std::function<void()> write;
};

// What a name in a template stands for. For a section, empty text is false.
struct Field {
    Field(std::string field_name, std::string_view value) : name(std::move(field_name)), text(value) {}
    template <std::integral Number>
    Field(std::string field_name, Number value)
        : name(std::move(field_name)), text(std::same_as<Number, bool> && !value ? "" : std::to_string(value)) {}
    Field(std::string field_name, std::vector<Fields> value) : name(std::move(field_name)), items(std::move(value)) {}
    Field(std::string field_name, Streamed value) : name(std::move(field_name)), streamed(std::move(value)) {}

    std::string name;
    std::string text;
    std::vector<Fields> items;
    Streamed streamed;
};

Fields operator+(Fields left, const Fields& right);

// A folder of Mustache templates. {{name}} is escaped for HTML and XML, and {{>name}} includes parts/name.html.
// A list also defines has_<name>. Any thread may render.
class Templates {
public:
    explicit Templates(const std::filesystem::path& folder);
    Templates(const Templates&) = delete;
    Templates& operator=(const Templates&) = delete;
    ~Templates();

    // By the file's name without its extension.
    [[nodiscard]] std::string render(const std::string& name, const Fields& fields) const;
    void write(std::ostream& out, const std::string& name, const Fields& fields) const;

private:
    struct Parsed;
    std::unique_ptr<Parsed> parsed_;
};

} // namespace judge
