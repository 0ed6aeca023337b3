#include "judge/batch/student_work.hpp"

#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/sheet_cells.hpp"
#include "judge/language/code_file.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::batch {
namespace {

using Files = std::vector<const StudentFile*>;

// "a.py, b.py, c.py and 2 more".
std::string some_names(std::vector<std::string> names) {
    constexpr size_t most = 3;
    if (names.size() > most + 1) {
        const auto more = fmt::format("{} more", names.size() - most);
        names.resize(most);
        names.push_back(more);
    }
    const auto last = names.back();
    names.pop_back();
    return names.empty() ? last : join(names, ", ") + " and " + last;
}

std::vector<std::string> paths_of(const std::vector<Source>& sources) {
    std::vector<std::string> paths;
    paths.reserve(sources.size());
    for (const auto& source : sources) {
        paths.push_back(source.entry->path);
    }
    return paths;
}

// The files' names as they were handed in, with as many folders as it takes to tell them apart.
std::string names_of(const std::vector<Source>& sources) {
    auto paths = paths_of(sources);
    const auto shared = paths.size() == 1 ? std::string(folder_of(paths[0])) : common_path(paths);
    for (auto& path : paths) {
        path.erase(0, shared.empty() ? 0 : shared.size() + 1);
    }
    return some_names(paths);
}

std::vector<Source> sources_of(const Files& files) {
    std::vector<Source> sources;
    for (const auto* file : files) {
        sources.push_back(file->source);
    }
    return sources;
}

bool is_refused(const StudentFile& file) {
    return file.source.entry->kind == Entry::Kind::refused;
}

bool is_buried(const StudentFile& file) {
    return file.source.entry->kind == Entry::Kind::clutter;
}

// Whether a file that cannot be judged may hold the student's answer all the same. Beside another answer, a report or
// a data file is taken for what it seems.
bool may_hold_answer(const StudentFile& file, const std::string& problem, bool has_other_answer) {
    const auto words = plain_words(stem_of(file.source.name));
    const auto is_called = [&](std::string_view names) {
        return std::ranges::any_of(words, [&](const std::string& word) { return is_listed(word, names); });
    };
    if (file.is_source || is_called("readme license makefile cmakelists requirements")) {
        return false;
    }
    if (!file.problem.empty()) {
        return file.problem == problem;
    }
    const auto extension = extension_of(file.source.name);
    const bool is_companion =
        is_called("notes report writeup input output data test tests") ||
        is_listed(extension, ".md .csv .tsv .dat .in .out .ans .log .json .xml .yml .yaml .toml .iml .class .o .exe");
    return !has_other_answer || extension == ".ipynb" || is_buried(file) || !is_companion;
}

class Sorter {
public:
    Sorter(const Inventory& inventory, std::vector<StudentFile> files, bool one_problem, const Languages& languages,
           const AskedOf& asked_of)
        : inventory_(inventory), languages_(languages), asked_of_(asked_of), files_(std::move(files)),
          one_problem_(one_problem) {}

    SortedWork sort(const std::vector<std::string>& problems) {
        SortedWork work;
        for (const auto& problem : problems) {
            work.hand_ins.push_back(hand_in_for(problem));
        }
        const bool has_answer = std::ranges::any_of(
            work.hand_ins, [](const HandIn& hand_in) { return hand_in.status != HandInStatus::missing; });
        // Only now is it known which files no program has a use for.
        for (size_t i = 0; i < problems.size(); ++i) {
            if (work.hand_ins[i].status == HandInStatus::missing) {
                explain_absence(problems[i], has_answer, work.hand_ins[i]);
            }
        }
        for (const auto& file : files_) {
            const auto fate = fates_.find(file.source.entry);
            auto skipped = fate == fates_.end() ? left_over(file, problems) : fate->second;
            if (!skipped.reason.empty()) {
                skipped.path = file.source.entry->path;
                work.skipped.push_back(std::move(skipped));
            }
        }
        return work;
    }

private:
    template <typename Predicate>
    [[nodiscard]] Files where(const Predicate& predicate) const {
        Files found;
        for (const auto& file : files_) {
            if (predicate(file)) {
                found.push_back(&file);
            }
        }
        return found;
    }

    void skip(const Source& source, std::string reason, bool routine) {
        fates_.emplace(source.entry, SkippedFile{"", std::move(reason), routine});
    }

