#include "judge/batch/roster_match.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/person_name.hpp"

#include <algorithm>
#include <map>

namespace judge::batch {
namespace {

enum class Agreement { unknown, same, other };
enum class IdForm { number, address, code, user_name };

// Spreadsheets drop the zeros in front of a number.
std::string id_key(std::string_view id) {
    return is_number(id) ? std::string(id.substr(std::min(id.find_first_not_of('0'), id.size() - 1))) : fold_case(id);
}

struct Id {
    explicit Id(std::string_view text) : key(id_key(text)), local_part(id_key(text.substr(0, text.find('@')))) {
        const auto digits = static_cast<size_t>(std::ranges::count_if(text, is_digit));
        if (contains(text, "@")) {
            form = IdForm::address;
        } else if (digits == text.size()) {
            form = IdForm::number;
        } else if (2 * digits >= text.size()) {
            form = IdForm::code;
        }
    }

    // A user name is the same as an address that starts with it, but two addresses have to be equal.
    [[nodiscard]] bool is_same(const Id& other) const {
        return key == other.key || key == other.local_part || local_part == other.key;
    }

    std::string key;
    std::string local_part;
    IdForm form = IdForm::user_name;
};

struct Identity {
    explicit Identity(const RosterEntry& entry)
        : name(entry.name), ids(entry.ids.begin(), entry.ids.end()), participant(id_key(entry.participant)),
          canvas_id(id_key(entry.canvas_id)), is_label(entry.ids.size() == 1 && entry.ids[0] == entry.name) {}

    // Those whose ids are the same share one of these.
    [[nodiscard]] std::vector<std::string> id_keys() const {
        std::vector<std::string> keys{participant, canvas_id};
        for (const auto& id : ids) {
            keys.push_back(id.local_part);
        }
        std::erase(keys, "");
        return keys;
    }

    PersonName name;
    std::vector<Id> ids;
    std::string participant;
    std::string canvas_id;
    bool is_label;
};

Agreement school_ids(const Identity& person, const Identity& entry) {
    auto agreement = Agreement::unknown;
    for (const auto& own : person.ids) {
        for (const auto& listed : entry.ids) {
            if (own.is_same(listed)) {
                return Agreement::same;
            }
            agreement = own.form == listed.form && !person.is_label ? Agreement::other : agreement;
        }
    }
    return agreement;
}

class RosterMatcher {
public:
    RosterMatcher(const std::vector<RosterEntry>& list, const std::vector<RosterEntry>& people, MatchRules rules)
        : list_(list.begin(), list.end()), people_(people.begin(), people.end()), rules_(rules),
          is_taken_(list.size()) {
        for (size_t entry = 0; entry < list_.size(); ++entry) {
            for (const auto& key : list_[entry].name.keys()) {
                by_name_.emplace(key, entry);
            }
            for (const auto& key : list_[entry].id_keys()) {
                by_id_.emplace(key, entry);
            }
        }
        match_.entries.resize(people_.size());
    }

    RosterMatch run() {
        weigh_ids();
        for (size_t person = 0; person < people_.size(); ++person) {
            link(person);
        }
        for (const auto strength : {by_id_and_name, strength_of(Likeness::exact), strength_of(Likeness::respelled),
                                    strength_of(Likeness::reordered)}) {
            pair_unrivalled(strength);
        }
        std::erase_if(match_.doubts, [&](const MatchDoubt& doubt) {
            return match_.entries[doubt.person] || (is_taken_[doubt.entry] && doubt.why != Why::other_name);
        });
        for (const auto& each : links_) {
            match_.doubts.push_back({each.person, each.entry, Why::namesake});
        }
        find_near_names();
        return std::move(match_);
    }

private:
    using Why = MatchDoubt::Why;
    using Index = std::multimap<std::string, size_t>;

    struct Link {
        size_t person;
        size_t entry;
        int strength;
    };

    static int strength_of(Likeness likeness) { return static_cast<int>(likeness); }
    static constexpr int by_id_and_name = static_cast<int>(Likeness::exact) + 1;

    template <typename Keys>
    static std::set<size_t> look_up(const Index& index, const Keys& keys) {
        std::set<size_t> found;
        for (const auto& key : keys) {
            for (auto [each, end] = index.equal_range(key); each != end; ++each) {
                found.insert(each->second);
            }
        }
        return found;
    }

    // The people's ids may be of another kind than the list's. Those whom their names find on the list tell.
    void weigh_ids() {
        size_t same = 0;
        size_t other = 0;
        for (const auto& person : people_) {
            std::set<Agreement> seen;
            for (const auto entry : look_up(by_name_, person.name.keys())) {
                seen.insert(school_ids(person, list_[entry]));
            }
            same += seen.contains(Agreement::same) ? 1 : 0;
            other += !seen.contains(Agreement::same) && seen.contains(Agreement::other) ? 1 : 0;
        }
        constexpr size_t fewest_to_tell = 3;
        ids_count_ = rules_.has_platform_numbers ? same > 0 && other == 0 : other < fewest_to_tell || same >= other;
        match_.has_ids_set_aside = !ids_count_ && !rules_.has_platform_numbers;
    }

