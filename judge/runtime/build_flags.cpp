#include "judge/runtime/build_flags.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

bool begins_with_any(std::string_view flag, const source::Words& beginnings) {
    return std::ranges::any_of(beginnings, [&](const std::string& beginning) { return flag.starts_with(beginning); });
}

bool has_sign(std::string_view log, const std::string& sign) {
    return !sign.empty() && contains(log, sign);
}

} // namespace

Command flags_for_program(const BuildSpec& spec) {
    auto flags = spec.flags;
    if (!flags.empty() && !spec.recipe().wrapper.empty()) {
        const auto& builds = spec.sources.language->traits().builds;
        std::erase_if(flags, [&](const std::string& flag) {
            return begins_with_any(flag, builds.source_flags) && !begins_with_any(flag, builds.linker_flags);
        });
    }
    return flags;
}

bool allows_shortcuts(const Command& flags, const Language& language) {
    return std::ranges::all_of(flags, [&](const std::string& flag) {
        const auto& builds = language.traits().builds;
        return begins_with_any(flag, builds.shortcut_flags) && !begins_with_any(flag, builds.linker_flags);
    });
}

bool has_warning_as_error(std::string_view log, const Language& language) {
    return has_sign(log, language.traits().builds.warning_as_error);
}

Rejection in_terms_of_the_build(const Rejection& rejection, const BuildSpec& spec) {
    const auto& sources = spec.sources;
    const auto& log = rejection.details();
    if (spec.flags.empty() && sources.provided.empty() && sources.makefile.empty()) {
        return rejection;
    }
    if (!sources.second_main.empty() && has_sign(log, sources.language->traits().builds.second_main)) {
        return Rejection(fmt::format("{} has a main function, but the program starts in the provided {}. Remove yours.",
                                     sources.second_main, sources.entry),
                         log);
    }
    if (has_warning_as_error(log, *sources.language)) {
        return Rejection("The program does not compile; this problem counts warnings as errors.", log);
    }
    return sources.makefile.empty() ? rejection : Rejection(fmt::format("make does not build {}.", spec.make), log);
}

} // namespace judge