    // The files of the last attempt that has any for the problem.
    Files latest_for(const std::string& problem) {
        const auto may_answer = [&](const StudentFile& file) {
            return file.is_source && (file.problem == problem || (one_problem_ && file.problem.empty()));
        };
        std::string attempt;
        for (const auto* file : where(may_answer)) {
            attempt = std::max(attempt, file->attempt, natural_less);
        }
        Files latest;
        for (const auto* file : where(may_answer)) {
            if (file->attempt == attempt) {
                latest.push_back(file);
            } else {
                skip(file->source, "a later attempt replaces it", true);
            }
        }
        return latest;
    }

    [[nodiscard]] Candidates candidates_for(const std::string& problem, const Files& latest) const {
        Candidates candidates{problem};
        std::vector<std::string_view> named_folders;
        for (const auto* file : latest) {
            if (file->problem == problem) {
                named_folders.push_back(folder_of(file->source.name));
            }
        }
        for (const auto& file : files_) {
            if (!file.is_source && file.attempt == latest[0]->attempt && file.source.entry->has_content()) {
                candidates.data.push_back(file.source);
            }
            if (!file.is_source || file.attempt != latest[0]->attempt) {
                continue;
            }
            const bool beside = named_folders.empty() ||
                                std::ranges::find(named_folders, folder_of(file.source.name)) != named_folders.end();
            if (file.problem == problem || (one_problem_ && file.problem.empty() && beside)) {
                candidates.own.push_back(file.source);
            } else {
                (file.problem.empty() ? candidates.unnamed : candidates.foreign).push_back(file.source);
            }
        }
        return candidates;
    }

    HandIn hand_in_for(const std::string& problem) {
        const auto latest = latest_for(problem);
        if (latest.empty()) {
            return {};
        }
        const auto program = find_program(inventory_, candidates_for(problem, latest), languages_, asked_of_);
        HandIn hand_in{.status = HandInStatus::judged, .files = program.files};
        const auto unreadable_later = where([&](const StudentFile& file) {
            return is_refused(file) && natural_less(latest[0]->attempt, file.attempt) &&
                   (file.problem.empty() || file.problem == problem);
        });
        if (!unreadable_later.empty()) {
            hand_in = unreadable(*unreadable_later[0]);
        } else if (program.files.empty()) {
            hand_in = ambiguous(program.rivals,
                                fmt::format("Cannot tell which of {} is the answer.", names_of(program.rivals)));
        } else {
            hand_in.path = path_of(program.files);
            hand_in.start = program.start;
            hand_in.files.insert(hand_in.files.end(), program.data.begin(), program.data.end());
        }
        hand_in.attempt = latest[0]->attempt;
        hand_in.time = latest[0]->time;
        for (const auto& source : hand_in.files) {
            fates_[source.entry] = {};
        }
        for (const auto& earlier : program.replaced) {
            skip(earlier, fmt::format("{} was uploaded later, and replaces it", names_of({program.files[0]})), false);
        }
        for (const auto& copy : program.copies) {
            skip(copy, "it is a copy of another file", true);
        }
        for (const auto* file : latest) {
            hand_in.late = hand_in.late || file->late;
            if (hand_in.status == HandInStatus::ambiguous) {
                skip(file->source, "cannot tell which file is the answer to " + problem, false);
            } else if (one_problem_ || !file->problem.empty()) {
                skip(file->source, fmt::format("{} was judged, and does not use it", names_of({program.files[0]})),
                     is_test_name(file->source.name));
            }
        }
        return hand_in;
    }

    static std::string path_of(const std::vector<Source>& sources) {
        const auto paths = paths_of(sources);
        const auto shared = common_path(paths);
        return shared.empty() ? paths[0] : shared;
    }

    static HandIn ambiguous(const std::vector<Source>& sources, std::string message) {
        return {.status = HandInStatus::ambiguous,
                .path = path_of(sources),
                .message = std::move(message),
                .rivals = sources};
    }

    static HandIn unreadable(const StudentFile& file) {
        return ambiguous({file.source},
                         fmt::format("Cannot read {}: {}.", names_of({file.source}), file.source.entry->fault));
    }

