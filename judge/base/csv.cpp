#include "judge/base/csv.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <map>

namespace judge {
namespace {

constexpr size_t most_cells = 2'000'000;

struct Parsed {
    std::vector<CsvRow> rows;
    int unclosed_quote_line = 0;
    // Text straight after a closing quote, which tells of the wrong separator.
    size_t stray_quotes = 0;
    size_t cells = 0;
};

// Takes a quoted cell's text off the front. Returns false if the quote is never closed.
bool take_quoted(std::string_view& text, std::string& cell) {
    while (true) {
        const auto end = text.find('"', 1);
        if (end == std::string_view::npos) {
            return false;
        }
        cell += text.substr(1, end - 1);
        text.remove_prefix(end + 1);
        if (!text.starts_with('"')) {
            return true;
        }
        cell += '"';
    }
}

Parsed parse(std::string_view text, char separator) {
    Parsed parsed;
    const std::string ends{separator, '\n'};
    int line = 1;
    CsvRow row{line};
    while (++parsed.cells <= most_cells) {
        std::string cell;
        const auto start = text.find_first_not_of(' ');
        const bool quoted = start != std::string_view::npos && text[start] == '"';
        text.remove_prefix(quoted ? start : 0);
        if (quoted && !take_quoted(text, cell)) {
            parsed.unclosed_quote_line = line;
            break;
        }
        line += static_cast<int>(std::ranges::count(cell, '\n'));
        const auto end = std::min(text.find_first_of(ends), text.size());
        parsed.stray_quotes += quoted && !trim(text.substr(0, end)).empty() ? 1 : 0;
        row.cells.push_back(cell.append(text.substr(0, end)));
        if (end == text.size() || text[end] == '\n') {
            if (std::ranges::any_of(row.cells, [](const std::string& each) { return !trim(each).empty(); })) {
                parsed.rows.push_back(std::move(row));
            }
            row = {++line};
        }
        if (end == text.size()) {
            break;
        }
        text.remove_prefix(end + 1);
    }
    return parsed;
}

// The separator that gives the most rows of one width. Commas come last, because names and numbers hold them too.
char guess_separator(std::string_view text) {
    char best = ',';
    size_t best_rows = 0;
    for (const char separator : {'\t', ';', '|', ','}) {
        const auto sample = parse(text.substr(0, 65536), separator);
        std::map<size_t, size_t> rows_by_width;
        for (const auto& row : sample.rows) {
            const auto rows = ++rows_by_width[row.cells.size()];
            if (row.cells.size() > 1 && rows > best_rows + sample.stray_quotes) {
                best = separator;
                best_rows = rows - sample.stray_quotes;
            }
        }
    }
    return best;
}

} // namespace

std::string_view CsvRow::cell(size_t column) const {
    auto text = column < cells.size() ? trim(cells[column]) : "";
    constexpr std::string_view no_break_space = "\u00a0";
    while (text.starts_with(no_break_space)) {
        text = trim(text.substr(no_break_space.size()));
    }
    while (text.ends_with(no_break_space)) {
        text = trim(text.substr(0, text.size() - no_break_space.size()));
    }
    return text;
}

CsvFile read_csv(const fs::path& file) {
    const auto bytes = read_file(file, most_csv_bytes);
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw InputError({file.string()}, "this is a workbook, not a CSV file; save it as CSV in your spreadsheet");
    }
    auto text = decode_text(bytes);
    if (text.find('\0') != std::string::npos) {
        throw InputError({file.string()}, "this is not a CSV file: it holds binary data");
    }
    char separator = 0;
    // Excel's own way to name the separator.
    if (const auto first = text.substr(0, text.find('\n')); first.size() >= 5 && to_lower(first).starts_with("sep=")) {
        separator = first[4];
        if (!is_utf8({&separator, 1})) {
            throw InputError({file.string(), 1}, "the separator after sep= has to be an ASCII character, such as ;");
        }
        text.erase(0, first.size());
    } else {
        separator = guess_separator(text);
    }
    auto parsed = parse(text, separator);
    if (parsed.unclosed_quote_line > 0) {
        throw InputError({file.string(), parsed.unclosed_quote_line}, "a quote opens here and is never closed");
    }
    if (parsed.cells > most_cells) {
        throw InputError({file.string()}, "this table has more than " + count_of(most_cells, "cell"));
    }
    return {separator, std::move(parsed.rows)};
}

std::string csv_line(const std::vector<std::string>& cells, char separator) {
    std::vector<std::string> written;
    for (const auto& cell : cells) {
        // Whichever separator a spreadsheet splits at, no part of a cell may become a cell of its own.
        const bool plain = cell.find_first_of("\",;|\t\r\n") == std::string::npos;
        written.push_back(plain ? cell : '"' + replace_all(cell, "\"", "\"\"") + '"');
    }
    return join(written, {&separator, 1}) + "\r\n";
}

} // namespace judge
