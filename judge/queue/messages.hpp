#pragma once

#include "judge/base/submission.hpp"
#include "judge/grading/trial/trial.hpp"
#include "judge/queue/chunks.hpp"

// What senders and workers say to each other. Each `decode` throws std::runtime_error for anything else.
namespace judge::queue {

// A list of strings of any bytes, each after its length.
std::string pack(const std::vector<std::string>& fields);
std::vector<std::string> unpack(std::string_view packed);

// Throws unless the name stays inside the folder that it starts from.
fs::path checked_name(const std::string& name);

enum class Priority { live, batch };

std::string_view name_of(Priority priority);

// Jobs that have the same priority and ask the same of a worker wait in one lane.
struct Lane {
    Priority priority = Priority::batch;
    // The submission's, and those of the problem's own programs. In order.
    std::vector<std::string> languages;
    // The list of the files that define the course's own languages.
    Chunks definitions;
    milliseconds lease{};
    bool is_for_trials = false;

    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::string encode() const;
    // Nothing for a lane that this version cannot read.
    static std::optional<Lane> decode(std::string_view text);
};

constexpr auto work_topic = "work";

// A problem as a worker finds it.
struct ProblemTag {
    std::string id;
    // The list of its files, and where the loader starts among them.
    Chunks files;
    std::string entry;
    std::string course;
    // What stands before those names in the sender's own messages.
    std::string origin;
    // Of a package, so that a limit that has to be measured is measured once.
    milliseconds time_limit{};

    [[nodiscard]] std::string encode() const;
    static ProblemTag decode(std::string_view packed);
};

struct Job {
    ProblemTag problem;
    double time_scale = 1;
    bool reuse = true;
    Submission submission;
    bool explain = true;
    // Set where it is only to be tried.
    std::optional<Trial> trial;

    [[nodiscard]] std::string encode() const;
    static Job decode(std::string_view packed);
};

// A job's subject is <lane>.<sender>.<key>, and that of its outcome is <sender>.<key>.
struct Outcome {
    // Nothing where the job could not be judged.
    std::optional<Result> result;
    // Then why not, as a sentence.
    std::string failure;
    // Whether sending the job again would help.
    bool lacks_files = false;
    std::string machine;
    double seconds = 0;
    // Whether the failure, or the result's JE, came of a shortage on that machine.
    bool is_host_shortage = false;
    // What goes with the result of a trial.
    std::optional<TrialOutput> output;

    [[nodiscard]] std::string encode() const;
    static Outcome decode(std::string_view text);
};

struct Heartbeat {
    // New for each process.
    std::string id;
    std::string machine;
    std::string version;
    std::vector<std::string> languages;
    // The names of those that it can serve.
    std::vector<std::string> lanes;
    size_t running = 0;
    size_t slots = 0;
    size_t judged = 0;
    bool is_stopping = false;
    bool is_gone = false;

    [[nodiscard]] std::string encode() const;
    static Heartbeat decode(std::string_view text);
};

constexpr auto heartbeat_topic = "workers";
constexpr milliseconds heartbeat_interval{1000};

} // namespace judge::queue
