#include "judge/language/inheritance.hpp"

#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"

#include <algorithm>

namespace judge {
namespace {

const LanguageFile* named_model(const LanguageFile& file, const LanguageFiles& built_in) {
    const auto* like = file.trait("like");
    if (like == nullptr) {
        return nullptr;
    }
    std::vector<std::string> ids(built_in.size());
    std::ranges::transform(built_in, ids.begin(), &LanguageFile::id);
    return &built_in[like->choice(ids)];
}

// By its id, else by an extension, else by an extension that adds to one of at least two letters, as a dialect's does.
const LanguageFile* evident_model(const LanguageFile& file, const LanguageFiles& built_in) {
    if (const auto same = std::ranges::find(built_in, file.id(), &LanguageFile::id); same != built_in.end()) {
        return &*same;
    }
    for (const bool exactly : {true, false}) {
        for (const auto& own : file.extensions()) {
            const auto fits = [&](const std::string& known) {
                return exactly ? own == known : known.size() > 2 && to_lower(own).starts_with(known);
            };
            for (const auto& model : built_in) {
                if (std::ranges::any_of(model.extensions(), fits)) {
                    return &model;
                }
            }
        }
    }
    return nullptr;
}

} // namespace

Inheritance::Inheritance(const LanguageFile& own, const LanguageFiles& built_in) : files_{&own}, built_in_(built_in) {
    const auto* model = own.trait("like") != nullptr ? named_model(own, built_in) : evident_model(own, built_in);
    for (; model != nullptr && std::ranges::count(files_, model) == 0; model = named_model(*model, built_in)) {
        files_.push_back(model);
    }
}

yaml::Node Inheritance::block(std::string_view key) const {
    yaml::Node::Data merged;
    for (const auto* file : files_) {
        const auto* found = file->trait(key);
        if (found == nullptr) {
            continue;
        }
        if (merged.kind == yaml::Node::Kind::empty) {
            merged = {.kind = yaml::Node::Kind::map, .where = found->where()};
        }
        for (const auto& entry : found->entries()) {
            if (std::ranges::count(merged.entries, entry.key, &yaml::Entry::key) == 0) {
                merged.entries.push_back(entry);
            }
        }
    }
    return yaml::Node(std::move(merged));
}

yaml::Node Inheritance::block_or_neutral(std::string_view key) const {
    if (auto said = block(key); said.is_map()) {
        return said;
    }
    static const auto neutral = yaml::load(data_folder("languages") / "neutral" / "defaults.yaml");
    return neutral.at(key);
}

std::vector<yaml::Node> Inheritance::fault_blocks() const {
    if (auto said = block("faults"); said.is_map()) {
        return {said};
    }
    std::vector<yaml::Node> all;
    for (const auto& file : built_in_) {
        if (const auto* faults = file.root().find("optional") == nullptr ? file.trait("faults") : nullptr) {
            all.push_back(*faults);
        }
    }
    return all;
}

} // namespace judge
