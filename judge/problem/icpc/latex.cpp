#include "judge/problem/icpc/latex.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace judge::icpc {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_one_of(const std::string& word, std::string_view words) {
    return !word.empty() && contains(" " + std::string(words) + " ", " " + word + " ");
}

std::string as_code(std::string_view text) {
    return contains(text, "`") ? "`` " + std::string(text) + " ``" : "`" + std::string(text) + "`";
}

std::string on_one_line(std::string_view text) {
    return replace_all(trim(text), "\n", " ");
}

// Rows end in \x1e and cells in \x1f.
std::string as_table(std::string_view body) {
    std::string table;
    for (const auto row : split(body, '\x1e')) {
        if (trim(row).empty()) {
            continue;
        }
        const bool is_head = table.empty();
        std::string rule;
        for (const auto cell : split(row, '\x1f')) {
            table += "| " + replace_all(on_one_line(cell), "|", "\\|") + " ";
            rule += "|---";
        }
        table += is_head ? "|\n" + rule + "|\n" : "|\n";
    }
    return "\n\n" + table + "\n";
}

class Converter {
public:
    explicit Converter(std::string_view latex) : rest_(latex) {}

    LatexStatement convert() {
        std::string text;
        while (!rest_.empty()) {
            text += until_closed();
        }
        while (contains(text, "\n\n\n")) {
            text = replace_all(text, "\n\n\n", "\n\n");
        }
        text = std::string(trim(text)) + "\n";
        for (size_t i = 0; i < footnotes_.size(); ++i) {
            text += "\n[^" + std::to_string(i + 1) + "]: " + footnotes_[i] + "\n";
        }
        return {title_, text};
    }

private:
    std::string_view take(size_t count) {
        const auto taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool take_if(std::string_view wanted) { return rest_.starts_with(wanted) && !take(wanted.size()).empty(); }

    std::string take_through(std::string_view end) {
        const auto taken = take(rest_.find(end));
        take(end.size());
        return std::string(taken);
    }

    // Converts up to the } or \end that closes the current group.
    std::string until_closed() {
        constexpr int most_depth = 100;
        std::string text;
        if (++depth_ > most_depth) {
            rest_ = {};
        }
        while (!rest_.empty() && !take_if("}")) {
            if (take_if("\\end{")) {
                take_through("}");
                break;
            }
            text += next_piece();
        }
        --depth_;
        return text;
    }

    std::string argument() {
        if (take_if("[")) {
            take_through("]");
        }
        return take_if("{") ? until_closed() : "";
    }

    std::string code_argument() {
        const bool was_code = std::exchange(in_code_, true);
        auto text = argument();
        in_code_ = was_code;
        return text;
    }

    std::string literal(char c) const {
        return !in_code_ && contains("*_<#`$\\", {&c, 1}) ? std::string{'\\', c} : std::string{c};
    }

    std::string next_piece() {
        if (take_if("%")) {
            take_through("\n");
            return "";
        }
        if (take_if("$$")) {
            return "$$" + take_through("$$") + "$$";
        }
        if (take_if("$")) {
            return "$" + on_one_line(take_through("$")) + "$";
        }
        if (take_if("{")) {
            return until_closed();
        }
        if (take_if("\n")) {
            take(rest_.find_first_not_of(" \t"));
            return "\n";
        }
        static const std::vector<std::pair<std::string_view, std::string>> ligatures{
            {"``", "“"}, {"''", "”"}, {"`", "‘"}, {"---", "—"}, {"--", "–"}, {"~", " "}};
        for (const auto& [written, meant] : ligatures) {
            if (!in_code_ && take_if(written)) {
                return meant;
            }
        }
        if (in_table_ && take_if("&")) {
            return "\x1f";
        }
        return take_if("\\") ? command() : literal(take(1).front());
    }

    std::string symbol(char c) {
        static const std::map<char, std::string> accents{
            {'\'', "\u0301"}, {'`', "\u0300"}, {'"', "\u0308"}, {'^', "\u0302"}, {'~', "\u0303"}};
        if (const auto accent = accents.find(c); accent != accents.end()) {
            const auto letter = rest_.starts_with('{') ? argument() : std::string(take(1));
            return letter.empty() ? std::string{c} : letter + accent->second;
        }
        switch (c) {
        case '\\':
            return in_table_ ? "\x1e" : "  \n";
        case '[':
            return "\n$$" + take_through("\\]") + "$$\n";
        case '(':
            return "$" + on_one_line(take_through("\\)")) + "$";
        default:
            return c == ',' || c == ';' ? " " : c == '-' || c == '@' || c == '!' ? "" : literal(c);
        }
    }

    std::string command() {
        const auto is_letter = [](char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; };
        const std::string name(take(std::ranges::find_if_not(rest_, is_letter) - rest_.begin()));
        if (name.empty()) {
            return rest_.empty() ? "" : symbol(take(1).front());
        }
        take_if("*");
        static const std::map<std::string, std::pair<std::string, std::string>> wrappers{
            {"section", {"\n\n## ", "\n\n"}},
            {"subsection", {"\n\n### ", "\n\n"}},
            {"paragraph", {"\n\n**", "** "}},
            {"textbf", {"**", "**"}},
            {"emph", {"*", "*"}},
            {"textit", {"*", "*"}},
            {"caption", {"\n\n*Figure: ", "*\n\n"}}};
        static const std::map<std::string, std::string> words{
            {"ldots", "…"},      {"dots", "…"},          {"textellipsis", "…"}, {"par", "\n\n"},
            {"newline", "  \n"}, {"LaTeX", "LaTeX"},     {"aa", "å"},           {"o", "ø"},
            {"ss", "ß"},         {"textbackslash", "\\"}};
        if (const auto found = wrappers.find(name); found != wrappers.end()) {
            return found->second.first + on_one_line(argument()) + found->second.second;
        }
        const auto word = words.find(name);
        return word != words.end() ? word->second : special_command(name);
    }

    std::string special_command(const std::string& name) {
        if (name == "begin") {
            return environment(take_if("{") ? take_through("}") : "");
        }
        if (name == "problemname") {
            title_ = on_one_line(code_argument());
        } else if (name == "footnote") {
            return footnote();
        } else if (name == "item") {
            const auto label = take_if("[") ? "**" + take_through("]") + "** " : "";
            take(rest_.find_first_not_of(" \t\n"));
            return "\n" + bullet_ + label;
        } else if (name == "verb" || (name == "lstinline" && !rest_.starts_with('{'))) {
            return as_code(take_through(take(1)));
        } else if (is_one_of(name, "texttt url lstinline")) {
            return as_code(code_argument());
        } else if (name == "constant") {
            return "{{" + code_argument() + "}}";
        } else if (name == "illustration") {
            argument(), argument(), argument();
        } else if (is_one_of(name, "newcommand renewcommand setlength multicolumn multirow")) {
            argument(), argument();
        } else if (is_one_of(name, "href label ref vspace hspace includegraphics cline input textcolor color")) {
            argument();
        }
        return "";
    }

    std::string footnote() {
        const auto note = on_one_line(argument());
        // Neither a title nor code is read as Markdown.
        if (in_code_) {
            return " (" + note + ")";
        }
        footnotes_.push_back(note);
        return "[^" + std::to_string(footnotes_.size()) + "]";
    }

    std::string environment(const std::string& name) {
        const auto base = replace_all(name, "*", "");
        const auto end = "\\end{" + name + "}";
        if (is_one_of(base, "verbatim Verbatim lstlisting")) {
            take_through("\n");
            return "\n\n```\n" + std::string(trim_end(take_through(end))) + "\n```\n\n";
        }
        if (is_one_of(base, "equation displaymath align eqnarray gather")) {
            return "\n$$\\begin{aligned}" + take_through(end) + "\\end{aligned}$$\n";
        }
        if (is_one_of(base, "tikzpicture comment")) {
            take_through(end);
            return "";
        }
        if (is_one_of(base, "tabular minipage subfigure") || rest_.starts_with('[')) {
            argument();
        }
        const auto outer_bullet = std::exchange(bullet_, base == "enumerate" ? "1. " : "- ");
        const bool was_table = std::exchange(in_table_, base == "tabular");
        const auto body = until_closed();
        bullet_ = outer_bullet;
        in_table_ = was_table;
        if (base == "tabular") {
            return as_table(body);
        }
        const auto heading = is_one_of(base, "Input Output Interaction") ? "## " + base + "\n\n" : "";
        const bool is_list = is_one_of(base, "itemize enumerate description");
        return "\n\n" + heading + (is_list ? replace_all(body, "\n\n", "\n") : body) + "\n\n";
    }

    std::string_view rest_;
    std::string title_;
    std::vector<std::string> footnotes_;
    std::string bullet_ = "- ";
    int depth_ = 0;
    bool in_code_ = false;
    bool in_table_ = false;
};

} // namespace

LatexStatement convert_latex(std::string_view latex) {
    auto statement = Converter(latex).convert();
    constexpr std::string_view plain_name = "plainproblemname:";
    if (const size_t at = latex.find(plain_name); at != npos) {
        const auto rest = latex.substr(at + plain_name.size());
        statement.title = trim(rest.substr(0, rest.find('\n')));
    }
    return statement;
}

} // namespace judge::icpc
