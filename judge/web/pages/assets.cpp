#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/web/pages/pages.hpp"

#include <algorithm>

namespace judge::web {
namespace {

struct Asset {
    std::string type;
    std::string content;
    std::string tag;
};
using Assets = std::map<std::string, Asset>;

// Joins the sources into one file. Where one is not installed the file is empty, and pages do without it.
void add_asset(Assets& assets, const std::string& name, const std::vector<fs::path>& sources) {
    const std::map<fs::path, std::string> types{{".css", "text/css; charset=utf-8"},
                                                {".js", "text/javascript; charset=utf-8"},
                                                {".svg", "image/svg+xml"},
                                                {".ttf", "font/ttf"},
                                                {".woff", "font/woff"},
                                                {".woff2", "font/woff2"}};
    const auto type = types.find(fs::path(name).extension());
    if (type == types.end()) {
        return;
    }
    std::string content;
    if (std::ranges::all_of(sources, [](const fs::path& source) { return fs::is_regular_file(source); })) {
        for (const auto& source : sources) {
            content += (content.empty() ? "" : "\n") + read_file(source);
        }
    }
    assets[name] = {type->second, content, '"' + hash_of(content) + '"'};
}

// An archive brings its own copies, since other systems have other versions, or none.
fs::path library_folder(const std::string& name) {
    const auto own = data_folder("javascript") / name;
    return fs::is_directory(own) ? own : fs::path(JUDGE_JAVASCRIPT_FOLDER) / name;
}

// CodeMirror with the modes of all languages. One mode that is missing must not cost the others their editor.
std::vector<fs::path> editor_scripts(const fs::path& folder, const Languages& languages, const service::Log& log) {
    std::vector<fs::path> scripts{folder / "lib/codemirror.js", folder / "addon/edit/matchbrackets.js",
                                  folder / "addon/comment/comment.js"};
    for (const auto& language : languages.all()) {
        for (const auto& name : language.traits().editor.scripts) {
            const auto script = folder / name;
            if (!fs::is_regular_file(script) && fs::is_directory(folder)) {
                log("the editor will not colour " + language.name + "; there is no " + script.string());
            } else if (std::ranges::count(scripts, script) == 0) {
                scripts.push_back(script);
            }
        }
    }
    return scripts;
}

// Only these are ever served, from memory, so no address can lead to another file.
Assets load_assets(const Languages& languages, const service::Log& log) {
    Assets assets;
    for (const auto& file : list_folder(data_folder("web") / "static")) {
        add_asset(assets, file.filename(), {file});
    }
    const auto editor = library_folder("codemirror");
    add_asset(assets, "codemirror.css", {editor / "lib/codemirror.css"});
    add_asset(assets, "codemirror.js", editor_scripts(editor, languages, log));
    const auto maths = library_folder("katex");
    add_asset(assets, "katex.css", {maths / "katex.min.css"});
    add_asset(assets, "katex.js", {maths / "katex.min.js"});
    for (const auto& font : list_folder(maths / "fonts")) {
        add_asset(assets, "fonts/" + font.filename().string(), {font});
    }
    if (assets["codemirror.js"].content.empty()) {
        log("the editor will be a plain text box; install libjs-codemirror for a better one");
    }
    if (assets["katex.js"].content.empty()) {
        log("formulas will be shown as TeX; install libjs-katex to have them typeset");
    }
    return assets;
}

} // namespace

std::vector<Route> asset_routes(const Languages& languages, const service::Log& log) {
    const auto serve =
        [assets = std::make_shared<const Assets>(load_assets(languages, log))](const RequestContext& context) {
            const auto found = assets->find(context.request.path.substr(std::string_view("/static/").size()));
            if (found == assets->end()) {
                throw HttpError(404, "There is no such file.");
            }
            const auto& [type, content, tag] = found->second;
            const bool is_known = context.request.header("if-none-match").ends_with(tag);
            return Response{
                is_known ? 304 : 200, type, is_known ? "" : content, {{"ETag", tag}, {"Cache-Control", "max-age=600"}}};
        };
    return {{"GET", "/static/*", Access::anyone, serve}, {"GET", "/static/fonts/*", Access::anyone, serve}};
}

} // namespace judge::web
