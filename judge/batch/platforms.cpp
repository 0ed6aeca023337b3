// The names in the downloads of Moodle, Canvas, Blackboard and Brightspace, and of cloned repositories.

#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/layout.hpp"
#include "judge/batch/sheet_cells.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace judge::batch {
namespace {

constexpr auto none = std::string_view::npos;

std::string joined_path(std::string_view first, std::string_view rest) {
    return fmt::format("{}{}{}", first, first.empty() || rest.empty() ? "" : "/", rest);
}

// The length of the assignment's name, with its separator, that stands before every user name.
size_t assignment_length(const std::set<std::string, std::less<>>& names, char separator) {
    if (names.empty()) {
        return 0;
    }
    const auto& first = *names.begin();
    const auto shared = std::string_view(first.begin(), std::ranges::mismatch(first, *names.rbegin()).in1);
    auto end = shared.rfind(separator);
    // In "hw1-student-07" the user is "student-07", not "07".
    const auto is_bare_number = [&](std::string_view name) {
        return is_number(name.substr(end + 1)) && name.size() - end <= 5;
    };
    if (end != none && end > 0 && std::ranges::all_of(names, is_bare_number)) {
        end = shared.rfind(separator, end - 1);
    }
    return end == none ? 0 : end + 1;
}

bool is_canvas_id(std::string_view text) {
    return is_number(text) && !text.starts_with('0');
}

// Canvas adds "-1" to a name that the student has uploaded before.
std::string before_resubmission(std::string_view name, const std::set<std::string>& problem_keys) {
    const auto stem = stem_of(name);
    const auto dash = stem.rfind('-');
    if (dash == none || dash == 0 || !is_canvas_id(stem.substr(dash + 1)) || stem.size() - dash > 3 ||
        problem_keys.contains(name_key(stem))) {
        return std::string(name);
    }
    return fmt::format("{}{}", stem.substr(0, dash), name.substr(stem.size()));
}

constexpr std::string_view moodle_mark = "_assignsubmission_";

// "<name>_<number>" for a participant or a team. Those without a team share a folder that has no number.
std::optional<Student> moodle_owner(std::string_view name) {
    const auto owner = name.substr(0, name.find(moodle_mark));
    const auto cut = owner.rfind('_');
    if (owner.empty() || owner.size() == name.size()) {
        return std::nullopt;
    }
    if (cut == none || !is_number(owner.substr(cut + 1))) {
        return Student{std::string(owner), std::string(owner)};
    }
    return Student{std::string(owner.substr(cut + 1)), std::string(owner.substr(0, cut))};
}

// "[LATE_]anon_<code>_<attachment>_<file>". The code is no user id, even where it has only digits.
std::optional<size_t> anonymous_code_at(const std::vector<std::string_view>& parts) {
    constexpr size_t code_length = 5;
    const size_t at = parts[0] == "LATE" ? 2 : 1;
    const bool fits = parts.size() > at + 1 && parts[at - 1] == "anon" &&
                      (parts[at].size() == code_length || !is_number(parts[at])) && parts[at] != "LATE";
    return fits ? std::optional(at) : std::nullopt;
}

struct BlackboardName {
    // "<assignment>_<user>".
    std::string_view owner;
    std::string_view time;
    std::string_view tail;
};

std::optional<BlackboardName> blackboard_name(std::string_view name) {
    constexpr std::string_view mark = "_attempt_";
    constexpr std::string_view shape = "0000-00-00-00-00-00";
    for (auto at = name.find(mark); at != none; at = name.find(mark, at + 1)) {
        const auto time = name.substr(at + mark.size(), shape.size());
        if (std::ranges::equal(time, shape, [](char c, char kind) { return kind == '0' ? is_digit(c) : c == kind; })) {
            return BlackboardName{name.substr(0, at), time, name.substr(at + mark.size() + shape.size())};
        }
    }
    return std::nullopt;
}

// A receipt starts with "Name: Full Name (user)".
std::optional<Student> student_on_receipt(const std::string& receipt) {
    const auto line = trim(std::string_view(receipt).substr(0, receipt.find('\n')));
    const auto colon = line.find(':');
    const auto open = line.rfind('(');
    if (colon == none || open == none || open < colon || !line.ends_with(')')) {
        return std::nullopt;
    }
    return Student{std::string(line.substr(open + 1, line.size() - open - 2)),
                   std::string(trim(line.substr(colon + 1, open - colon - 1)))};
}

// "Oct 10, 2025 922 PM" or "10 October 2025 21:22", as text that sorts by time.
std::optional<std::string> sortable_time(std::string_view text) {
    constexpr std::string_view months = "jan feb mar apr may jun jul aug sep oct nov dec ";
    auto month = none;
    std::vector<std::string> numbers;
    std::string half;
    for (const auto& word : plain_words(text)) {
        if (is_number(word) && word.size() <= 4) {
            numbers.push_back(word);
        } else if (word == "am" || word == "pm") {
            half = word;
        } else if (word.size() >= 3 && month == none) {
            month = months.find(word.substr(0, 3) + " ");
        }
    }
    if (month == none || numbers.size() < 3 || numbers[1].size() != 4) {
        return std::nullopt;
    }
    auto clock = std::stoi(numbers[2] + (numbers.size() > 3 && numbers[2].size() <= 2 ? numbers[3] : ""));
    clock = half.empty() ? clock : clock % 1200 + (half == "pm" ? 1200 : 0);
    return fmt::format("{}-{:02}-{:0>2} {:02}:{:02}", numbers[1], month / 4 + 1, numbers[0], clock / 100, clock % 100);
}

} // namespace

