#include "judge/runtime/sandbox_pool.hpp"

#include "judge/base/installation.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {

SandboxPool::Lease::~Lease() {
    if (sandbox_->is_usable()) {
        pool_.put_back(std::move(sandbox_));
    }
}

SandboxPool::SandboxPool(std::optional<sandbox::Isolation> isolation, std::vector<std::string> readable)
    : isolation_(isolation), readable_(std::move(readable)) {}

const SandboxPool::Choice& SandboxPool::choice() {
    return choice_.get([this] { return choose(); });
}

SandboxPool::Choice SandboxPool::choose() {
    using sandbox::Isolation;
    delegation_.emplace();
    Choice choice{
        {isolation_.value_or(Isolation::namespaces), readable_, delegation_->cgroup()}, "", delegation_->obstacle()};
    while (true) {
        try {
            put_back(std::make_unique<sandbox::Sandbox>(supervisor_program(), choice.settings));
            return choice;
        } catch (const std::runtime_error& error) {
            // That says nothing of what the host allows.
            if (sandbox::is_shortage(error)) {
                throw;
            }
            if (isolation_) {
                throw std::runtime_error(
                    fmt::format("this host does not allow --isolation {}: {}", name_of(*isolation_), error.what()));
            }
            if (choice.settings.isolation == Isolation::landlock) {
                throw std::runtime_error(fmt::format("this host allows neither namespaces ({}) nor Landlock ({}); "
                                                     "`judge doctor` says how to mend that",
                                                     choice.namespaces_obstacle, error.what()));
            }
            choice.namespaces_obstacle = error.what();
            choice.settings.isolation = Isolation::landlock;
        }
    }
}

SandboxPool::Lease SandboxPool::lease() {
    const auto& settings = choice().settings;
    std::unique_lock lock(mutex_);
    if (idle_.empty()) {
        lock.unlock();
        return {*this, std::make_unique<sandbox::Sandbox>(supervisor_program(), settings)};
    }
    const auto own = std::ranges::find(idle_.rbegin(), idle_.rend(), std::this_thread::get_id(), &Idle::last_user);
    const auto chosen = own == idle_.rend() ? idle_.begin() : std::prev(own.base());
    auto sandbox = std::move(chosen->sandbox);
    idle_.erase(chosen);
    return {*this, std::move(sandbox)};
}

void SandboxPool::put_back(std::unique_ptr<sandbox::Sandbox> sandbox) {
    const std::lock_guard lock(mutex_);
    idle_.push_back({std::this_thread::get_id(), std::move(sandbox)});
}

} // namespace judge