    [[nodiscard]] Agreement ids_of(size_t person, size_t entry) const {
        for (const auto id : {&Identity::participant, &Identity::canvas_id}) {
            if (!(people_[person].*id).empty() && !(list_[entry].*id).empty()) {
                return people_[person].*id == list_[entry].*id ? Agreement::same : Agreement::other;
            }
        }
        return ids_count_ || people_[person].is_label ? school_ids(people_[person], list_[entry]) : Agreement::unknown;
    }

    [[nodiscard]] Likeness names_of(size_t person, size_t entry) const {
        const auto likeness = people_[person].name.likeness(list_[entry].name);
        return rules_.has_run_together_names ? std::min(likeness, Likeness::reordered) : likeness;
    }

    // A download may give a user name where the name belongs.
    [[nodiscard]] bool has_no_name_to_compare(size_t person, size_t entry) const {
        const auto& name = people_[person].name;
        return name.empty() || list_[entry].name.empty() || list_[entry].is_label ||
               std::ranges::any_of(list_[entry].ids, [&](const Id& id) { return name.keys().contains(id.local_part); });
    }

    void link(size_t person) {
        const auto namesakes = look_up(by_name_, people_[person].name.keys());
        auto best_name = Likeness::variant;
        for (const auto entry : namesakes) {
            best_name = std::max(best_name, names_of(person, entry));
        }
        std::vector<Link> found;
        bool is_contradicted = false;
        for (const auto entry : look_up(by_id_, people_[person].id_keys())) {
            if (ids_of(person, entry) != Agreement::same) {
                continue;
            }
            if (people_[person].is_label) {
                found.push_back({person, entry, strength_of(Likeness::exact)});
            } else if (has_no_name_to_compare(person, entry) || names_of(person, entry) >= best_name) {
                found.push_back({person, entry, by_id_and_name});
            } else {
                match_.doubts.push_back({person, entry, Why::other_name});
                is_contradicted = true;
            }
        }
        // An id that fits leaves no room for a namesake.
        const bool is_settled = !found.empty() && !people_[person].is_label;
        for (const auto entry : is_settled ? std::set<size_t>() : namesakes) {
            const auto ids = ids_of(person, entry);
            if (ids == Agreement::unknown && !is_contradicted) {
                found.push_back({person, entry, strength_of(names_of(person, entry))});
            } else if (ids != Agreement::same) {
                match_.doubts.push_back({person, entry, Why::other_id});
            }
        }
        links_.insert(links_.end(), found.begin(), found.end());
    }

    // Pairs those who are linked at least this strongly to each other, and to nobody else.
    void pair_unrivalled(int strength) {
        std::vector<size_t> of_person(people_.size());
        std::vector<size_t> of_entry(list_.size());
        for (const auto& each : links_) {
            of_person[each.person] += each.strength >= strength ? 1 : 0;
            of_entry[each.entry] += each.strength >= strength ? 1 : 0;
        }
        for (const auto& each : links_) {
            if (each.strength >= strength && of_person[each.person] == 1 && of_entry[each.entry] == 1) {
                match_.entries[each.person] = each.entry;
                is_taken_[each.entry] = true;
            }
        }
        std::erase_if(links_, [&](const Link& each) { return match_.entries[each.person] || is_taken_[each.entry]; });
    }

    [[nodiscard]] std::optional<Why> nearness(size_t person, size_t entry, bool anybody_is_found) const {
        const auto& own = people_[person].name;
        const auto& listed = list_[entry].name;
        const auto likeness = names_of(person, entry);
        if (likeness >= Likeness::reordered || ids_of(person, entry) != Agreement::unknown) {
            return std::nullopt;
        }
        if (likeness > Likeness::different) {
            return Why::near_name;
        }
        // Where other labels are on the list, one that is not is a stranger's.
        const bool lacks_a_name = (own.empty() || listed.empty()) && !(people_[person].is_label && anybody_is_found);
        const bool has_two_scripts = !own.empty() && !listed.empty() && own.is_in_other_script(listed);
        if (lacks_a_name || has_two_scripts) {
            return Why::nothing_to_compare;
        }
        return anybody_is_found || people_.size() == 1 ? std::nullopt : std::optional(Why::nobody_found);
    }

    void find_near_names() {
        constexpr size_t most_near = 3;
        const bool anybody_is_found = std::ranges::find(is_taken_, true) != is_taken_.end();
        std::vector<size_t> of_entry(list_.size());
        for (size_t person = 0; person < people_.size(); ++person) {
            size_t of_person = 0;
            for (size_t entry = 0; entry < list_.size() && !match_.entries[person]; ++entry) {
                if (is_taken_[entry] || (of_person >= most_near && of_entry[entry] >= most_near)) {
                    continue;
                }
                if (const auto why = nearness(person, entry, anybody_is_found)) {
                    match_.doubts.push_back({person, entry, *why});
                    ++of_person;
                    ++of_entry[entry];
                }
            }
        }
    }

    std::vector<Identity> list_;
    std::vector<Identity> people_;
    MatchRules rules_;
    Index by_name_;
    Index by_id_;
    bool ids_count_ = false;
    // Between those who are not yet paired.
    std::vector<Link> links_;
    std::vector<bool> is_taken_;
    RosterMatch match_;
};

} // namespace

RosterMatch match_roster(const std::vector<RosterEntry>& list, const std::vector<RosterEntry>& people,
                         MatchRules rules) {
    return RosterMatcher(list, people, rules).run();
}

} // namespace judge::batch
