#include "judge/language/own_includes.hpp"

#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/code_file.hpp"
#include "judge/source/outline.hpp"

#include <algorithm>

namespace judge {
namespace {

bool is_code_of(const Sources& sources, const SourceFile& file) {
    return has_extension(file.name, sources.language->extensions) ||
           has_extension(file.name, sources.language->headers);
}

std::vector<source::Import> includes_of(const SourceFile& file, const Language& language) {
    const auto& traits = language.traits();
    return traits.files.parts == FileRules::Parts::included
               ? source::read_outline(source::read_tokens(file.content, traits.syntax), traits.syntax).imports
               : std::vector<source::Import>();
}

// Spares most programs of one file the reading of their language's syntax.
bool may_be_misspelt(std::string_view text) {
    return std::ranges::any_of(split_lines(text), [](std::string_view line) {
        return contains(line, "include") && (contains(line, "\\") || line != to_lower(line));
    });
}

class Headers {
public:
    explicit Headers(const Sources& sources) : language_(*sources.language) {
        for (const auto& file : sources.files) {
            by_key_[include_key(file.name)].push_back(file.name);
        }
    }

    // The file that a compiler finds: beside the one that includes it, or else from the top.
    [[nodiscard]] std::string found(std::string_view user, std::string_view path, bool in_any_case = false) const {
        const auto namesakes = by_key_.find(include_key(path));
        for (const auto folder : {folder_of(user), std::string_view()}) {
            const auto wanted = (fs::path(folder) / path).lexically_normal().string();
            for (size_t i = 0; namesakes != by_key_.end() && i < namesakes->second.size(); ++i) {
                if (const auto& name = namesakes->second[i];
                    in_any_case ? to_lower(name) == to_lower(wanted) : name == wanted) {
                    return name;
                }
            }
        }
        return "";
    }

    [[nodiscard]] std::string spelling(std::string_view user, const std::string& written, bool is_quoted) const {
        if (is_standard(written) || !found(user, written).empty()) {
            return written;
        }
        const auto path = replace_all(replace_all(written, "\\\\", "/"), "\\", "/");
        if (!is_quoted) {
            return is_standard(to_lower(path)) ? to_lower(path) : written;
        }
        auto meant = found(user, path, true);
        if (const auto namesakes = by_key_.find(include_key(path));
            meant.empty() && namesakes != by_key_.end() && namesakes->second.size() == 1) {
            meant = namesakes->second.front();
        }
        return meant.empty() ? written : fs::path(meant).lexically_proximate(folder_of(user)).string();
    }

private:
    [[nodiscard]] bool is_standard(const std::string& name) const {
        return language_.traits().files.standard_headers.contains(name) ||
               std::ranges::count(language_.precompiled_headers, name) > 0;
    }

    const Language& language_;
    std::map<std::string, std::vector<std::string>> by_key_;
};

void respell(SourceFile& file, const Language& language, const Headers& headers) {
    const auto lines = split_lines(file.content);
    std::string text;
    size_t copied = 0;
    for (const auto& [written, members, number] : includes_of(file, language)) {
        const auto line = lines.at(number - 1);
        const size_t quote = line.find('"' + written + '"');
        const size_t mark = std::min(quote, line.find('<' + written + '>'));
        const size_t start = static_cast<size_t>(line.data() - file.content.data()) + mark + 1;
        if (mark != std::string_view::npos && start >= copied) {
            text.append(file.content, copied, start - copied) += headers.spelling(file.name, written, mark == quote);
            copied = start + written.size();
        }
    }
    file.content.replace(0, copied, text);
}

using IncludeGraph = std::map<std::string, std::set<std::string>>;

std::set<std::string> reached_from(const std::string& name, const IncludeGraph& graph) {
    std::set<std::string> reached;
    for (std::vector<std::string> open{name}; !open.empty();) {
        const auto included = graph.find(open.back());
        open.pop_back();
        if (included != graph.end()) {
            std::ranges::copy_if(included->second, std::back_inserter(open),
                                 [&](const std::string& next) { return reached.insert(next).second; });
        }
    }
    return reached;
}

} // namespace

void respell_includes(Sources& sources) {
    if (sources.language->headers.empty() ||
        (sources.files.size() == 1 && !may_be_misspelt(sources.files[0].content))) {
        return;
    }
    const Headers headers(sources);
    for (auto& file : sources.files) {
        if (is_code_of(sources, file)) {
            respell(file, *sources.language, headers);
        }
    }
}

void compile_included_once(Sources& sources) {
    if (sources.compiled.size() == 1) {
        return;
    }
    const Headers headers(sources);
    IncludeGraph graph;
    for (const auto& file : sources.files) {
        for (const auto& included :
             is_code_of(sources, file) ? includes_of(file, *sources.language) : std::vector<source::Import>()) {
            graph[file.name].insert(headers.found(file.name, included.module));
        }
    }
    // Of files that include each other, the first stays.
    std::set<std::string> covered;
    for (const auto& name : sources.compiled) {
        if (!covered.contains(name)) {
            auto reached = reached_from(name, graph);
            reached.erase(name);
            sources.entry = reached.contains(sources.entry) ? name : sources.entry;
            covered.merge(reached);
        }
    }
    std::erase_if(sources.compiled, [&](const std::string& name) { return covered.contains(name); });
}

} // namespace judge
