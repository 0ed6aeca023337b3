#pragma once

#include <string>

namespace sandbox {

// The cgroup v2 that was delegated to this process, made ready to hold groups for as long as this object lives.
//
// It is the group that JUDGE_CGROUP names, or else this process's own if systemd has delegated that or it was
// handed to this user. Any other group is left alone.
class Delegation {
public:
    Delegation();
    Delegation(const Delegation&) = delete;
    Delegation& operator=(const Delegation&) = delete;
    ~Delegation();

    // "" where there is none; then `obstacle` says why.
    [[nodiscard]] const std::string& cgroup() const { return cgroup_; }
    [[nodiscard]] const std::string& obstacle() const { return obstacle_; }

private:
    std::string claim(const std::string& group, bool is_own);
    void release();

    std::string cgroup_;
    std::string obstacle_;
    std::string own_leaf_;
    bool enabled_controllers_ = false;
};

} // namespace sandbox
