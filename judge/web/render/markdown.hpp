#pragma once

#include <set>
#include <string>
#include <string_view>

namespace judge::web {

// A statement as HTML, and what a page needs in order to show it.
struct RenderedMarkdown {
    std::string html;
    // Formulas are <span class="math"> around their TeX, for the page to typeset.
    bool has_maths = false;
    // The images and documents that it refers to by a relative path.
    std::set<std::string> files;
};

// HTML in the source is shown as text, apart from comments. `files_path` is put before the paths of the files.
RenderedMarkdown render_markdown(std::string_view source, const std::string& files_path);

// The media type of a file that a statement may refer to, or "".
std::string attachment_type(std::string_view name);

} // namespace judge::web
