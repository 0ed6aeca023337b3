#include "sandbox/supervisor/process_tree.hpp"

#include "sandbox/host_kernel.hpp"
#include "sandbox/kernel_files.hpp"
#include "sandbox/listing.hpp"

#include <algorithm>
#include <linux/kcmp.h>
#include <sys/syscall.h>

namespace sandbox {
namespace {

constexpr uint64_t kibibyte = 1024;
// Far past any limit, so a fork bomb cannot keep one sample going.
constexpr size_t most_sampled = 2048;

// /proc/<id>/stat, with the field numbers of proc(5).
class Statistics {
public:
    explicit Statistics(const std::string& folder) : text_(read_text(folder + "/stat")) {
        // The program chooses its name, brackets and all.
        if (const size_t after_name = text_.rfind(')'); after_name != std::string::npos) {
            fields_ = words_of(std::string_view(text_).substr(after_name + 1));
        }
    }

    [[nodiscard]] char state() const { return fields_.empty() ? 'X' : fields_.front().front(); }
    [[nodiscard]] double own_cpu_ms() const { return in_ms(field(14) + field(15)); }
    [[nodiscard]] double reaped_cpu_ms() const { return in_ms(field(16) + field(17)); }
    [[nodiscard]] uint64_t threads() const { return field(20); }
    [[nodiscard]] uint64_t start_time() const { return field(22); }

private:
    [[nodiscard]] uint64_t field(size_t number) const {
        return number - 3 < fields_.size() ? leading_number(fields_[number - 3]) : 0;
    }

    static double in_ms(uint64_t ticks) {
        return static_cast<double>(ticks) * 1000 / static_cast<double>(sysconf(_SC_CLK_TCK));
    }

    std::string text_;
    std::vector<std::string_view> fields_;
};

std::vector<pid_t> ids_in(const std::string& text) {
    std::vector<pid_t> ids;
    for (const auto word : words_of(text)) {
        ids.push_back(static_cast<pid_t>(leading_number(word)));
    }
    return ids;
}

// gVisor lists each thread of a child as a child.
std::vector<pid_t> children_in(const std::string& list) {
    auto ids = ids_in(read_text(list));
    if (is_like_gvisor()) {
        std::erase_if(ids, [](pid_t id) {
            const auto process = number_after(read_text("/proc/" + std::to_string(id) + "/status"), "Tgid:");
            return process != 0 && process != static_cast<uint64_t>(id);
        });
    }
    return ids;
}

uint64_t total_of(std::string_view maps, const std::string& label) {
    const auto start = "\n" + label;
    uint64_t total = 0;
    for (size_t at = 0; (at = maps.find(start, at)) != std::string_view::npos; ++at) {
        total += leading_number(maps.substr(at + start.size()));
    }
    return total;
}

} // namespace

std::vector<pid_t> own_children() {
    constexpr const char* list = "/proc/thread-self/children";
    static const int is_listed = checked(access(list, R_OK), "list child processes (CONFIG_PROC_CHILDREN)");
    return is_listed == 0 ? children_in(list) : std::vector<pid_t>();
}

struct ProcessTree::Process {
    pid_t id = 0;
    // An index among the processes found, or its own for a root.
    size_t parent = 0;
    // That of a living thread: the first thread's shows no memory once it has exited.
    std::string folder;
    uint64_t resident = 0;
    uint64_t resident_from_files = 0;
    uint64_t swapped = 0;
    uint64_t resident_shared = 0;

