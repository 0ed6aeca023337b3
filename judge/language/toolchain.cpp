#include "judge/language/toolchain.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "sandbox/host_process.hpp"
#include "sandbox/kernel_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <fmt/format.h>

namespace judge {
namespace {

bool is_system_path(const fs::path& path) {
    return std::ranges::any_of(system_paths(),
                               [&](const auto& folder) { return path.native().starts_with(folder + "/"); });
}

bool is_script(const fs::path& program) {
    const sandbox::Descriptor file(open(program.c_str(), O_RDONLY | O_CLOEXEC));
    std::string start(2, '\0');
    return file && read(file.get(), start.data(), start.size()) == 2 && start == "#!";
}

// The system's folders come first: they are the same for every user, and hold no version manager's shims.
std::vector<fs::path> places_of(const std::string& name) {
    if (name.starts_with("~/")) {
        const char* home = std::getenv("HOME");
        return home != nullptr ? match_paths(home, name.substr(2)) : std::vector<fs::path>();
    }
    if (contains(name, "/")) {
        return contains(name, "*") ? match_paths("/", fs::absolute(name)) : std::vector{fs::absolute(name)};
    }
    const char* path = std::getenv("PATH");
    const auto search = std::string("/usr/local/bin:/usr/bin:/bin:") + (path != nullptr ? path : "");
    std::vector<fs::path> places;
    for (const auto folder : split(search, ':')) {
        if (folder.starts_with('/')) {
            places.push_back(fs::path(folder) / name);
        }
    }
    return places;
}

fs::path find_tool(const std::vector<std::string>& names, const Command* locate) {
    for (const auto& name : names) {
        for (const auto& place : places_of(name)) {
            std::error_code error;
            if (access(place.c_str(), X_OK) < 0 || !fs::is_regular_file(place, error)) {
                continue;
            }
            auto real = fs::canonical(place, error);
            if (locate != nullptr && !is_system_path(real) && is_script(real)) {
                real = fs::canonical(trim(sandbox::output_of_trusted(place, *locate)), error);
            }
            if (!error && real.filename() != "ccache") {
                // Some programs act on the name that they are called by, as clang++ does.
                return is_system_path(place) && is_system_path(real) ? place : real;
            }
        }
    }
    return {};
}

// A tool outside the system's folders brings the parts of its own installation, but never a home folder's.
void add_installation(const fs::path& tool, std::vector<std::string> parts, std::vector<std::string>& paths) {
    if (is_system_path(tool)) {
        return;
    }
    const auto prefix = tool.parent_path().parent_path();
    const char* home = std::getenv("HOME");
    if (tool.parent_path().filename() != "bin" || (home != nullptr && is_inside(home, prefix))) {
        paths.push_back(tool);
        return;
    }
    parts.insert(parts.end(), {"bin", "lib", "lib64", "libexec", "include", "conf", "release", "*-linux-gnu"});
    for (const auto& part : parts) {
        for (const auto& path : match_paths(prefix, part)) {
            paths.push_back(path);
        }
    }
}

std::string identify_file(const std::string& path) {
    struct stat status{};
    stat(path.c_str(), &status);
    return fmt::format("{} {} {}.{}", path, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

void add_files_below(const fs::path& folder, const std::string& prefix, std::vector<SourceFile>& files) {
    for (const auto& entry : list_folder(folder)) {
        if (fs::is_directory(entry)) {
            add_files_below(entry, prefix + entry.filename().string() + "/", files);
        } else {
            files.push_back({prefix + entry.filename().string(), read_file(entry)});
        }
    }
}

} // namespace

const std::vector<std::string>& system_paths() {
    static const std::vector<std::string> paths{"/bin",
                                                "/lib",
                                                "/lib64",
                                                "/usr/bin",
                                                "/usr/lib",
                                                "/usr/lib64",
                                                "/usr/libexec",
                                                "/usr/include",
                                                "/usr/local/bin",
                                                "/usr/local/lib",
                                                "/usr/local/lib64",
                                                "/usr/local/libexec",
                                                "/usr/local/include",
                                                "/usr/share/java",
                                                "/usr/share/zoneinfo",
                                                "/etc/alternatives",
                                                "/etc/ld.so.cache",
                                                "/etc/localtime"};
    return paths;
}

std::vector<SourceFile> files_below(const fs::path& folder) {
    std::vector<SourceFile> files;
    add_files_below(folder, "", files);
    return files;
}

std::string hash_of_files(const std::vector<SourceFile>& files) {
    Hasher hasher;
    for (const auto& [name, content] : files) {
        hasher.add(name).add(content);
    }
    return hasher.hex();
}

Toolchain find_toolchain(const Language& language, bool for_package) {
    Toolchain toolchain{.language = &language};
    Hasher fingerprint;
    for (auto [name, candidates] : language.tools) {
        if (const auto preferred = language.package_tools.find(name);
            for_package && preferred != language.package_tools.end()) {
            candidates.insert(candidates.begin(), preferred->second.begin(), preferred->second.end());
        }
        const auto locate = language.locate.find(name);
        const auto tool = find_tool(candidates, locate == language.locate.end() ? nullptr : &locate->second);
        if (tool.empty()) {
            // Where a name is to be looked for on PATH, the other places would only lengthen the message.
            const auto is_path = [](const std::string& candidate) { return contains(candidate, "/"); };
            if (!std::ranges::all_of(candidates, is_path)) {
                std::erase_if(candidates, is_path);
            }
            toolchain.missing = join(candidates, " or ");
            return toolchain;
        }
        toolchain.tools[name] = {tool.string()};
        add_installation(tool, language.installation, toolchain.paths);
        fingerprint.add(identify_file(tool));
    }
    for (const auto& patterns : language.needs) {
        const auto found =
            std::ranges::find_if(patterns, [](const auto& one) { return !match_paths("/", one).empty(); });
        if (found == patterns.end()) {
            toolchain.missing = join(patterns, " or ");
            return toolchain;
        }
        fingerprint.add(identify_file(match_paths("/", *found).front()));
    }
    for (const auto& pattern : language.paths) {
        for (const auto& path : match_paths("/", pattern)) {
            toolchain.paths.push_back(path);
            fingerprint.add(identify_file(path));
        }
    }
    // These change whenever a library or a package does.
    fingerprint.add(identify_file("/etc/ld.so.cache")).add(identify_file("/var/lib/dpkg/status"));
    fingerprint.add(identify_file(resident_library()));
    if (!language.folder.empty()) {
        toolchain.support_files = files_below(language.folder);
    }
    fingerprint.add(language.folder.empty() ? read_file(language.file) : hash_of_files(toolchain.support_files));
    toolchain.fingerprint = fingerprint.hex();
    return toolchain;
}

} // namespace judge
