#include "judge/web/render/markdown.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/report/escape.hpp"
#include "judge/url/url.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <map>
#include <memory>
#include <mutex>

namespace judge::web {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr size_t longest_formula = 4000;
// Stands on both sides of a formula's number; one alone is dropped in the end. `printable` has left none in the text
// itself.
constexpr char marker = '\x02';

// The length of the formula that `text` starts with, or 0. An amount of money, as in "$5 or $6", is none.
size_t formula_length(std::string_view text) {
    text = text.substr(0, longest_formula);
    text = text.substr(0, std::min(text.find("\n\n"), text.find('`')));
    if (text.starts_with("$$")) {
        const auto end = text.find("$$", 2);
        return end == npos ? 0 : end + 2;
    }
    for (size_t i = 1; i < text.size() && !is_space(text[1]); i += text[i] == '\\' ? 2 : 1) {
        if (text[i] == '$') {
            return is_space(text[i - 1]) || (i + 1 < text.size() && is_digit(text[i + 1])) ? 0 : i + 1;
        }
    }
    return 0;
}

// cmark-gfm 0.29 takes any bracket whose text starts with a caret for a footnote, however the caret is written. Unless
// it is a plain [^label], the library then garbles it, and may read past the end of a buffer.
bool is_false_footnote(std::string_view text) {
    if (!text.starts_with("[^")) {
        return text.starts_with("[\\^") || text.starts_with("[&");
    }
    const size_t end = text.find_first_of("[] \t\n\\`<$", 1);
    return end == npos || text[end] != ']';
}

// Markdown would take the * and _ of a formula for emphasis, so formulas are set aside while it is read.
std::string lift_formulas(std::string_view text, std::vector<std::string_view>& formulas) {
    std::string rest;
    while (!text.empty()) {
        size_t length = text.front() == '$' ? formula_length(text) : 0;
        if (length > 0) {
            rest += marker + std::to_string(formulas.size()) + marker;
            formulas.push_back(text.substr(0, length));
        } else {
            length = std::min<size_t>(text.front() == '\\' ? 2 : 1, text.size());
            rest += text.substr(0, length);
            rest.append(is_false_footnote(text) ? 1 : 0, marker);
        }
        text.remove_prefix(length);
    }
    return rest;
}

// In code, and inside a tag, what looked like a formula is put back as it was typed.
void restore_formulas(std::string_view html, const std::vector<std::string_view>& formulas, RenderedMarkdown& markup) {
    bool in_tag = false;
    bool in_code = false;
    for (size_t i = 0; i < html.size(); ++i) {
        if (html[i] != marker) {
            in_tag = html[i] == '<' || (in_tag && html[i] != '>');
            in_code = html.substr(i).starts_with("<code") || (in_code && !html.substr(i).starts_with("</code"));
            markup.html += html[i];
            continue;
        }
        const auto number = html.substr(i + 1, html.find_first_not_of("0123456789", i + 1) - i - 1);
        const auto index = static_cast<size_t>(parse_integer(number).value_or(-1));
        if (index >= formulas.size() || html.find(marker, i + 1) != i + number.size() + 1) {
            continue;
        }
        i += number.size() + 1;
        const auto formula = formulas[index];
        const size_t signs = formula.starts_with("$$") ? 2 : 1;
        markup.has_maths = markup.has_maths || !(in_tag || in_code);
        markup.html += in_tag || in_code
                           ? markup_text(formula)
                           : (signs == 2 ? "<span class=\"math display\">" : "<span class=\"math\">") +
                                 markup_text(formula.substr(signs, formula.size() - 2 * signs)) + "</span>";
    }
}

cmark_node* with_literal(cmark_node_type type, const char* text) {
    auto* node = cmark_node_new(type);
    cmark_node_set_literal(node, text);
    return node;
}

void show_html_as_text(cmark_node* node) {
    const auto text = trim(cmark_node_get_literal(node));
    if (!text.starts_with("<!--") || text.find("-->") != text.size() - 3) {
        auto* shown = with_literal(CMARK_NODE_TEXT, cmark_node_get_literal(node));
        if (cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK) {
            auto* paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
            cmark_node_append_child(paragraph, shown);
            shown = paragraph;
        }
        cmark_node_insert_before(node, shown);
    }
    cmark_node_free(node);
}

// A page loads nothing from other hosts, so their images become links.
void show_image_as_link(cmark_node* image) {
    auto* link = cmark_node_new(CMARK_NODE_LINK);
    cmark_node_set_url(link, cmark_node_get_url(image));
    if (cmark_node_first_child(image) == nullptr) {
        cmark_node_append_child(link, with_literal(CMARK_NODE_TEXT, cmark_node_get_url(image)));
    }
    while (auto* child = cmark_node_first_child(image)) {
        cmark_node_append_child(link, child);
    }
    cmark_node_insert_before(image, link);
    cmark_node_free(image);
}

// An ICPC package whose statement is a PDF has only a sentence that names the file.
void link_to_document(cmark_node* code, const std::string& files_path, RenderedMarkdown& markup) {
    const std::string name = cmark_node_get_literal(code);
    if (name.ends_with(".pdf") && (name.starts_with("statement/") || name.starts_with("problem_statement/"))) {
        auto* link = cmark_node_new(CMARK_NODE_LINK);
        cmark_node_set_url(link, (files_path + percent_encoded(name)).c_str());
        cmark_node_insert_before(code, link);
        cmark_node_append_child(link, code);
        markup.files.insert(name);
    }
}

void adapt(cmark_node* node, const std::string& files_path, RenderedMarkdown& markup) {
    const auto type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
        show_html_as_text(node);
    } else if (type == CMARK_NODE_CODE) {
        link_to_document(node, files_path, markup);
    } else if (type == CMARK_NODE_IMAGE || type == CMARK_NODE_LINK) {
        const std::string url = cmark_node_get_url(node);
        if (!contains(url, ":") && !url.starts_with('/') && !attachment_type(url).empty()) {
            const auto name = percent_decoded(url);
            markup.files.insert(name);
            cmark_node_set_url(node, (files_path + percent_encoded(name)).c_str());
        } else if (type == CMARK_NODE_IMAGE && !url.starts_with("data:")) {
            show_image_as_link(node);
        }
    }
}

