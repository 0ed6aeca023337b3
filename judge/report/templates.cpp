#include "judge/report/templates.hpp"

#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/report/escape.hpp"

#include <kainjow/mustache.hpp>
#include <map>
#include <ostream>

namespace judge {
namespace {

namespace mustache = kainjow::mustache;

mustache::data data_of(const Fields& fields) {
    mustache::data object;
    for (const auto& [name, text, items, streamed] : fields) {
        if (streamed.write) {
            object.set(name, mustache::lambda([write = streamed.write](const std::string&) {
                           write();
                           return std::string();
                       }));
            continue;
        }
        if (items.empty()) {
            object.set(name, text.empty() ? mustache::data(false) : mustache::data(text));
            continue;
        }
        mustache::data list(mustache::data::type::list);
        for (const auto& item : items) {
            list.push_back(data_of(item));
        }
        object.set(name, list);
        object.set("has_" + name, true);
    }
    return object;
}

// The library would parse a part again each time that it is used.
std::string with_parts(std::string text, const fs::path& folder) {
    for (const auto& part : list_folder(folder)) {
        if (const auto tag = "{{>" + part.stem().string() + "}}"; contains(text, tag)) {
            text = replace_all(text, tag, with_parts(std::string(trim_end(read_file(part))), folder));
        }
    }
    return text;
}

} // namespace

Fields operator+(Fields left, const Fields& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

struct Templates::Parsed {
    std::map<std::string, mustache::mustache> by_name;
};

Templates::Templates(const fs::path& folder) : parsed_(std::make_unique<Parsed>()) {
    for (const auto& file : list_folder(folder)) {
        if (fs::is_directory(file)) {
            continue;
        }
        const auto text = with_parts(read_file(file), folder / "parts");
        auto& parsed = parsed_->by_name.try_emplace(file.stem().string(), text).first->second;
        if (!parsed.is_valid()) {
            throw std::runtime_error(file.string() + ": " + parsed.error_message());
        }
        parsed.set_custom_escape([](const std::string& value) { return markup_text(value); });
    }
    if (parsed_->by_name.empty()) {
        throw std::runtime_error("the templates of the pages are missing from " + folder.string());
    }
}

Templates::~Templates() = default;

std::string Templates::render(const std::string& name, const Fields& fields) const {
    return parsed_->by_name.at(name).render(data_of(fields));
}

void Templates::write(std::ostream& out, const std::string& name, const Fields& fields) const {
    parsed_->by_name.at(name).render(data_of(fields), out);
}

} // namespace judge
