#include "judge/grading/feedback/line_search.hpp"

#include "judge/base/hash.hpp"
#include "judge/grading/feedback/compiler_feedback.hpp"
#include "judge/grading/feedback/findings.hpp"
#include "judge/grading/feedback/small_change.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/result/result_json.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_failures = 8;

std::string text_of(const Details& details, Section::Kind kind) {
    const auto found = std::ranges::find(details, kind, &Section::kind);
    return found == details.end() ? "" : found->text;
}

// The others only say how the answer is wrong, and a fault of any kind may be behind them.
bool tells_the_cause(const FailedCase& failed) {
    static const source::Words symptoms{"", "missing_value", "extra_value", "order", "stray_character", "other_type"};
    return failed.verdict == Verdict::wrong_answer && !symptoms.contains(failed.mistake);
}

class LineSearch {
public:
    LineSearch(Attempt& attempt, const TestResults& results, const std::optional<SmallFailure>& small)
        : attempt_(attempt), harness_(attempt.harness()), results_(results) {
        list_failures();
        // The cases that a student may see come first, since only those can give the student a line.
        const auto visible = std::ranges::find(failures_, false, &FailedCase::is_hidden);
        const auto hidden = std::ranges::find(failures_, true, &FailedCase::is_hidden);
        if (visible != failures_.end()) {
            cases_.push_back(*visible);
        }
        if (small) {
            cases_.push_back({&small->test,
                              nullptr,
                              small->verdict,
                              small->mistake,
                              small->shown.expected,
                              small->shown.actual,
                              {},
                              false,
                              hash_of(small->shown.input, code(small->verdict))});
        }
        std::optional<std::vector<std::string>> wanted;
        if (harness_.problem().counterexamples) {
            wanted = cases_.empty() ? std::vector<std::string>()
                                    : missing_words(cases_.front().expected, cases_.front().actual);
        }
        if (hidden != failures_.end() && wanted) {
            cases_.push_back(*hidden);
        }
        probed_.emplace(attempt, std::move(wanted));
        post_mortem_.emplace(attempt, passed_);
    }

    Examination run() && {
        const auto& first = failures_.front();
        const bool is_named = tells_the_cause(first);
        const bool defers = !is_named && defers_sanitizers();
        if (!is_named && !defers) {
            ask_each([&](const FailedCase& failed) { examine(failed); });
        }
        if (!is_named) {
            probe_each("unset variable", find_unset_variable);
            ask_each([&](const FailedCase& failed) { probe_loops(failed); });
        }
        // A change says more than the end of a function, but no more than the statement that made the mistake.
        if (is_named && first.mistake != "no_return") {
            locate_each();
        }
        if (!first.met_a_limit()) {
            search_changes();
            add_where_nothing_is_returned();
        }
        if (defers) {
            ask_each([&](const FailedCase& failed) { examine(failed); });
        }
        locate_each();
        if (!is_named && !cases_.empty()) {
            probe("unset memory", find_unset_memory, cases_.front());
        }
        ask_other_failures();
        if (!found_.diagnosis) {
            quietly([&] { accept(warned_fault(attempt_), first, false); });
        }
        return std::move(found_);
    }

private:
    using Finder = std::function<std::optional<Diagnosis>(ProbedProgram&, const FailedCase&)>;

    // Of the visible and of the hidden tests: the first few, and the first of each other sort.
    void list_failures() {
        std::map<std::tuple<bool, Verdict, std::string>, size_t> listed;
        for (size_t g = 0; g < results_.size(); ++g) {
            const auto& group = harness_.problem().groups[g];
            for (size_t t = 0; t < results_[g].size(); ++t) {
                const auto& result = results_[g][t];
                // Whether a line overflows on a hidden test is not for the student to learn.
                if (passed_ == nullptr && result.visible && result.verdict == Verdict::accepted) {
                    passed_ = &group.tests[t];
                }
                if (result.visible &&
                    (result.verdict == Verdict::accepted || result.verdict == Verdict::wrong_answer)) {
                    finished_.push_back(&group.tests[t]);
                    finished_key_ = hash_of(finished_key_, group.tests[t].name);
                }
                if (is_failure(result.verdict) && !failed_memory_check(result) &&
                    ++listed[{result.visible, result.verdict, result.mistake}] <= most_failures / 2) {
                    failures_.push_back({&group.tests[t], &group, result.verdict, result.mistake,
                                         text_of(result.details, Section::Kind::expected),
                                         text_of(result.details, Section::Kind::actual), result.notes, !result.visible,
                                         hash_of(harness_.key(harness_.batch_of(group, t)), group.tests[t].name)});
                }
            }
        }
    }

    void accept(std::optional<Diagnosis> diagnosis, const FailedCase& failed, bool may_be_hidden = true) {
        found_.diagnosis = std::move(diagnosis);
        if (found_.diagnosis) {
            found_.diagnosis->test = failed.group != nullptr ? failed.test->name : "";
            found_.diagnosis->hidden = may_be_hidden && failed.is_hidden;
        }
    }

    std::optional<Diagnosis> recalled(const std::string& key, const std::function<std::optional<Diagnosis>()>& find) {
        const auto& stored = attempt_.known().recall(key, [&] {
            const auto diagnosis = find();
            return diagnosis ? to_json(*diagnosis) : Json();
        });
        return stored.is_null() ? std::nullopt : std::optional(diagnosis_from_json(stored));
    }

    void ask_each(const std::function<void(const FailedCase&)>& ask) { std::ranges::for_each(cases_, ask); }

