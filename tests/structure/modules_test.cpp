#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "tests/support/catch.hpp"

#include <map>

using namespace judge;

namespace {

// The modules that each may include, directly or through those.
const std::map<std::string, std::vector<std::string>> uses{{"sandbox", {}},
                                                           {"base", {"sandbox"}},
                                                           {"result", {"base"}},
                                                           {"problem", {"base"}},
                                                           {"source", {"base"}},
                                                           {"language", {"problem", "source"}},
                                                           {"compare", {"problem"}},
                                                           {"explain", {"compare", "language", "result"}},
                                                           {"runtime", {"explain"}},
                                                           {"grading", {"runtime"}},
                                                           {"course", {"result"}},
                                                           {"batch", {"course", "language"}},
                                                           {"report", {"course"}},
                                                           {"federation", {"course", "url"}},
                                                           {"store", {"federation"}},
                                                           {"similarity", {"language", "report"}},
                                                           {"authoring", {"grading", "report"}},
                                                           {"queue", {"grading", "url"}},
                                                           {"url", {"base"}},
                                                           {"service", {"batch", "queue", "similarity", "store"}},
                                                           {"client", {"result", "url"}},
                                                           {"web", {"service", "url"}},
                                                           {"cli", {"authoring", "client", "web"}}};

bool may_use(const std::string& module, const std::string& other) {
    const auto& direct = uses.at(module);
    return module == other ||
           std::any_of(direct.begin(), direct.end(), [&](const auto& used) { return may_use(used, other); });
}

std::string module_of(std::string_view path) {
    const auto parts = split(path, '/');
    return std::string(parts.at(parts.front() == "judge" ? 1 : 0));
}

} // namespace

TEST_CASE("a module includes only the modules below it") {
    size_t includes = 0;
    for (const auto* top : {"sandbox", "judge"}) {
        for (const auto& entry : fs::recursive_directory_iterator(top)) {
            const auto path = entry.path().string();
            if ((!path.ends_with(".cpp") && !path.ends_with(".hpp")) || contains(path, "/data/") ||
                contains(path, "/include/")) {
                continue;
            }
            const auto source = read_file(path);
            for (const auto line : split_lines(source)) {
                if (line.starts_with("#include \"")) {
                    INFO(path << ": " << line);
                    CHECK(may_use(module_of(path), module_of(split(line, '"').at(1))));
                    ++includes;
                }
            }
        }
    }
    CHECK(includes > 100);
    CHECK_FALSE(may_use("report", "grading"));
}