PathReader moodle_reader(const Top& top) {
    // Blind marking gives everybody the site's word for "Participant".
    constexpr size_t fewest_to_tell = 3;
    std::set<std::string> names;
    std::set<std::string> ids;
    for (const auto& [name, item] : top.items) {
        if (const auto owner = moodle_owner(name)) {
            names.insert(owner->name);
            ids.insert(owner->id);
        }
    }
    const bool is_blind = names.size() == 1 && ids.size() >= fewest_to_tell;
    return [is_blind](std::string_view path) -> std::optional<Claim> {
        const auto [first, rest] = first_and_rest(path);
        auto student = moodle_owner(first);
        if (!student) {
            return std::nullopt;
        }
        student->is_anonymous = is_blind || is_participant_word(student->name);
        student->name += student->is_anonymous ? " " + student->id : "";
        const auto plugin_end = first.find('_', first.find(moodle_mark) + moodle_mark.size());
        return Claim{{*student}, joined_path(plugin_end == none ? "" : first.substr(plugin_end + 1), rest)};
    };
}

PathReader canvas_reader(const Top& top) {
    std::set<std::string> problem_keys;
    for (const auto& id : top.problem_ids) {
        problem_keys.insert(name_key(id));
    }
    // Canvas makes no folders.
    std::set<std::string, std::less<>> folders;
    for (const auto& [name, item] : top.items) {
        if (item.is_folder && !is_archive_name(name)) {
            folders.insert(name);
        }
    }
    return [problem_keys, folders](std::string_view path) -> std::optional<Claim> {
        const auto [first, rest] = first_and_rest(path);
        const auto parts = split(first, '_');
        const auto code_at = anonymous_code_at(parts);
        for (size_t i = code_at.value_or(0); i + 1 < parts.size() && !folders.contains(first); ++i) {
            const bool typed_in = parts[i + 1] == "text.html" || parts[i + 1] == "link.html";
            const bool uploaded = i + 2 < parts.size() && is_number(parts[i + 1]);
            const bool is_anonymous = code_at == i;
            if ((!is_anonymous && !is_canvas_id(parts[i])) || (!typed_in && !uploaded)) {
                continue;
            }
            const bool late = is_anonymous ? i == 2 : i > 0 && to_lower(parts[i - 1]) == "late";
            const auto id = (is_anonymous ? "anon_" : "") + std::string(parts[i]);
            const auto name = join({parts.begin(), parts.begin() + static_cast<ptrdiff_t>(i - (late ? 1 : 0))}, "_");
            const auto file = first.substr(parts[typed_in ? i + 1 : i + 2].data() - first.data());
            return Claim{.students = {{.id = id,
                                       .name = name.empty() || is_anonymous ? id : name,
                                       .is_anonymous = is_anonymous}},
                         .file = joined_path(before_resubmission(file, problem_keys), rest),
                         .late = late,
                         .upload = std::string(parts[i + 1])};
        }
        return std::nullopt;
    };
}