    void examine(const FailedCase& failed) {
        // A large test that is too slow would only be slower with the sanitizers.
        if (found_.diagnosis || (failed.is_hidden && failed.verdict == Verdict::time_limit)) {
            return;
        }
        quietly([&] {
            const auto [diagnosis, traceback] = post_mortem_->examine(*failed.test, failed.verdict, failed.key);
            accept(diagnosis, failed);
            found_.traceback = diagnosis && failed.group == nullptr ? traceback : "";
        });
    }

    void probe(std::string_view name, const Finder& find, const FailedCase& failed) {
        quietly([&] {
            if (!found_.diagnosis && probed_->is_possible()) {
                accept(recalled(hash_of(name, failed.key), [&] { return find(*probed_, failed); }), failed);
            }
        });
    }

    void probe_each(std::string_view name, const Finder& find) {
        ask_each([&](const FailedCase& failed) { probe(name, find, failed); });
    }

    void probe_loops(const FailedCase& failed) {
        probe(
            hash_of("endless loop", finished_key_),
            [&](ProbedProgram& probed, const FailedCase& one) { return find_endless_loop(probed, one, finished_); },
            failed);
    }

    void locate(const FailedCase& failed) {
        if (found_.diagnosis || failed.verdict != Verdict::wrong_answer) {
            return;
        }
        if (failed.notes.empty() || failed.mistake.empty()) {
            probe("mistake", locate_mistake, failed);
            return;
        }
        auto diagnosis = diagnosis_at("", failed.notes.front(), attempt_.spec().sources);
        diagnosis.kind = failed.mistake;
        diagnosis.message = failed.notes.front().origin == crash_origin ? "The exception is raised here."
                                                                        : failed.notes.front().message;
        // The line of a definition comes from the source, and not from the run.
        accept(diagnosis, failed, failed.notes.front().origin != mistake_origin);
    }

    void locate_each() {
        ask_each([&](const FailedCase& failed) { locate(failed); });
    }

    // Its line shows nothing of a hidden test, as it is the same for all tests.
    void search_changes() {
        if (found_.diagnosis || !harness_.problem().counterexamples) {
            return;
        }
        quietly([&] {
            if (probed_->is_possible()) {
                const auto key = hash_of("small change", small_change_key(harness_));
                accept(recalled(key, [&] { return find_small_change(*probed_, results_, failures_); }),
                       failures_.front(), false);
            }
        });
    }

    // The change may be far from the place where the call ends, which the named mistake asks about.
    void add_where_nothing_is_returned() {
        if (!found_.diagnosis || found_.diagnosis->kind != small_change_kind || cases_.front().is_hidden ||
            cases_.front().mistake != "no_return") {
            return;
        }
        auto change = *std::exchange(found_.diagnosis, std::nullopt);
        locate(cases_.front());
        if (const auto end = std::exchange(found_.diagnosis, std::nullopt); end && end->line != change.line) {
            change.particulars = fmt::format("{}:{}: {}", end->file, end->line, end->message);
        }
        found_.diagnosis = std::move(change);
    }

    // The sanitized build can wait where the probed one has the same checks, and meets none of them.
    bool defers_sanitizers() {
        bool defers = false;
        quietly([&] {
            const auto is_wrong_answer = [](const FailedCase& failed) {
                return failed.verdict == Verdict::wrong_answer;
            };
            if (!probed_->is_possible() || !probed_->rules().unchecked || !harness_.problem().counterexamples ||
                !std::ranges::all_of(cases_, is_wrong_answer)) {
                return;
            }
            const auto ends_well = [&](const FailedCase& failed) {
                const auto& stored = attempt_.known().recall(hash_of("ends well", failed.key), [&] {
                    return Json(!probed_->has_any(*probed_->rules().unchecked) && probed_->builds() &&
                                probed_->counted(*failed.test).outcome.succeeded());
                });
                return stored.boolean();
            };
            defers = std::ranges::all_of(cases_, ends_well);
        });
        return defers;
    }

    // A program with several faults may show one of them only on a later test.
    void ask_other_failures() {
        std::set<std::pair<Verdict, std::string>> asked;
        for (const auto& failed : failures_) {
            const bool is_new = !failed.is_hidden && asked.emplace(failed.verdict, failed.mistake).second;
            // A wrong value may round to the right one by chance, and then its print is not at fault.
            const bool may_be_chance = failed.mistake == "rounding" &&
                                       failures_.front().verdict == Verdict::wrong_answer &&
                                       failures_.front().mistake.empty();
            if (!is_new || may_be_chance || failed.test == cases_.front().test) {
                continue;
            }
            if (failed.verdict != Verdict::wrong_answer) {
                examine(failed);
                probe_loops(failed);
            }
            locate(failed);
        }
    }

    Attempt& attempt_;
    Harness& harness_;
    const TestResults& results_;
    const Test* passed_ = nullptr;
    // The visible tests to which the program gave an answer, and what stands for them in the result cache.
    std::vector<const Test*> finished_;
    std::string finished_key_;
    std::vector<FailedCase> failures_;
    // Those that are looked into: a visible test, the counterexample and a hidden test.
    std::vector<FailedCase> cases_;
    std::optional<ProbedProgram> probed_;
    std::optional<PostMortem> post_mortem_;
    Examination found_;
};

} // namespace

void quietly(const std::function<void()>& work) {
    try {
        work();
    } catch (const ProblemChanged&) {
        throw;
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch)
    }
}

Examination find_the_line(Attempt& attempt, const TestResults& results, const std::optional<SmallFailure>& small) {
    Examination found;
    quietly([&] { found = LineSearch(attempt, results, small).run(); });
    return found;
}

} // namespace judge
