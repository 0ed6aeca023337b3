#include "judge/grading/feedback/probes/probed_program.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/notes.hpp"
#include "judge/runtime/build_flags.hpp"
#include "judge/runtime/builder.hpp"
#include "judge/runtime/limits.hpp"
#include "judge/source/outline.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr size_t most_probed_bytes = 32 * kibibyte;
// The libraries of the languages have room for so many.
constexpr size_t most_probes = 8192;
constexpr auto orders_file = "judge_orders";

} // namespace

ProbedProgram::ProbedProgram(Attempt& attempt, std::optional<std::vector<std::string>> wanted)
    : attempt_(attempt), wanted_(std::move(wanted)), runner_(dynamic_cast<TrialRunner*>(&attempt.harness())) {
    const auto& sources = attempt.spec().sources;
    size_t size = 0;
    for (const auto& file : sources.files) {
        if (is_own_code(sources, file.name, attempt.harness().runtime().languages())) {
            files_.push_back(&file);
            size += file.content.size();
        }
    }
    rules_ = runner_ != nullptr && size <= most_probed_bytes ? probe_rules(*sources.language) : nullptr;
}

const std::deque<SourceMap>& ProbedProgram::maps() {
    if (!maps_.empty()) {
        return maps_;
    }
    const auto& language = *attempt_.spec().sources.language;
    const auto& syntax = language.traits().syntax;
    size_t number = 1;
    for (const auto* file : files_) {
        // A driver picks its way through top-level code that reads, and has to find that code as it was written.
        const bool with_top_level =
            !std::holds_alternative<FunctionKind>(attempt_.harness().problem().kind) ||
            !source::read_outline(source::read_tokens(file->content, syntax), syntax).reads_input;
        number += maps_.emplace_back(*file, language, *rules_, number, with_top_level).sites().size();
    }
    for (const auto& map : maps_) {
        for (const auto& variable : map.variables.all()) {
            if (map.is_unset(variable)) {
                watched_.push_back({number++, &map, &variable});
            }
        }
        for (size_t block = 0; block < map.blocks.size() && !rules_->snippet("watch").empty(); ++block) {
            watch_loop(map, block, number);
        }
    }
    has_tried_ = number > most_probes;
    return maps_;
}

// All variables of its condition, or none, since one that is not watched may be the one that changes.
void ProbedProgram::watch_loop(const SourceMap& map, size_t loop, size_t& number) {
    const auto condition = std::ranges::find_if(
        map.sites(), [&](const Site& site) { return site.block == loop && site.kind == Site::Kind::condition; });
    if (map.blocks[loop].kind != source::Block::Kind::loop || condition == map.sites().end()) {
        return;
    }
    std::vector<const source::Variable*> variables;
    for (size_t at = condition->extent.begin; at < condition->extent.end; ++at) {
        const auto* variable = map.variable_at(at);
        if (variable == nullptr || std::ranges::count(variables, variable) > 0 ||
            condition->extent.holds(variable->at)) {
            continue;
        }
        const bool can_be_read = variable->has_value || !rules_->checks_flow;
        if (can_be_read && (!rules_->blocks.is_typed || (variable->is_number && !variable->is_array))) {
            variables.push_back(variable);
        } else if (map.word(at + 1) != "[") {
            return;
        }
    }
    for (const auto* variable : variables) {
        watched_.push_back({number++, &map, variable, loop});
    }
}

const std::vector<Watched>& ProbedProgram::watched() {
    maps();
    return watched_;
}

bool ProbedProgram::has_any(const std::vector<source::Pattern>& patterns) {
    return std::ranges::any_of(maps(), [&](const SourceMap& map) { return !map.search.find(patterns).empty(); });
}

std::pair<const SourceMap*, const Site*> ProbedProgram::site(size_t number) {
    for (const auto& map : maps()) {
        if (const auto* found = map.site(number)) {
            return {&map, found};
        }
    }
    return {};
}

void ProbedProgram::gather_changes() {
    for (const auto& map : maps_) {
        add_code_edits(map, changes_);
        add_text_edits(map, wanted_.value_or(std::vector<std::string>()), changes_);
        add_rearrangements(map, changes_);
    }
    std::ranges::stable_sort(changes_, {}, [](const Change& change) { return std::pair(change.sort, change.rank); });
    // Many stand where the failing test never gets, and are not run.
    changes_.resize(std::min(changes_.size(), 2 * rules_->most_runs));
}

