#include "judge/source/usage.hpp"

#include "judge/base/text.hpp"
#include "judge/source/global_variables.hpp"

#include <algorithm>

namespace judge::source {
namespace {

// More functions of one name than this are not told apart.
constexpr size_t most_namesakes = 64;

// "Arrays", but not "items" or "ROOT".
bool is_named_as_type(std::string_view name) {
    return !name.empty() && name.front() != to_lower(name.front()) &&
           std::ranges::any_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
}

std::string_view last_part_of(std::string_view name) {
    return name.substr(name.find_last_of("./:") + 1);
}

// Keeps those that fit, unless none does.
template <typename Item, typename Fits>
void keep_preferred(std::vector<Item>& items, const Fits& fits) {
    if (std::ranges::any_of(items, fits)) {
        std::erase_if(items, [&](const Item& item) { return !fits(item); });
    }
}

std::vector<Usage::Use> in_order(std::vector<Usage::Use> uses) {
    std::ranges::sort(uses);
    uses.erase(std::unique(uses.begin(), uses.end()), uses.end());
    return uses;
}

struct CallEdge {
    size_t callee = 0;
    Usage::Use use;
};

// The call that closes a circle, found depth first.
std::vector<Usage::Use> find_circle(const std::vector<std::vector<CallEdge>>& calls) {
    enum class State : uint8_t { unseen, open, done };
    std::vector<State> states(calls.size());
    for (size_t first = 0; first < calls.size(); ++first) {
        // Each function that is being followed, and how many of its calls have been.
        std::vector<std::pair<size_t, size_t>> path{{first, 0}};
        while (!path.empty() && states[first] != State::done) {
            auto& [caller, followed] = path.back();
            states[caller] = followed < calls[caller].size() ? State::open : State::done;
            if (states[caller] == State::done) {
                path.pop_back();
                continue;
            }
            const auto& edge = calls[caller][followed++];
            if (states[edge.callee] == State::open) {
                return {edge.use};
            }
            if (states[edge.callee] == State::unseen) {
                path.emplace_back(edge.callee, 0);
            }
        }
    }
    return {};
}

} // namespace

Usage::Reading::Reading(const File& file, const Syntax& syntax, const UsageSyntax& usage)
    : module(file.module), tokens(read_tokens(file.text, syntax)), search(tokens, syntax),
      code(read_routines(search, syntax, usage)), imports(read_outline(tokens, syntax).imports) {
    for (const auto& import : imports) {
        // A header's name is no name in the program.
        if (!syntax.separators.empty()) {
            imported_names.emplace(last_part_of(import.module));
            imported_names.insert(import.members.begin(), import.members.end());
        }
    }
    for (const auto& match : search.find(usage.library_objects)) {
        library_objects.emplace(match.name->text);
    }
    for (const auto& match : search.find(usage.aliases)) {
        aliases.emplace(match.name->text, match.first->text);
    }
}

std::string_view Usage::Reading::unaliased(std::string_view name) const {
    const auto found = aliases.find(name);
    return found == aliases.end() ? name : found->second;
}

Usage::Usage(const std::vector<File>& files, const Syntax& syntax, const UsageSyntax& usage, Words standard_modules)
    : syntax_(syntax), usage_(usage), standard_modules_(std::move(standard_modules)) {
    for (const auto& file : files) {
        auto& reading = files_.emplace_back(file, syntax, usage);
        reading.first_routine = routine_count_;
        routine_count_ += reading.code.routines.size();
        for (size_t i = 0; i < reading.code.routines.size(); ++i) {
            const auto& defined = reading.code.routines[i];
            auto& namesakes = routines_by_name_[defined.name];
            if (defined.body.end > defined.body.begin && namesakes.size() < most_namesakes) {
                namesakes.emplace_back(files_.size() - 1, i);
            }
        }
        own_names_.insert(reading.code.types.begin(), reading.code.types.end());
        // An only file that is named after a module imports the real one.
        if (files.size() > 1 && !file.module.empty() && !reading.imported_names.contains(file.module)) {
            own_names_.insert(file.module);
        }
    }
}

std::string_view Usage::called_name(const Reading& file, const Call& call) const {
    return call.way == Call::Way::plain && !routines_by_name_.contains(call.name) ? file.unaliased(call.name)
                                                                                  : call.name;
}

bool Usage::is_outsider(const Reading& file, const Call& call) const {
    const auto receiver = file.unaliased(call.receiver);
    return call.way == Call::Way::scope || usage_.outsiders.contains(receiver) || is_named_as_type(receiver) ||
           file.imported_names.contains(receiver) || file.library_objects.contains(receiver);
}

Usage::Callees Usage::callees_of(size_t file, const Call& call) const {
    const auto& reading = files_[file];
    const auto namesakes = routines_by_name_.find(called_name(reading, call));
    if (namesakes == routines_by_name_.end()) {
        return {};
    }
    Callees callees{namesakes->second};
    auto& found = callees.routines;
    const auto keep = [&](const auto& fits) { std::erase_if(found, [&](RoutineId id) { return !fits(routine(id)); }); };
    const auto prefer = [&](const auto& fits) {
        keep_preferred(found, [&](RoutineId id) { return fits(routine(id)); });
    };
    if (usage_.is_typed && call.arguments) {
        keep([&](const Routine& one) { return one.parameters.value_or(*call.arguments) >= *call.arguments; });
        prefer([&](const Routine& one) { return one.parameters == call.arguments; });
    }
    const auto receiver = reading.unaliased(call.receiver);
    if (call.way == Call::Way::plain || usage_.selves.contains(receiver)) {
        keep([&](const Routine& one) { return usage_.is_typed || one.is_method == (call.way == Call::Way::member); });
        const auto owner = call.caller ? reading.code.routines[*call.caller].owner : "";
        prefer([&](const Routine& one) { return one.owner == owner; });
        keep_preferred(found, [&](RoutineId id) { return id.first == file && routine(id).scope.holds(call.at); });
    } else if (own_names_.contains(receiver)) {
        prefer([&](const Routine& one) { return one.owner == receiver; });
    } else {
        keep([&](const Routine& one) { return one.is_method && !one.is_static && !is_outsider(reading, call); });
        callees.is_sure = !usage_.library_methods.contains(call.name);
    }
    callees.is_sure = callees.is_sure && found.size() == 1;
    return callees;
}

std::vector<Usage::Use> Usage::calls_of(std::string_view name, Proof proof) const {
    const auto wanted = last_part_of(name);
    auto owner = name.substr(0, name.size() - wanted.size());
    owner = last_part_of(owner.substr(0, owner.find_last_not_of(".:") + 1));
    std::vector<Use> uses;
    for (size_t index = 0; index < files_.size(); ++index) {
        const auto& file = files_[index];
        for (const auto& call : file.code.calls) {
            const bool is_plain = call.way == Call::Way::plain;
            if (called_name(file, call) != wanted ||
                (!owner.empty() && !is_plain && file.unaliased(call.receiver) != owner)) {
                continue;
            }
            const bool is_own = !callees_of(index, call).routines.empty() ||
                                (own_names_.contains(wanted) && (is_plain || !is_outsider(file, call)) &&
                                 std::ranges::count(files_, wanted, &Reading::module) == 0);
            if (!is_own || proof == Proof::possible) {
                uses.push_back({index, call.line});
            }
        }
    }
    return in_order(std::move(uses));
}

std::string Usage::usual_name(std::string_view module) const {
    for (const auto& prefix : usage_.module_prefixes) {
        module.remove_prefix(module.starts_with(prefix) ? prefix.size() : 0);
    }
    const auto same = usage_.same_modules.find(module);
    return same == usage_.same_modules.end() ? std::string(module) : same->second;
}

bool Usage::is_import_of(const Import& import, const std::string& wanted) const {
    const auto module = usual_name(import.module);
    const auto is_within = [&](const std::string& name) {
        // C++'s <string> is not <string.h>.
        return name == wanted || name.starts_with(wanted + "/") ||
               (name.starts_with(wanted + ".") && !standard_modules_.contains(wanted)) ||
               (is_named_as_type(wanted) && contains("." + name + ".", "." + wanted + "."));
    };
    return is_within(module) || (usage_.all_modules.contains(module) && standard_modules_.contains(wanted)) ||
           std::ranges::any_of(import.members, [&](const auto& member) { return is_within(module + "." + member); });
}

std::vector<Usage::Use> Usage::imports_of(std::string_view module, Proof proof) const {
    const auto wanted = usual_name(module);
    const auto parts = split(wanted, '.');
    const bool is_own = own_names_.contains(wanted) && proof == Proof::sure && !syntax_.separators.empty();
    std::vector<Use> uses;
    for (size_t index = 0; index < files_.size() && !is_own; ++index) {
        const auto& file = files_[index];
        for (const auto& import : file.imports) {
            if (is_import_of(import, wanted)) {
                uses.push_back({index, import.line});
            }
        }
        // A part of a package may be used under its full name, or after an import of the whole package.
        const bool is_open = std::ranges::any_of(file.search.find(usage_.open_imports), [&](const Match& match) {
            return parts.size() == 1 ? is_named_as_type(wanted)
                                     : wanted == match.modules.at(0) + "." + std::string(parts.back());
        });
        if (syntax_.separators.empty() || (!is_open && parts.size() == 1)) {
            continue;
        }
        const auto& places = file.search.places();
        const size_t first = is_open ? parts.size() - 1 : 0;
        for (size_t at = 0; at + 2 * (parts.size() - first - 1) < places.size(); ++at) {
            bool fits = true;
            for (size_t part = first; part < parts.size() && fits; ++part) {
                const size_t place = at + 2 * (part - first);
                fits =
                    places[place].token->text == parts[part] && (part == first || places[place - 1].token->text == ".");
            }
            if (fits && !(is_open && own_names_.contains(parts.back()))) {
                uses.push_back({index, places[at].token->line});
            }
        }
    }
    return in_order(std::move(uses));
}

std::vector<Usage::Use> Usage::uses_of(std::string_view construct, Proof proof) const {
    const auto patterns = usage_.constructs.find(construct);
    std::vector<Use> uses;
    for (size_t index = 0; index < files_.size(); ++index) {
        const auto& search = files_[index].search;
        const auto matches = patterns == usage_.constructs.end() ? std::vector<Match>() : search.find(patterns->second);
        for (size_t i = proof == Proof::sure && usage_.unavoidable.contains(construct) ? 1 : 0; i < matches.size();
             ++i) {
            uses.push_back({index, matches[i].first->line});
        }
        if (construct == "global") {
            for (const auto line : find_global_variables(search, usage_.globals)) {
                uses.push_back({index, line});
            }
        }
    }
    return in_order(std::move(uses));
}

std::vector<Usage::Use> Usage::recursion(Proof proof) const {
    std::vector<std::vector<CallEdge>> calls(routine_count_);
    for (size_t index = 0; index < files_.size(); ++index) {
        for (const auto& call : files_[index].code.calls) {
            if (call.passes_itself && call.caller && !routines_by_name_.contains(call.name)) {
                return {{index, call.line}};
            }
            const auto callees = call.caller ? callees_of(index, call) : Callees();
            for (const auto& [file, number] : callees.routines) {
                if (callees.is_sure || proof == Proof::possible) {
                    calls[files_[index].first_routine + *call.caller].push_back(
                        {files_[file].first_routine + number, {index, call.line}});
                }
            }
        }
    }
    return find_circle(calls);
}

} // namespace judge::source
