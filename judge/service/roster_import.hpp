#pragma once

#include "judge/batch/roster.hpp"
#include "judge/store/identities.hpp"

namespace judge::service {

// What a roster would do to a site's accounts.
struct RosterImport {
    struct Row {
        store::User user;
        bool exists = false;
        // The user name that this student would have had, if somebody else has it.
        std::string taken_name;
    };

    // Something that user names can be taken from: one of the roster's ids, or last of all the names.
    struct Source {
        // The first student's.
        std::string example;
        bool counts_rows = false;
    };

    std::vector<Row> rows;
    // User names, each with an e-mail address that the roster gives for it.
    std::vector<std::pair<std::string, std::string>> addresses;
    std::vector<Source> sources;
    // An index into those.
    size_t source = 0;

    [[nodiscard]] std::vector<store::User> new_users() const;
};

// Every student gets an account of their own, and the same roster finds those again. Without a `source`, it takes the
// first that does more than count the rows. Throws InputError for a name that cannot be used.
RosterImport plan_import(const std::vector<batch::RosterEntry>& roster, const std::vector<store::User>& accounts,
                         std::optional<size_t> source);

} // namespace judge::service