std::set<size_t> ProbedProgram::try_to_build() {
    auto spec = attempt_.spec();
    auto& sources = spec.sources;
    std::map<std::string, std::map<size_t, size_t>> changes_by_line;
    Hasher hasher;
    hasher.add(sources.hash).add(rules_->library.content);
    for (const auto& map : maps_) {
        auto probed = probed_source(map, changes_, watched_);
        hasher.add(probed.text);
        changes_by_line[map.file.name] = std::move(probed.changes_by_line);
        std::ranges::find(sources.files, map.file.name, &SourceFile::name)->content = std::move(probed.text);
    }
    sources.hash = hasher.hex();
    sources.files.push_back(rules_->library);
    if (has_extension(rules_->library.name, sources.language->extensions)) {
        sources.compiled.push_back(rules_->library.name);
    }
    spec.step = &recipe_;
    try {
        auto& runtime = attempt_.harness().runtime();
        program_ = build(runtime, spec, runtime.options().reuse);
        return {};
    } catch (const Rejection& rejection) {
        std::set<size_t> refused;
        for (const auto& note : compiler_notes(rejection.details(), sources)) {
            if (const auto& lines = changes_by_line[note.file]; lines.contains(note.line)) {
                refused.insert(lines.at(note.line));
            }
        }
        return refused;
    }
}

bool ProbedProgram::builds() {
    constexpr size_t most_tries = 3;
    maps();
    if (std::exchange(has_tried_, true)) {
        return program_.has_value();
    }
    recipe_ = attempt_.spec().recipe();
    recipe_.check.clear();
    recipe_.make.reset();
    for (auto* command : {&recipe_.compile, &recipe_.quick_compile, &recipe_.precompile}) {
        if (!command->empty()) {
            command->insert(command->end(), rules_->flags.begin(), rules_->flags.end());
        }
        if (!command->empty() && command != &recipe_.precompile) {
            command->insert(command->end(), rules_->compile_flags.begin(), rules_->compile_flags.end());
        }
    }
    if (wanted_) {
        gather_changes();
    }
    // The plain command is slow, and would only refuse the same changes again.
    const auto plain = recipe_.compile;
    if (!recipe_.quick_compile.empty() &&
        allows_shortcuts(flags_for_program(attempt_.spec()), *attempt_.spec().sources.language)) {
        recipe_.compile.clear();
    }
    // First the changes go that the compiler names, with those like them; then all but the safest; then all.
    for (size_t tries = 1;; ++tries) {
        const auto refused = try_to_build();
        if (!program_ && refused.empty() && recipe_.compile.empty()) {
            recipe_.compile = plain;
            recipe_.quick_compile.clear();
            continue;
        }
        if (program_ || changes_.empty()) {
            return program_.has_value();
        }
        std::set<std::pair<const Site*, size_t>> doubtful;
        for (const size_t number : refused) {
            doubtful.emplace(changes_[number - 1].parts.back().site, changes_[number - 1].sort);
        }
        const bool is_blind = refused.empty() || tries >= most_tries;
        const bool are_safe = changes_.back().sort <= change_sort("number");
        std::erase_if(changes_, [&](const Change& change) {
            return doubtful.contains({change.parts.back().site, change.sort}) ||
                   (is_blind && (are_safe || change.sort > change_sort("number")));
        });
    }
}

Program ProbedProgram::with(const ProbeOrders& orders) const {
    auto program = program_.value();
    program.data.push_back({orders_file, Bytes(orders_text(orders))});
    return program;
}

sandbox::Limits ProbedProgram::limits(std::chrono::milliseconds most_time) const {
    const auto& runtime = attempt_.harness().runtime();
    auto limits = submission_limits(runtime, attempt_.harness().problem().limits);
    limits.cpu = std::min(limits.cpu, runtime.scaled(most_time));
    limits.wall = std::min(limits.wall, 3 * limits.cpu + runtime.scaled(std::chrono::seconds(1)));
    limits.errors_are_output = false;
    return limits;
}

Observation ProbedProgram::observe(const Test& test, ProbeOrders orders) {
    orders.most_steps = orders.most_steps == 0 ? 20 * rules_->least_steps : orders.most_steps;
    return runner_->observe(with(orders), test, limits(std::chrono::milliseconds(1500)));
}

const Observation& ProbedProgram::counted(const Test& test) {
    if (!counted_.contains(&test)) {
        counted_.emplace(&test, observe(test, {.report = ProbeOrders::Report::counts}));
    }
    return counted_.at(&test);
}

Diagnosis ProbedProgram::diagnosis(std::string_view kind, std::string_view message, const SourceMap& map,
                                   size_t line) const {
    auto found = diagnosis_at("", {map.file.name, line}, attempt_.spec().sources);
    found.kind = kind;
    found.message = message;
    return found;
}

} // namespace judge
