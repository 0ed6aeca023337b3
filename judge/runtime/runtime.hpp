#pragma once

#include "judge/language/toolchain.hpp"
#include "judge/runtime/cache.hpp"
#include "judge/runtime/precompiled/precompiled_headers.hpp"
#include "judge/runtime/sandbox_pool.hpp"

namespace judge {

struct RuntimeOptions {
    // Its languages/ folder adds to the built-in languages.
    fs::path course;
    // Nothing means the best that the host allows, but never none.
    std::optional<sandbox::Isolation> isolation;
    double time_scale = 1;
    // Whether stored results and compiled submissions are reused.
    bool reuse = true;
    // Whether a failed submission is run again, for a counterexample and a diagnosis.
    bool explain = true;
};

// What all grading in one process shares: languages, sandboxes and the cache. Any thread may use it.
class Runtime {
public:
    explicit Runtime(RuntimeOptions options);

    [[nodiscard]] const RuntimeOptions& options() const { return options_; }
    [[nodiscard]] const Languages& languages() const { return languages_; }
    Cache& cache() { return cache_; }
    PrecompiledHeaders& precompiled() { return precompiled_; }
    SandboxPool& sandboxes() { return sandboxes_; }

    // Its `missing` is set where it is not installed.
    [[nodiscard]] const Toolchain& toolchain(const Language& language, bool for_package = false) const;
    // The same for a variant of a language, such as its memory check. Its tools are looked for when it is first needed.
    const Toolchain& variant_toolchain(const Language& variant);

    // A folder of the cache that stays in use for as long as the runtime. It is made again only if it is damaged.
    const CachedFolder& lasting_folder(const std::string& key, const std::function<void(const fs::path&)>& fill);

    // Calls `check` unless a call with this key has already returned. Other threads wait for it.
    void once(const std::string& key, const std::function<void()>& check);

    [[nodiscard]] std::chrono::milliseconds scaled(std::chrono::milliseconds time) const;

    // Throws if programs could read this path.
    void require_out_of_reach(const fs::path& secret) const;

private:
    using Toolchains = std::map<std::pair<const Language*, bool>, Toolchain>;

    RuntimeOptions options_;
    Languages languages_;
    Toolchains toolchains_;
    OnceEach<const Language*, Toolchain> variant_toolchains_;
    Cache cache_;
    OnceEach<std::string, CachedFolder> lasting_folders_;
    OnceEach<std::string, bool> checks_;
    SandboxPool sandboxes_;
    // Last, since its thread uses the others.
    PrecompiledHeaders precompiled_{cache_};
};

} // namespace judge
