#pragma once

#include "judge/base/bytes.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/units.hpp"
#include "sandbox/delegation.hpp"
#include "sandbox/sandbox.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/kernel.hpp"

#include <cstdlib>

namespace test {

// Emulated machines set this, to stretch every time in the tests.
inline int slowness() {
    const char* factor = std::getenv("JUDGE_TEST_SLOWNESS");
    return factor != nullptr ? std::stoi(factor) : 1;
}

inline const std::string& delegated_cgroup() {
    static const sandbox::Delegation delegation;
    return delegation.cgroup();
}

// Each kind of isolation that this machine allows. One that the kernel offers has to start.
inline std::vector<sandbox::Settings> allowed_settings() {
    using sandbox::Isolation;
    static const auto allowed = [] {
        std::vector<sandbox::Settings> found;
        for (const auto& [isolation, abi] :
             {std::pair{Isolation::namespaces, 0}, {Isolation::landlock, 1000}, {Isolation::landlock, 1}}) {
            try {
                const sandbox::Settings settings{isolation, {}, delegated_cgroup(), abi};
                const sandbox::Sandbox trial(judge::supervisor_program(), settings);
                found.push_back(settings);
            } catch (const std::runtime_error& error) {
                if (isolation == Isolation::namespaces ? kernel_offers_namespaces() : kernel_offers_landlock()) {
                    throw;
                }
                say_skipped("the sandbox with " + std::string(name_of(isolation)) + ": " + error.what());
            }
        }
        return found;
    }();
    REQUIRE_FALSE(allowed.empty());
    return allowed;
}

// A sandbox that runs the probe.
class Bench {
public:
    explicit Bench(const sandbox::Settings& settings) : box(judge::supervisor_program(), settings) {
        namespace fs = std::filesystem;
        fs::copy_file(judge::supervisor_program().parent_path() / "../../tests/probe/probe", share_.path() / "probe");
        for (const auto& path : {share_.path(), share_.path() / "probe"}) {
            fs::permissions(path, static_cast<fs::perms>(0755));
        }
        limits.cpu *= slowness();
        limits.wall *= slowness();
    }

    [[nodiscard]] sandbox::Request request(std::vector<std::string> action) const {
        action.insert(action.begin(), "../program/probe");
        return {action, {}, {{"program", share_.path()}}, limits, {}, 0, wants_memory_figure};
    }

    sandbox::Outcome run(const std::vector<std::string>& action, std::string_view input = "") {
        const auto file = sandbox::output_file();
        auto outcome = box.run(request(action), sandbox::input_file(input).get(), file.get());
        output = judge::Bytes::of_descriptor(file.get());
        return outcome;
    }

    // Whether the probe ran, and says that it was refused.
    bool refuses(const std::vector<std::string>& action) {
        const auto outcome = run(action);
        return outcome.ending == sandbox::Ending::exited && outcome.exit_code == 1;
    }

    sandbox::Sandbox box;
    sandbox::Limits limits{
        .cpu = std::chrono::seconds(5), .wall = std::chrono::seconds(16), .memory = 64 * judge::mebibyte};
    bool wants_memory_figure = true;
    judge::Bytes output;

private:
    Folder share_;
};

template <typename Body>
void in_each_sandbox(const Body& body) {
    for (const auto& settings : allowed_settings()) {
        INFO(name_of(settings.isolation) << ", Landlock ABI up to " << settings.highest_landlock_abi);
        Bench bench(settings);
        body(bench);
    }
}

} // namespace test