PathReader blackboard_reader(const Top& top) {
    std::set<std::string, std::less<>> owners;
    std::map<std::string, Student, std::less<>> students;
    size_t length_by_receipt = 0;
    for (const auto& [name, item] : top.items) {
        const auto parts = blackboard_name(name);
        if (!parts) {
            continue;
        }
        owners.emplace(parts->owner);
        if (parts->tail == ".txt" && item.entry != nullptr && item.entry->kind == Entry::Kind::file &&
            item.entry->span.size < mebibyte) {
            const auto student = student_on_receipt(decode_text(top.inventory.read(*item.entry)));
            if (student && !student->name.empty() && parts->owner.ends_with("_" + student->id)) {
                students.emplace(parts->owner, *student);
                length_by_receipt = parts->owner.size() - student->id.size();
            }
        }
    }
    const auto shared = assignment_length(owners, '_');
    for (const auto& owner : owners) {
        const auto length = length_by_receipt > 0 && length_by_receipt <= shared ? length_by_receipt : shared;
        const auto user = owner.substr(length > 0 ? length : owner.rfind('_') + 1);
        students.emplace(owner, Student{user, user});
    }
    return [students](std::string_view path) -> std::optional<Claim> {
        const auto [first, rest] = first_and_rest(path);
        const auto parts = blackboard_name(first);
        const auto student = parts ? students.find(parts->owner) : students.end();
        if (student == students.end()) {
            return std::nullopt;
        }
        return Claim{
            .students = {student->second},
            .file = joined_path(parts->tail.starts_with('_') ? parts->tail.substr(1) : "", rest),
            .attempt = std::string(parts->time),
            .time = fmt::format("{} {}", parts->time.substr(0, 10), replace_all(parts->time.substr(11), "-", ":"))};
    };
}

PathReader brightspace_reader(const Top& /*top*/) {
    return [](std::string_view path) -> std::optional<Claim> {
        constexpr std::string_view gap = " - ";
        if (path == "index.html") {
            return Claim{};
        }
        const auto [first, rest] = first_and_rest(path);
        const auto ids = split(first.substr(0, first.find(gap)), '-');
        if (!contains(first, gap) || ids.size() != 2 || !is_number(ids[0]) || !is_number(ids[1])) {
            return std::nullopt;
        }
        const auto after_ids = first.substr(first.find(gap) + gap.size());
        const auto claim = [&](size_t name_end, const std::string& file, const std::string& time) {
            return Claim{.students = {{std::string(ids[0]), std::string(after_ids.substr(0, name_end))}},
                         .file = file,
                         .attempt = time,
                         .time =
                             time.empty() ? std::string(after_ids.substr(std::min(name_end, after_ids.size()))) : time};
        };
        for (auto at = after_ids.find(gap); at != none; at = after_ids.find(gap, at + 1)) {
            const auto after_name = after_ids.substr(at + gap.size());
            const auto end = after_name.find(gap);
            if (const auto time = sortable_time(after_name.substr(0, end))) {
                return claim(at, joined_path(end == none ? "" : after_name.substr(end + gap.size()), rest), *time);
            }
        }
        // The date is in another language, so attempts have no order, and differing ones come out as ambiguous.
        const auto last = after_ids.rfind(gap);
        return claim(last, joined_path(last == none ? "" : after_ids.substr(last + gap.size()), rest), "");
    };
}

PathReader repositories_reader(const Top& top) {
    std::set<std::string, std::less<>> clones;
    for (const auto& [name, item] : top.items) {
        if (item.has_git) {
            clones.insert(name);
        }
    }
    auto assignment = clones.size() < 2 ? "" : clones.begin()->substr(0, assignment_length(clones, '-'));
    // Better than a guess: a problem's id, or the name of the folder that GitHub Classroom clones into.
    auto known = top.problem_ids;
    const auto around = fs::weakly_canonical(fs::absolute(top.inventory.path()) / top.prefix / "x").parent_path();
    known.push_back(replace_all(around.filename().native(), "-submissions", ""));
    std::ranges::sort(known, {}, &std::string::size);
    for (const auto& name : known) {
        if (std::ranges::all_of(clones, [&](const std::string& clone) { return clone.starts_with(name + "-"); })) {
            assignment = name + "-";
        }
    }
    std::map<std::string, std::string, std::less<>> users;
    for (const auto& [name, item] : top.items) {
        if (item.is_folder && !clones.empty() && name.starts_with(assignment)) {
            users.emplace(name, name.substr(assignment.size()));
        }
    }
    // One student who hands in a .git does not make a plain class a set of clones.
    if (2 * clones.size() < users.size() || assignment.empty()) {
        users.clear();
    }
    return [users](std::string_view path) -> std::optional<Claim> {
        const auto [first, rest] = first_and_rest(path);
        const auto user = users.find(first);
        return user == users.end() ? std::optional<Claim>() : Claim{{{user->second, user->second}}, std::string(rest)};
    };
}

} // namespace judge::batch
