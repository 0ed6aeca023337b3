#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/base/yaml.hpp"
#include "judge/course/plan.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::course {
namespace {

constexpr size_t most_assignments = 500;
constexpr size_t most_items = 500;
constexpr size_t longest_id = 255;

// Gives the node's place to what `read` holds against its text.
template <typename Read>
auto read_at(const yaml::Node& node, const Read& read) {
    const auto& text = node.text();
    try {
        return read(text);
    } catch (const InputError& error) {
        node.fail(error.what());
    }
}

// Reads a key if it is there. One without a value is what an unfinished edit leaves, so it does not count as absent.
template <typename Read>
void read_key(Faults& faults, const yaml::Node& map, const std::string& key, const Read& read) {
    const auto entry = std::ranges::find(map.entries(), key, &yaml::Entry::key);
    if (entry != map.entries().end() && entry->value.is_null()) {
        faults.add(entry->where, fmt::format("'{}' has no value; give it one, or remove it", key));
    } else if (entry != map.entries().end()) {
        faults.attempt([&] { read(entry->value); });
    }
}

std::string key_of(const std::string& id, const Location& where) {
    if (id.empty() || id.size() > longest_id || id.starts_with('.') || contains(id, "/") || id != trim(id) ||
        id != printable_line(id)) {
        throw InputError(where, in_quotes(id) + " cannot be an id; use a short name without slashes, such as week2");
    }
    return fold_case(id);
}

Item item_at(const std::string& id, const Location& where, std::optional<Hundredths> points) {
    return {id, key_of(id, where), points, where};
}

std::vector<Item> items_with_points(const yaml::Node& map) {
    std::vector<Item> items;
    for (const auto& [id, where, value] : map.entries()) {
        if (value.is_null()) {
            throw InputError(where, in_quotes(id) + " needs its points, after a colon and a space");
        }
        items.push_back(item_at(id, where, read_at(value, parse_points)));
    }
    return items;
}

std::vector<Item> problems_in(const yaml::Node& node) {
    if (node.is_map()) {
        return items_with_points(node);
    }
    std::vector<Item> problems;
    for (const auto& item : node.one_or_more()) {
        if (item.is_map()) {
            std::ranges::copy(items_with_points(item), std::back_inserter(problems));
        } else {
            problems.push_back(item_at(item.text(), item.where(), std::nullopt));
        }
    }
    return problems;
}

Hundredths parse_percentage(std::string_view text) {
    const auto typed = trim(text);
    const auto percentage = typed.ends_with('%') ? parse_points(typed.substr(0, typed.size() - 1)) : -1;
    if (percentage < 0 || percentage > hundred_percent) {
        throw InputError("expected a percentage from 0% to 100%, with its sign, found " + in_quotes(text));
    }
    return percentage;
}

Time parse_span(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, Time>, 4> units{{{"w week weeks", 7 * one_day},
                                                                      {"d day days", one_day},
                                                                      {"h hour hours", one_hour},
                                                                      {"min minute minutes", one_minute}}};
    constexpr size_t most_digits = 5;
    const auto typed = trim(text);
    const auto digits = std::min(typed.find_first_not_of("0123456789"), typed.size());
    const auto unit = to_lower(trim(typed.substr(digits)));
    for (const auto& [words, span] : units) {
        if (digits > 0 && digits <= most_digits && std::ranges::count(split(words, ' '), unit) > 0) {
            return parse_integer(typed.substr(0, digits)).value_or(0) * span;
        }
    }
    throw InputError("expected how long after the deadline, such as 3d, 36h or 15min, found " + in_quotes(text));
}

LateRule late_rule_in(const yaml::Node& node) {
    if (!node.is_map()) {
        if (node.is_list() || to_lower(node.text()) != "refuse") {
            node.fail("expected refuse, or a rule such as {per_day: 10%, until: 3d}");
        }
        return {.until = 0};
    }
    node.allow_keys({"per_day", "until"});
    if (node.entries().empty()) {
        node.fail("a late rule needs per_day, until or both");
    }
    LateRule rule{.per_day = 0};
    Faults faults;
    read_key(faults, node, "per_day", [&](const auto& value) { rule.per_day = read_at(value, parse_percentage); });
    read_key(faults, node, "until", [&](const auto& value) { rule.until = read_at(value, parse_span); });
    faults.throw_if_any();
    return rule;
}

// A mark names its item by the id alone.
void check_items(const Assignment& assignment, const yaml::Entry& entry) {
    auto items = assignment.problems;
    items.insert(items.end(), assignment.rubric.begin(), assignment.rubric.end());
    if (items.empty() || items.size() > most_items) {
        throw InputError(entry.where,
                         fmt::format("{} needs 1 to {} problems or marks", in_quotes(entry.key), most_items));
    }
    for (auto item = items.begin(); item != items.end(); ++item) {
        if (std::ranges::find(items.begin(), item, item->key, &Item::key) != item) {
            throw InputError(item->where, in_quotes(item->id) + " is in this assignment twice");
        }
    }
}

Assignment assignment_in(const yaml::Entry& entry, const Zone& zone) {
    const auto& node = entry.value;
    Assignment assignment{.id = entry.key, .key = key_of(entry.key, entry.where), .title = entry.key};
    const auto minute_in = [&](const yaml::Node& value, BareDate bare_date) {
        return start_of_minute(read_at(value, [&](std::string_view text) { return zone.parse(text, bare_date); }));
    };
    Faults faults;
    faults.attempt([&] { node.allow_keys({"title", "problems", "marks", "opens", "due", "late"}); });
    read_key(faults, node, "title", [&](const auto& value) { assignment.title = printable_line(trim(value.text())); });
    read_key(faults, node, "problems", [&](const auto& value) { assignment.problems = problems_in(value); });
    read_key(faults, node, "marks", [&](const auto& value) { assignment.rubric = items_with_points(value); });
    read_key(faults, node, "opens", [&](const auto& value) { assignment.opens = minute_in(value, BareDate::refused); });
    read_key(faults, node, "due", [&](const auto& value) { assignment.due = minute_in(value, BareDate::last_minute); });
    read_key(faults, node, "late", [&](const auto& value) { assignment.late = late_rule_in(value); });
    faults.throw_if_any();

    check_items(assignment, entry);
    if (assignment.due && !assignment.has_opened(*assignment.due)) {
        node.at("due").fail("this is before the assignment opens");
    }
    if (!assignment.due && node.find("late") != nullptr) {
        node.at("late").fail("a late rule needs a deadline; add 'due'");
    }
    return assignment;
}

void add_assignments(Plan& plan, const yaml::Node& map) {
    if (map.entries().size() > most_assignments) {
        map.fail(fmt::format("a course can have up to {} assignments", most_assignments));
    }
    Faults faults;
    for (const auto& entry : map.entries()) {
        if (plan.find(entry.key) != nullptr) {
            faults.add(entry.where, "another assignment has the id " + in_quotes(entry.key));
        }
        faults.attempt([&] { plan.assignments.push_back(assignment_in(entry, plan.zone)); });
    }
    faults.throw_if_any();
}

} // namespace

Plan parse_plan(std::string_view bytes, const std::string& file_name, const FindZone& find_zone) {
    const auto root = yaml::parse(bytes, file_name);
    Plan plan{.names_its_zone = root.find("timezone") != nullptr};
    if (!plan.names_its_zone) {
        plan.zone = find_zone("");
    }
    Faults faults;
    faults.attempt([&] { root.allow_keys({"title", "timezone", "classmates", "assignments"}); });
    read_key(faults, root, "title", [&](const auto& value) { plan.title = printable_line(trim(value.text())); });
    read_key(faults, root, "timezone", [&](const yaml::Node& value) {
        if (value.text().empty()) {
            value.fail("expected a time zone, such as Europe/Brussels");
        }
        plan.zone = read_at(value, find_zone);
    });
    read_key(faults, root, "classmates", [&](const yaml::Node& value) {
        plan.classmates = static_cast<Classmates>(value.choice({"hidden", "anonymous", "named"}));
    });
    read_key(faults, root, "assignments", [&](const auto& value) { add_assignments(plan, value); });
    faults.throw_if_any();
    return plan;
}

} // namespace judge::course
