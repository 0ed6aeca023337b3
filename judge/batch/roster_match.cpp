#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/roster.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace judge::batch {
namespace {

using Keys = std::set<std::string>;

Keys id_keys(std::string_view id) {
    // Spreadsheets drop the zeros in front of a number.
    const auto key =
        is_number(id) ? std::string(id.substr(std::min(id.find_first_not_of('0'), id.size() - 1))) : fold_case(id);
    return {key, key.substr(0, key.find('@'))};
}

// The name run together from each of its words on, so that "Lee, Ann", "Ann Lee" and Canvas's "leeann" share a key.
Keys name_keys(std::string_view name) {
    auto words = plain_words(name);
    Keys keys;
    for (size_t i = 0; i < std::min<size_t>(words.size(), 8); ++i) {
        keys.insert(join(words, ""));
        std::rotate(words.begin(), words.begin() + 1, words.end());
    }
    return keys;
}

Keys combined(const Keys& ids, const Keys& names) {
    Keys keys;
    for (const auto& id : ids) {
        for (const auto& name : names) {
            keys.insert(id + "\n" + name);
        }
    }
    return keys;
}

class RosterMatcher {
public:
    RosterMatcher(const std::vector<RosterEntry>& roster, std::vector<Student>& students)
        : roster_(roster), students_(students), listed_(students.size()), present_(roster.size()) {}

    // Pairs those who share a key with each other and with nobody else.
    void pair_by(const std::function<Keys(const RosterEntry&)>& entry_keys,
                 const std::function<Keys(const Student&)>& student_keys) {
        std::multimap<std::string, size_t> entries;
        for (size_t entry = 0; entry < roster_.size(); ++entry) {
            for (const auto& key : present_[entry] ? Keys() : entry_keys(roster_[entry])) {
                entries.emplace(key, entry);
            }
        }
        groups_.clear();
        std::map<size_t, size_t> suitors;
        for (size_t student = 0; student < students_.size(); ++student) {
            std::set<size_t> fitting;
            for (const auto& key : listed_[student] ? Keys() : student_keys(students_[student])) {
                for (auto [each, end] = entries.equal_range(key); each != end; ++each) {
                    suitors[each->second] += fitting.insert(each->second).second ? 1 : 0;
                }
            }
            groups_[fitting].push_back(student);
        }
        for (const auto& [fitting, students] : groups_) {
            if (fitting.size() == 1 && suitors[*fitting.begin()] == 1) {
                pair(*fitting.begin(), students[0]);
            }
        }
    }

    // Call after pairing by name, whose leftover groups are the namesakes.
    RosterMatch finish(bool participant_ids) {
        RosterMatch match;
        const auto as_student = [&](const RosterEntry& entry) {
            const auto own_id = entry.ids.empty() ? entry.participant : entry.ids[0];
            auto id = participant_ids && !entry.participant.empty() ? entry.participant : own_id;
            id = id.empty() ? entry.name : id;
            return Student{id, entry.name.empty() ? id : entry.name, own_id};
        };
        for (const auto& [fitting, students] : groups_) {
            for (const auto entry : fitting) {
                if (!present_[entry] && students.size() < fitting.size()) {
                    match.uncertain.push_back(as_student(roster_[entry]));
                }
                present_[entry] = true;
            }
            for (const auto student : students) {
                if (!listed_[student] && fitting.empty()) {
                    match.unlisted.push_back(students_[student].name);
                }
            }
        }
        for (size_t entry = 0; entry < roster_.size(); ++entry) {
            if (!present_[entry]) {
                match.absent.push_back(as_student(roster_[entry]));
            }
        }
        return match;
    }

private:
    void pair(size_t entry, size_t student) {
        const auto& listed = roster_[entry];
        students_[student].name = listed.name.empty() ? students_[student].name : listed.name;
        students_[student].roster_id = listed.ids.empty() ? listed.participant : listed.ids[0];
        listed_[student] = true;
        present_[entry] = true;
    }

    const std::vector<RosterEntry>& roster_;
    std::vector<Student>& students_;
    std::vector<bool> listed_;
    std::vector<bool> present_;
    // Of the last pairing: the students who fit each set of entries.
    std::map<std::set<size_t>, std::vector<size_t>> groups_;
};

} // namespace

RosterMatch match_roster(const std::vector<RosterEntry>& roster, std::vector<Student>& students, bool participant_ids) {
    const auto entry_ids = [](const RosterEntry& entry) {
        Keys keys = entry.participant.empty() ? Keys() : id_keys(entry.participant);
        for (const auto& id : entry.ids) {
            keys.merge(id_keys(id));
        }
        return keys;
    };
    const auto entry_names = [](const RosterEntry& entry) { return name_keys(entry.name); };
    const auto student_ids = [](const Student& student) { return id_keys(student.id); };
    const auto student_name = [](const Student& student) { return Keys{name_key(student.name)}; };

    // A platform's number may equal another student's on the roster by chance, so names have their say first.
    RosterMatcher matcher(roster, students);
    matcher.pair_by([&](const RosterEntry& entry) { return combined(entry_ids(entry), entry_names(entry)); },
                    [&](const Student& student) { return combined(student_ids(student), student_name(student)); });
    matcher.pair_by(entry_names, student_name);
    matcher.pair_by(
        [&](const RosterEntry& entry) {
            if (participant_ids && !entry.participant.empty()) {
                return id_keys(entry.participant);
            }
            return participant_ids && !entry.name.empty() ? Keys() : entry_ids(entry);
        },
        student_ids);
    matcher.pair_by(entry_names, student_name);
    return matcher.finish(participant_ids);
}

} // namespace judge::batch
