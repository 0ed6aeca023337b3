#pragma once

#include "judge/service/health.hpp"
#include "judge/service/marking.hpp"
#include "judge/service/submission_intake.hpp"

namespace judge::service {

struct BackendOptions {
    fs::path data;
    // For each user; 0 means any number.
    size_t submissions_a_minute = 60;
    Log log = [](std::string_view) {};
    size_t runs_a_minute = 60;
};

// The parts of an online judge that need no web, put together. Only the code that wires a server takes the whole of
// it; all else is given the parts that it uses.
class Backend {
public:
    // Throws InputError. Nothing is judged until there are Judges to take jobs from `judging`.
    Backend(Runtime& its_runtime, const Course& course, BackendOptions its_options);

    Runtime& runtime;
    const BackendOptions options;
    store::Store store;

private:
    store::ServerLock lock_;

public:
    LivePlan plan;
    Catalog catalog;
    Judging judging;
    const Visibility visibility;
    SubmissionIntake intake;
    const Health health;
    Marking marking{store};
};

} // namespace judge::service
