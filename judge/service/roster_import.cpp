#include "judge/service/roster_import.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/units.hpp"
#include "judge/batch/person_name.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::service {
namespace {

using AccountsByName = std::map<std::string, const store::User*>;

bool may_be_same_person(const store::User& account, const std::string& full_name) {
    if (account.full_name.empty() || full_name.empty()) {
        return account.is_student();
    }
    return batch::PersonName(account.full_name).likeness(batch::PersonName(full_name)) >= batch::Likeness::variant;
}

// Small numbers from 0 or 1, each once. Rows may have been sorted or removed since they were numbered.
bool counts_rows(const std::vector<batch::RosterEntry>& roster, size_t place) {
    std::set<int64_t> numbers;
    for (const auto& entry : roster) {
        const auto id = place < entry.ids.size() ? entry.ids[place] : "";
        const auto number = parse_integer(id);
        if (!number || std::to_string(*number) != id || !numbers.insert(*number).second) {
            return false;
        }
    }
    return *numbers.begin() <= 1 && *numbers.rbegin() <= 2 * std::ssize(roster);
}

std::vector<RosterImport::Source> sources_of(const std::vector<batch::RosterEntry>& roster) {
    const auto& fullest =
        *std::ranges::max_element(roster, {}, [](const batch::RosterEntry& entry) { return entry.ids.size(); });
    std::vector<RosterImport::Source> sources;
    for (size_t place = 0; place < fullest.ids.size(); ++place) {
        sources.push_back({fullest.ids[place], counts_rows(roster, place)});
    }
    if (!fullest.name.empty() || sources.empty()) {
        sources.push_back({fullest.name});
    }
    return sources;
}

// A student whose cell is empty gets the next id that they do have, or else their name.
std::string wanted_name(const batch::RosterEntry& entry, const RosterImport& import) {
    if (import.source < entry.ids.size()) {
        return entry.ids[import.source];
    }
    return entry.name.empty() && !entry.ids.empty() ? entry.ids.back() : entry.name;
}

size_t likeliest_source(const std::vector<batch::RosterEntry>& roster, const std::vector<RosterImport::Source>& sources,
                        const AccountsByName& accounts) {
    for (size_t place = 0; place < sources.size(); ++place) {
        // Accounts that were made under such numbers must not be made again under other names.
        const auto has_account = [&](const batch::RosterEntry& entry) {
            const auto found = accounts.find(entry.ids[place]);
            return found != accounts.end() && may_be_same_person(*found->second, entry.name);
        };
        if (!sources[place].counts_rows || std::ranges::any_of(roster, has_account)) {
            return place;
        }
    }
    return 0;
}

} // namespace

std::vector<store::User> RosterImport::new_users() const {
    std::vector<store::User> users;
    for (const auto& row : rows) {
        if (!row.exists) {
            users.push_back(row.user);
        }
    }
    return users;
}

RosterImport plan_import(const std::vector<batch::RosterEntry>& roster, const std::vector<store::User>& accounts,
                         std::optional<size_t> source) {
    AccountsByName by_name;
    for (const auto& account : accounts) {
        by_name[fold_case(account.name)] = &account;
    }
    RosterImport import{.sources = sources_of(roster)};
    import.source =
        source && *source < import.sources.size() ? *source : likeliest_source(roster, import.sources, by_name);
    std::set<std::string> claimed;
    // Where to go on counting, for each name that several want in this roster.
    std::map<std::string, int> claimed_copies;
    for (const auto& entry : roster) {
        const auto wanted = wanted_name(entry, import);
        auto& lowest_free = claimed_copies.try_emplace(fold_case(wanted), 1).first->second;
        for (int copy = lowest_free;; ++copy) {
            const auto name = copy == 1 ? wanted : fmt::format("{}-{}", wanted, copy);
            const auto account = by_name.find(fold_case(name));
            const bool exists = account != by_name.end();
            if ((!exists || may_be_same_person(*account->second, entry.name)) &&
                claimed.insert(fold_case(name)).second) {
                import.rows.push_back({exists ? *account->second : store::User{.name = name, .full_name = entry.name},
                                       exists, copy == 1 ? "" : wanted});
                store::check_names(import.rows.back().user);
                for (const auto& id : entry.ids) {
                    if (store::is_email_address(id)) {
                        import.addresses.emplace_back(name, id);
                    }
                }
                lowest_free += copy == lowest_free ? 1 : 0;
                break;
            }
        }
    }
    return import;
}

} // namespace judge::service
