#pragma once

#include "judge/base/files.hpp"
#include "judge/base/once.hpp"
#include "judge/base/yaml.hpp"

namespace judge {

// A language's YAML file, parsed but not yet understood.
class LanguageFile {
public:
    // Throws InputError.
    LanguageFile(std::string id, fs::path path, bool is_built_in);

    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] const fs::path& path() const { return path_; }
    // Holds at least the keys that are not among trait_keys().
    [[nodiscard]] const yaml::Node& root() const { return root_; }
    // One of trait_keys(), if the file has it.
    [[nodiscard]] const yaml::Node* trait(std::string_view key) const;
    // The list under `key`, each with its dot.
    [[nodiscard]] std::vector<std::string> extensions(std::string_view key = "extensions") const;

private:
    std::string id_;
    fs::path path_;
    yaml::Node root_;
    // Parsing YAML is a good part of the judge's start, so a built-in file's traits stay text until they are needed.
    std::string unparsed_;
    std::shared_ptr<Once<yaml::Node>> traits_;
};

using LanguageFiles = std::vector<LanguageFile>;

const std::vector<std::string>& trait_keys();

} // namespace judge
