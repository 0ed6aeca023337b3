#include "judge/authoring/new_problem.hpp"

#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/language/language.hpp"
#include "judge/problem/course.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

void check_id(const std::string& id) {
    constexpr size_t longest = 100;
    if (id.empty() || id.size() > longest || id.front() == '-' ||
        !std::ranges::all_of(id, [](char c) { return is_name_character(c) || c == '-'; })) {
        throw InputError(fmt::format("{} cannot be a problem's id; use up to {} ASCII letters, digits, - and _, as in "
                                     "sum-of-two",
                                     in_quotes(id), longest));
    }
}

void check_is_free(const fs::path& course, const std::string& id) {
    for (const auto* folder : {"problems", "reference"}) {
        if (fs::exists(course / folder) && !fs::is_directory(course / folder)) {
            throw InputError({(course / folder).string()}, "this is a file, where a course has a folder");
        }
        for (const auto& entry : list_folder(course / folder)) {
            if (to_lower(entry.stem().native()) == to_lower(id)) {
                throw InputError({entry.lexically_normal().string()}, "this already exists; choose another id");
            }
        }
    }
}

// A kind's files, and those in its folder for the language. A program may be there in several languages; where it is
// not in this one, that in C++ serves.
std::vector<fs::path> template_files(const fs::path& folder, const Language& language) {
    const auto& extension = language.extensions.front();
    std::vector<fs::path> files;
    for (const auto& file : list_folder(folder)) {
        const auto written_in = [&](const std::string& other) { return fs::path(file).replace_extension(other); };
        const bool is_program = fs::exists(written_in(".cpp"));
        const bool is_fallback =
            file.extension() == ".cpp" && file.stem() != "reference" && !fs::exists(written_in(extension));
        if (!fs::is_directory(file) && (!is_program || file.extension() == extension || is_fallback)) {
            files.push_back(file);
        }
    }
    std::ranges::copy_if(list_folder(folder / language.id), std::back_inserter(files),
                         [](const fs::path& file) { return !fs::is_directory(file); });
    return files;
}

bool has_reference(const std::vector<fs::path>& files) {
    return std::ranges::any_of(files, [](const fs::path& file) { return file.stem() == "reference"; });
}

[[noreturn]] void refuse_language(const fs::path& folder, const Language& language, const Languages& languages) {
    std::vector<std::string> ids;
    for (const auto& other : languages.all()) {
        if (has_reference(template_files(folder, other))) {
            ids.push_back(other.id);
        }
    }
    if (ids.empty()) {
        throw std::runtime_error("the templates are missing from " + folder.string() + "; install the judge again");
    }
    throw InputError(fmt::format("there is no '{}' problem in {} to start from; give --language one of {}",
                                 folder.filename().string(), language.name, join(ids, ", ")));
}

// The templates name their programs as C++ files.
std::string with_names_of(const std::vector<fs::path>& files, std::string text) {
    for (const auto& file : files) {
        const auto in_cpp = fs::path(file).replace_extension(".cpp");
        if (std::ranges::count(files, in_cpp) == 0) {
            text = replace_all(text, in_cpp.filename().string(), file.filename().string());
        }
    }
    return text;
}

} // namespace

std::string title_for(const std::string& id) {
    auto title = replace_all(replace_all(id, "-", " "), "_", " ");
    title.front() = static_cast<char>(std::toupper(title.front()));
    return trim(title).empty() ? id : title;
}

void require_free_id(const fs::path& course, const std::string& id) {
    check_id(id);
    check_is_free(course, id);
}

void add_schema(const fs::path& course, std::vector<fs::path>& written) {
    if (const auto* schema = "problem.schema.json"; !fs::exists(course / schema)) {
        write_file(course / schema, read_file(data_folder("authoring") / schema));
        written.push_back((course / schema).lexically_normal());
    }
    std::ranges::sort(written);
}

const std::vector<std::string>& kinds_of_new_problems() {
    static const std::vector<std::string> kinds{"io",    "function", "session", "checker", "interactive",
                                                "files", "build",    "rules",   "memory"};
    return kinds;
}

std::vector<fs::path> add_new_problem(const fs::path& course, const std::string& id, const std::string& kind,
                                      const std::string& language) {
    const auto& kinds = kinds_of_new_problems();
    if (std::ranges::find(kinds, kind) == kinds.end()) {
        throw InputError(fmt::format("unknown kind {}; the kinds are {}", in_quotes(kind), join(kinds, ", ")));
    }
    require_free_id(course, id);

    const auto data = data_folder("authoring");
    const Languages languages(course);
    const auto& chosen = languages.at(language.empty() ? "cpp" : language);
    const auto files = template_files(data / "templates" / kind, chosen);
    if (!has_reference(files)) {
        refuse_language(data / "templates" / kind, chosen, languages);
    }
    std::vector<fs::path> written;
    const auto write = [&](const fs::path& target, const fs::path& source) {
        const auto text = replace_all(read_file(source), "@TITLE@", title_for(id));
        write_file(target, source.filename() == "problem.yaml" ? with_names_of(files, text) : text);
        written.push_back(target.lexically_normal());
    };
    for (const auto& file : files) {
        write(file.stem() == "reference" ? course / "reference" / (id + file.extension().string())
                                         : course / "problems" / id / file.filename(),
              file);
    }
    add_schema(course, written);
    return written;
}

} // namespace judge
