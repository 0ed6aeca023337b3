#pragma once

#include "judge/queue/messages.hpp"
#include "judge/runtime/runtime.hpp"

#include <list>

namespace judge::queue {

// A worker's problems and languages, fetched when a job first needs them. Any thread may use it.
class JobRunner {
public:
    // `options` are the worker's own: its time scale multiplies that of a job. Throws where no sandbox can start.
    JobRunner(Broker& broker, RuntimeOptions options);

    // The ids of the languages that are installed here, given a course's definitions.
    std::vector<std::string> languages(const Chunks& definitions);

    // Fills in the result, and the output of a trial. Throws MissingChunk, Unavailable, or InputError for a problem
    // that does not load.
    void judge(const Job& job, const Chunks& definitions, Outcome& outcome);

private:
    // The values that were used last. Each is made by one thread, while others that want it wait.
    template <typename Value>
    class Shelf {
    public:
        template <typename Make>
        std::shared_ptr<Value> get(const std::string& key, const Make& make);

    private:
        struct Place {
            std::string key;
            std::mutex mutex;
            std::shared_ptr<Value> value;
        };

        std::mutex mutex_;
        std::list<std::shared_ptr<Place>> places_;
    };

    struct Site;
    struct LoadedProblem;

    std::shared_ptr<Site> site(const Chunks& definitions, const Job& job = {});

    Broker& broker_;
    RuntimeOptions options_;
    Cache cache_;
    Shelf<Site> sites_;
    Shelf<LoadedProblem> problems_;
};

} // namespace judge::queue
