#include "judge/language/compiler_advice.hpp"

#include "judge/base/once.hpp"
#include "judge/base/text.hpp"
#include "judge/language/feedback_files.hpp"

namespace judge {
namespace {

void add_advice(const yaml::Node* list, std::vector<CompilerAdvice::Entry>& entries) {
    for (const auto& item : list != nullptr ? list->items() : std::vector<yaml::Node>()) {
        item.allow_keys({"when", "say", "kind"});
        entries.push_back({item.at("when").texts(), item.at("say").text(), join(texts_at(item, "kind"), "")});
    }
}

CompilerAdvice read_compiler_advice(const fs::path& file) {
    CompilerAdvice advice;
    for (const auto& root : with_its_model(file)) {
        root.allow_keys({"like", "flags", "errors", "warnings"});
        advice.flags = advice.flags.empty() ? texts_at(root, "flags") : advice.flags;
        add_advice(root.find("errors"), advice.errors);
        add_advice(root.find("warnings"), advice.warnings);
    }
    return advice;
}

} // namespace

const CompilerAdvice& compiler_advice(const Language& language) {
    static OnceEach<fs::path, CompilerAdvice> known;
    const auto file = feedback_file(language, "compiler.yaml");
    return known.get(file, [&] { return file.empty() ? CompilerAdvice() : read_compiler_advice(file); });
}

} // namespace judge