// Children before their parents, so that each may be replaced in turn.
std::vector<cmark_node*> nodes_of(cmark_node* document) {
    const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(document), cmark_iter_free);
    std::vector<cmark_node*> nodes;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER) {
            nodes.push_back(cmark_iter_get_node(walk.get()));
        }
    }
    return {nodes.rbegin(), nodes.rend()};
}

} // namespace

std::string attachment_type(std::string_view name) {
    const std::map<std::string, std::string> types{
        {"png", "image/png"},   {"jpg", "image/jpeg"},    {"jpeg", "image/jpeg"},    {"gif", "image/gif"},
        {"webp", "image/webp"}, {"svg", "image/svg+xml"}, {"pdf", "application/pdf"}};
    const auto found = types.find(to_lower(name.substr(name.rfind('.') + 1)));
    return found == types.end() ? "" : found->second;
}

RenderedMarkdown render_markdown(std::string_view source, const std::string& files_path) {
    const auto clean = printable(source);
    std::vector<std::string_view> formulas;
    const auto text = lift_formulas(clean, formulas);

    // The library keeps its extensions in global tables.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(CMARK_OPT_FOOTNOTES),
                                                                        cmark_parser_free);
    for (const auto* name : {"table", "autolink"}) {
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    }
    cmark_parser_feed(parser.get(), text.data(), text.size());
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(cmark_parser_finish(parser.get()),
                                                                      cmark_node_free);
    RenderedMarkdown markup;
    for (auto* node : nodes_of(document.get())) {
        adapt(node, files_path, markup);
    }
    const std::unique_ptr<char, void (*)(void*)> html(
        cmark_render_html(document.get(), CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(parser.get())),
        std::free);
    restore_formulas(html.get(), formulas, markup);
    return markup;
}

} // namespace judge::web
