#pragma once

#include "judge/base/once.hpp"
#include "sandbox/delegation.hpp"
#include "sandbox/sandbox.hpp"

#include <thread>

namespace judge {

// Keeps sandboxes warm between runs. It makes as many as are in use at once.
class SandboxPool {
public:
    class Lease {
    public:
        Lease(SandboxPool& pool, std::unique_ptr<sandbox::Sandbox> sandbox)
            : pool_(pool), sandbox_(std::move(sandbox)) {}
        Lease(const Lease&) = delete;
        Lease& operator=(const Lease&) = delete;
        ~Lease();

        sandbox::Sandbox& operator*() const { return *sandbox_; }
        sandbox::Sandbox* operator->() const { return sandbox_.get(); }

    private:
        SandboxPool& pool_;
        std::unique_ptr<sandbox::Sandbox> sandbox_;
    };

    // What this host gives.
    struct Choice {
        sandbox::Settings settings;
        // Why there are no namespaces, or no cgroup; "" where there are, or where they were not asked for.
        std::string namespaces_obstacle;
        std::string cgroup_obstacle;
    };

    // Without an `isolation`: namespaces, or else Landlock.
    SandboxPool(std::optional<sandbox::Isolation> isolation, std::vector<std::string> readable);

    // Both throw where the host allows no isolation. A thread gets the sandbox that it had last if that is free,
    // since the right folders are then already in place.
    const Choice& choice();
    Lease lease();

    [[nodiscard]] const std::vector<std::string>& readable() const { return readable_; }

private:
    struct Idle {
        std::thread::id last_user;
        std::unique_ptr<sandbox::Sandbox> sandbox;
    };

    Choice choose();
    void put_back(std::unique_ptr<sandbox::Sandbox> sandbox);

    std::optional<sandbox::Isolation> isolation_;
    std::vector<std::string> readable_;
    std::optional<sandbox::Delegation> delegation_;
    Once<Choice> choice_;
    std::mutex mutex_;
    std::vector<Idle> idle_;
};

} // namespace judge
