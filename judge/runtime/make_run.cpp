#include "judge/runtime/make_run.hpp"

#include "judge/base/text.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr auto stand_in_folder = ".judge/";

// Its arguments are the Makefile, the program, and the name under which that is run.
constexpr auto make_script = R"(PATH=$PWD/.judge:$PATH
make -s -f "$1" && { [ -f "$2" ] || make -s -f "$1" "$2"; } || exit
[ -f "$2" ] || { echo "make ended well, but made no file $2." >&2; exit 1; }
cat "$2" >.judge/program && rm -rf "$3" && mv .judge/program "$3")";

std::string compiler_stand_in(const BuildSpec& spec) {
    constexpr auto own_arguments = R"("$@")";
    const auto request = make_request(*spec.toolchain, spec.recipe().make->compile, {},
                                      {{"arguments", {own_arguments}}, {"flags", spec.flags}});
    const auto for_shell = [](std::string_view word) { return "'" + replace_all(word, "'", R"('\'')") + "'"; };
    std::string script = "#!/bin/sh\n";
    for (const auto& unwanted : spec.recipe().make->without) {
        script +=
            R"(for word; do shift; [ "$word" = )" + for_shell(unwanted) + R"( ] || set -- "$@" "$word"; done)" + "\n";
    }
    script += "exec";
    for (const auto& word : request.command) {
        script += " " + (word == own_arguments ? word : for_shell(word));
    }
    return script + "\n";
}

} // namespace

MakeRun plan_make(const BuildSpec& spec, const sandbox::Limits& limits) {
    if (!fs::exists("/usr/local/bin/make") && !fs::exists("/usr/bin/make") && !fs::exists("/bin/make")) {
        throw std::runtime_error("make is not installed; try: apt install make");
    }
    const auto& make = spec.recipe().make.value();
    MakeRun run{make_request(*spec.toolchain, {}, limits, {}), spec.sources.files};
    run.request.command = {"/bin/sh", "-c", make_script, "make", spec.sources.makefile, spec.make, make.output};
    std::erase_if(run.files, [](const SourceFile& file) { return (file.name + "/").starts_with(stand_in_folder); });
    for (const auto& name : make.compilers) {
        run.files.push_back({stand_in_folder + name, compiler_stand_in(spec)});
    }
    return run;
}

} // namespace judge