    void explain_absence(const std::string& problem, bool has_other_answer, HandIn& hand_in) const {
        const auto may_answer = [&](const StudentFile& file) {
            return file.problem.empty() || file.problem == problem;
        };
        const auto refused = where([&](const StudentFile& file) { return is_refused(file) && may_answer(file); });
        const auto nameless = where([&](const StudentFile& file) {
            return file.is_source && file.problem.empty() && !fates_.contains(file.source.entry) &&
                   !is_test_name(file.source.name);
        });
        const auto others =
            where([&](const StudentFile& file) { return !has_other_answer || file.problem == problem; });
        const auto unjudgeable = where([&](const StudentFile& file) {
            return !fates_.contains(file.source.entry) && may_hold_answer(file, problem, has_other_answer);
        });
        const auto misplaced = where([&](const StudentFile& file) {
            return file.is_source && file.problem != problem &&
                   name_key(stem_of(file.source.name)) == name_key(problem);
        });
        if (!refused.empty()) {
            hand_in = unreadable(*refused[0]);
        } else if (!misplaced.empty()) {
            hand_in =
                ambiguous(sources_of(misplaced), fmt::format("{} may be the answer, but it lies in a folder for {}.",
                                                             names_of(sources_of(misplaced)), misplaced[0]->problem));
        } else if (!nameless.empty()) {
            hand_in = ambiguous(sources_of(nameless),
                                fmt::format("Cannot tell which problem {} {} for.", names_of(sources_of(nameless)),
                                            nameless.size() == 1 ? "is" : "are"));
        } else if (!unjudgeable.empty()) {
            std::vector<std::string> names;
            for (const auto* file : unjudgeable) {
                names.push_back(is_buried(*file) ? file->source.name
                                                 : std::string(base_name(file->source.entry->path)));
            }
            hand_in = ambiguous(
                sources_of(unjudgeable),
                fmt::format("{} may be the answer, but only source files in a known language are judged{}.",
                            some_names(names),
                            std::ranges::any_of(unjudgeable, [](const auto* file) { return is_buried(*file); })
                                ? ", outside folders such as build"
                                : ""));
        } else if (!others.empty()) {
            hand_in.message =
                fmt::format("No source file for this problem was handed in, only {}.", names_of(sources_of(others)));
        } else {
            hand_in.message = "Nothing was handed in for this problem.";
        }
        hand_in.late = !where([&](const StudentFile& file) { return file.late && may_answer(file); }).empty();
    }

    [[nodiscard]] SkippedFile left_over(const StudentFile& file, const std::vector<std::string>& problems) const {
        if (is_buried(file)) {
            // Its folder is listed already.
            return {};
        }
        if (is_refused(file)) {
            return {"", file.source.entry->fault};
        }
        if (!file.is_source) {
            return {"", "it is not a source file in a known language", true};
        }
        if (!file.problem.empty() && std::ranges::find(problems, file.problem) == problems.end()) {
            return {"", fmt::format("it is for {}, which is not being graded", file.problem), true};
        }
        return {"", "its name does not tell which problem it is for", is_test_name(file.source.name)};
    }

    const Inventory& inventory_;
    const Languages& languages_;
    const AskedOf& asked_of_;
    std::vector<StudentFile> files_;
    bool one_problem_;
    // A file that is judged has no reason.
    std::map<const Entry*, SkippedFile> fates_;
};

} // namespace

SortedWork sort_work(const Inventory& inventory, const std::vector<StudentFile>& files,
                     const std::vector<std::string>& problems, bool one_problem, const Languages& languages,
                     const AskedOf& asked_of) {
    std::map<std::string_view, std::string> last_upload;
    for (const auto& file : files) {
        auto& upload = last_upload[first_and_rest(file.source.name).first];
        upload = std::max(upload, file.source.upload, natural_less);
    }
    std::vector<StudentFile> current;
    std::vector<SkippedFile> replaced;
    for (const auto& file : files) {
        if (file.source.upload == last_upload[first_and_rest(file.source.name).first]) {
            current.push_back(file);
        } else if (!is_buried(file)) {
            replaced.push_back({file.source.entry->path, "a later upload of the same name replaces it", true});
        }
    }
    auto work = Sorter(inventory, std::move(current), one_problem, languages, asked_of).sort(problems);
    work.skipped.insert(work.skipped.end(), replaced.begin(), replaced.end());
    return work;
}

std::string common_path(const std::vector<std::string>& paths) {
    std::string shared = paths.empty() ? "" : paths.front();
    for (const auto& path : paths) {
        while (!shared.empty() && path != shared && !path.starts_with(shared + "/")) {
            shared = std::string(folder_of(shared));
        }
    }
    return shared;
}

} // namespace judge::batch
