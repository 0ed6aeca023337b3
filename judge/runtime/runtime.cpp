#include "judge/runtime/runtime.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"

#include <cmath>
#include <fmt/format.h>
#include <set>

namespace judge {
namespace {

auto find_toolchains(const Languages& languages) {
    std::map<std::pair<const Language*, bool>, Toolchain> toolchains;
    for (const auto& language : languages.all()) {
        toolchains[{&language, false}] = find_toolchain(language);
        if (!language.package_tools.empty()) {
            toolchains[{&language, true}] = find_toolchain(language, true);
        }
    }
    return toolchains;
}

// In order, so that a folder is mounted before anything below it.
std::vector<std::string> readable_paths(const auto& toolchains) {
    std::set<std::string> paths(system_paths().begin(), system_paths().end());
    for (const auto& [kind, toolchain] : toolchains) {
        for (const auto& path : toolchain.paths) {
            paths.insert({path, fs::weakly_canonical(path)});
        }
    }
    return {paths.begin(), paths.end()};
}

} // namespace

Runtime::Runtime(RuntimeOptions options)
    : options_(std::move(options)), languages_(options_.course), toolchains_(find_toolchains(languages_)),
      sandboxes_(options_.isolation, readable_paths(toolchains_)) {
    require_out_of_reach(cache_.folder());
}

const Toolchain& Runtime::toolchain(const Language& language, bool for_package) const {
    return toolchains_.at({&language, for_package && !language.package_tools.empty()});
}

const Toolchain& Runtime::variant_toolchain(const Language& variant) {
    return variant_toolchains_.get(&variant, [&] {
        auto found = find_toolchain(variant);
        found.fingerprint = hash_of(variant.variant, join(variant.environment, " "), found.fingerprint);
        return found;
    });
}

const CachedFolder& Runtime::lasting_folder(const std::string& key, const std::function<void(const fs::path&)>& fill) {
    return lasting_folders_.get(
        key, [&] { return cache_.find_or_make_folder(key, fill); }, std::mem_fn(&CachedFolder::is_intact));
}

void Runtime::once(const std::string& key, const std::function<void()>& check) {
    checks_.get(key, [&] {
        check();
        return true;
    });
}

std::chrono::milliseconds Runtime::scaled(std::chrono::milliseconds time) const {
    return std::chrono::milliseconds(
        std::max(1LL, std::llround(static_cast<double>(time.count()) * options_.time_scale)));
}

void Runtime::require_out_of_reach(const fs::path& secret) const {
    const auto real = (fs::weakly_canonical(fs::absolute(secret)) / "").string();
    for (const auto& folder : sandboxes_.readable()) {
        if (real.starts_with(folder + "/")) {
            throw std::runtime_error(
                fmt::format("{} lies in {}, which submissions can read; move it", secret.string(), folder));
        }
    }
}

} // namespace judge
