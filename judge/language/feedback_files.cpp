#include "judge/language/feedback_files.hpp"

#include "judge/base/installation.hpp"

namespace judge {

fs::path feedback_file(const Language& language, std::string_view name) {
    for (const auto& folder : {language.folder, data_folder("languages") / language.id}) {
        if (!folder.empty() && fs::exists(folder / name)) {
            return folder / name;
        }
    }
    return {};
}

std::vector<yaml::Node> with_its_model(const fs::path& file) {
    std::vector roots{yaml::load(file)};
    if (const auto* like = roots.front().find("like")) {
        const auto model = data_folder("languages") / like->text() / file.filename();
        if (!fs::exists(model)) {
            like->fail("expected the id of a built-in language that has a " + file.filename().string());
        }
        roots.push_back(yaml::load(model));
    }
    return roots;
}

} // namespace judge
