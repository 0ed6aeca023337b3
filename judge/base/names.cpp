#include "judge/base/names.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <array>

namespace judge {
namespace {

using namespace std::string_view_literals;

std::string_view without_copy_mark(std::string_view stem) {
    const auto open = stem.rfind('(');
    if (stem.ends_with(')') && open != std::string_view::npos && open > 0 &&
        is_number(stem.substr(open + 1, stem.size() - open - 2))) {
        stem = trim_end(stem.substr(0, open));
    }
    for (const auto mark : {" - copy"sv, " copy"sv}) {
        if (stem.size() > mark.size() && to_lower(stem).ends_with(mark)) {
            stem.remove_suffix(mark.size());
        }
    }
    return trim(stem);
}

} // namespace

std::string_view base_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string_view folder_of(std::string_view path) {
    const auto slash = path.rfind('/');
    return slash == std::string_view::npos ? "" : path.substr(0, slash);
}

std::string_view stem_of(std::string_view path) {
    const auto name = base_name(path);
    return name.substr(0, name.rfind('.'));
}

std::string extension_of(std::string_view path) {
    return to_lower(base_name(path).substr(stem_of(path).size()));
}

bool is_archive_name(std::string_view name) {
    return without_archive_extension(name).size() < name.size();
}

std::string_view without_archive_extension(std::string_view name) {
    constexpr std::array endings{".zip"sv,    ".tar"sv,     ".tar.gz"sv, ".tgz"sv, ".tar.bz2"sv, ".tbz2"sv,
                                 ".tar.xz"sv, ".tar.zst"sv, ".txz"sv,    ".7z"sv,  ".rar"sv};
    const auto lower = to_lower(name);
    for (const auto ending : endings) {
        if (lower.size() > ending.size() && lower.ends_with(ending)) {
            return name.substr(0, name.size() - ending.size());
        }
    }
    // A second "work.tar.gz" is renamed to "work.tar-1.gz" or "work.tar (1).gz".
    const auto tar = lower.rfind(".tar");
    return tar != std::string::npos && tar > 0 && lower.ends_with(".gz") ? name.substr(0, tar) : name;
}

std::string restored_name(std::string_view name) {
    auto stem = without_copy_mark(stem_of(name));
    auto extension = std::string(trim(extension_of(name)));
    // Windows hides the extension that its editor adds.
    if (const auto inner = extension_of(stem); !inner.empty() && (extension == ".txt" || extension == inner)) {
        extension = inner;
        stem = without_copy_mark(stem_of(stem));
    }
    // No student should lose points to a name that a compiler cannot be given.
    auto restored = std::string(first_bytes(stem, 100)) + extension;
    std::ranges::replace_if(restored, [](char c) { return (c & 0xE0) == 0; }, '_');
    return restored;
}

bool is_source_name(std::string_view name, const std::vector<std::string>& extensions) {
    return std::ranges::find(extensions, extension_of(restored_name(name))) != extensions.end();
}

bool is_number(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::vector<std::string> plain_words(std::string_view name) {
    const auto folded = to_lower(without_accents(fold_case(name)));
    std::vector<std::string> words(1);
    for (std::string_view rest = folded; !rest.empty();) {
        const char32_t c = take_character(rest).value_or(' ');
        const bool silent = c == '\'' || c == U'’' || (c >= 0x300 && c <= 0x36F);
        const bool gap = c < 0x80 ? c == '_' || !is_name_character(static_cast<char>(c))
                                  : c == 0xA0 || (c >= 0x2000 && c <= 0x206F) || c == 0x3000 || c == 0xFEFF;
        if (silent) {
            continue;
        }
        if (!gap) {
            append_utf8(words.back(), c);
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    if (words.back().empty()) {
        words.pop_back();
    }
    return words;
}

std::string name_key(std::string_view name) {
    return join(plain_words(name), "");
}

} // namespace judge