    // True between vfork and exec.
    [[nodiscard]] bool shares_memory_with(const Process& other) const {
        const long order = syscall(SYS_kcmp, id, other.id, KCMP_VM, 0, 0);
        return order < 0 ? resident == other.resident && resident_from_files == other.resident_from_files : order == 0;
    }
};

Sample ProcessTree::sample(const std::vector<pid_t>& roots) {
    Sample sample;
    std::vector<Process> found;
    found.reserve(roots.size());
    for (const pid_t root : roots) {
        found.push_back({root, found.size()});
    }
    for (size_t i = 0; i < std::min(found.size(), most_sampled); ++i) {
        // One that changes parents during the walk may turn up twice.
        if (std::ranges::find(sample.processes, found[i].id) == sample.processes.end()) {
            sample.processes.push_back(found[i].id);
            visit(i, sample, found);
        }
    }
    sample.memory = memory_of(found);
    return sample;
}

void ProcessTree::visit(size_t index, Sample& sample, std::vector<Process>& found) {
    const pid_t id = found[index].id;
    const auto folder = "/proc/" + std::to_string(id);
    const Statistics whole(folder);
    sample.cpu_ms += whole.own_cpu_ms() + whole.reaped_cpu_ms();
    if (whole.own_cpu_ms() > 0) {
        cpu_ms_by_process_[{id, whole.start_time()}] = whole.own_cpu_ms();
    }
    std::vector<std::string> threads{std::to_string(id)};
    if (whole.threads() > 1) {
        threads = names_in(Descriptor(open((folder + "/task").c_str(), O_RDONLY | O_CLOEXEC)).get());
    }
    sample.threads += threads.size();
    for (const auto& thread : threads) {
        const auto thread_folder = folder + "/task/" + thread;
        const char state = whole.threads() > 1 ? Statistics(thread_folder).state() : whole.state();
        const bool is_dead = state == 'X' || state == 'Z';
        sample.is_runnable = sample.is_runnable || state == 'R';
        sample.is_asleep = sample.is_asleep && (state == 'S' || is_dead);
        if (!is_dead && found[index].folder.empty()) {
            found[index].folder = thread_folder;
        }
        for (const pid_t child : children_in(thread_folder + "/children")) {
            found.push_back({child, index});
        }
    }
    if (auto& process = found[index]; !process.folder.empty()) {
        const auto status = read_text(process.folder + "/status");
        process.resident = number_after(status, "VmRSS:") * kibibyte;
        process.resident_from_files = number_after(status, "RssFile:") * kibibyte;
        process.swapped = number_after(status, "VmSwap:") * kibibyte;
        process.resident_shared = number_after(status, "RssShmem:") * kibibyte;
        sample.stack = std::max(sample.stack, number_after(status, "VmStk:") * kibibyte);
    }
}

uint64_t ProcessTree::memory_of(const std::vector<Process>& processes) {
    uint64_t at_most = 0;
    for (const auto& process : processes) {
        at_most += process.resident + process.swapped;
    }
    if (at_most <= memory_of_no_interest_) {
        previous_shared_total_ = at_most;
        return at_most;
    }
    uint64_t largest = 0;
    size_t living = 0;
    for (const auto& process : processes) {
        const uint64_t own = without_input(process, process.resident, process.resident_shared, "Rss:");
        largest = std::max(largest, own + process.swapped);
        living += process.resident > 0 ? 1 : 0;
    }
    // Several processes share pages, so each counts for its part of them.
    uint64_t total = 0;
    for (size_t i = 0; living > 1 && i < processes.size(); ++i) {
        const auto& process = processes[i];
        if (process.resident == 0 || (process.parent != i && process.shares_memory_with(processes[process.parent]))) {
            continue;
        }
        const auto rollup = read_as_program(process.folder + "/smaps_rollup");
        const bool is_hidden = rollup.empty() && number_after(read_text(process.folder + "/status"), "VmRSS:") > 0;
        const uint64_t part = is_hidden ? process.resident : number_after(rollup, "Pss:") * kibibyte;
        const uint64_t shared = std::max(process.resident_shared, number_after(rollup, "Pss_Shmem:") * kibibyte);
        total += without_input(process, part, shared, "Pss:") + process.swapped;
    }
    // The parts shift while processes come and go, so a total counts once two samples in a row bear it out.
    return std::max(largest, std::min(total, std::exchange(previous_shared_total_, total)));
}

uint64_t ProcessTree::without_input(const Process& process, uint64_t bytes, uint64_t shared, const char* measure) {
    if (shared == 0) {
        return bytes;
    }
    const auto maps = read_as_program(process.folder + "/smaps");
    if (maps.empty()) {
        // Either it hides its mappings, or it has ended meanwhile.
        return number_after(read_text(process.folder + "/status"), "VmRSS:") == 0 ? 0 : bytes;
    }
    uint64_t input = 0;
    for (size_t at = 0; (at = maps.find(" /memfd:input (deleted)\n", at)) != std::string::npos; ++at) {
        // A file of the program's own may be named to look like the input, but its path begins elsewhere.
        if (maps.find('/', maps.rfind('\n', at) + 1) == at + 1) {
            const auto mapping = std::string_view(maps).substr(at);
            input += less_by(number_after(mapping, measure), number_after(mapping, "Anonymous:")) * kibibyte;
            has_mapped_input_ = true;
        }
    }
    // Shared memory that was unmapped after `bytes` was read may have been the input too.
    const uint64_t gone = less_by(bytes, total_of(maps, measure) * kibibyte);
    return less_by(bytes, std::max(input, std::min(input + gone, shared)));
}

std::string ProcessTree::read_as_program(const std::string& path) const {
    const LookAs program(identity_);
    return read_text(path);
}

double ProcessTree::cpu_ms_seen() const {
    double total = 0;
    for (const auto& [process, cpu_ms] : cpu_ms_by_process_) {
        total += cpu_ms;
    }
    return total;
}

} // namespace sandbox
