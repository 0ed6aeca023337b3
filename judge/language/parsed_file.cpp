#include "judge/language/parsed_file.hpp"

#include "judge/base/text.hpp"

#include <algorithm>

namespace judge {

LanguageFile::LanguageFile(std::string id, fs::path path, bool is_built_in)
    : id_(std::move(id)), path_(std::move(path)), root_(yaml::Node::Data()) {
    if (!is_built_in) {
        root_ = yaml::load(path_);
        return;
    }
    // Each line goes to one of two texts and is empty in the other, so that both keep the file's line numbers.
    const auto text = read_file(path_);
    std::string rest;
    bool is_in_trait = false;
    for (const auto line : split_lines(text)) {
        if (!line.empty() && is_name_character(line.front())) {
            is_in_trait = std::ranges::count(trait_keys(), line.substr(0, line.find(':'))) > 0;
        }
        (is_in_trait ? unparsed_ : rest) += line;
        unparsed_ += '\n';
        rest += '\n';
    }
    root_ = yaml::parse(rest, path_.string());
    traits_ = std::make_shared<Once<yaml::Node>>();
}

const yaml::Node* LanguageFile::trait(std::string_view key) const {
    return traits_ ? traits_->get([&] { return yaml::parse(unparsed_, path_.string()); }).find(key) : root_.find(key);
}

std::vector<std::string> LanguageFile::extensions(std::string_view key) const {
    const auto* list = root_.find(key);
    auto extensions = list != nullptr ? list->texts() : std::vector<std::string>();
    for (auto& extension : extensions) {
        extension.insert(0, extension.starts_with('.') ? "" : ".");
    }
    return extensions;
}

const std::vector<std::string>& trait_keys() {
    static const std::vector<std::string> keys{"like",    "syntax",  "files",  "faults", "editor",
                                               "starter", "mutants", "builds", "usage",  "similarity"};
    return keys;
}

} // namespace judge
