#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/base/yaml.hpp"
#include "judge/batch/layout.hpp"

namespace judge::batch {
namespace {

constexpr std::string_view metadata_name = "submission_metadata.yml";
constexpr std::string_view folder_start = "submission_";

struct Submitter {
    std::string name;
    std::string sid;
    std::string email;
    // Of the submission.
    std::string time;
};
using Submitters = std::map<std::string, std::vector<Submitter>, std::less<>>;

// Ruby writes its keys with a colon in front.
const yaml::Node* field(const yaml::Node& map, const std::string& key) {
    const auto* found = map.find(":" + key);
    found = found != nullptr ? found : map.find(key);
    return found == nullptr || found->is_null() ? nullptr : found;
}

std::string text_field(const yaml::Node& map, const std::string& key) {
    const auto* found = field(map, key);
    return found == nullptr ? "" : std::string(trim(found->text()));
}

bool add_submitters(std::string_view text, Submitters& all) {
    try {
        const auto document = yaml::parse(text, std::string(metadata_name));
        for (const auto& submission : document.entries()) {
            if (const auto* people = field(submission.value, "submitters")) {
                for (const auto& person : people->items()) {
                    all[submission.key].push_back({text_field(person, "name"), text_field(person, "sid"),
                                                   text_field(person, "email"),
                                                   text_field(submission.value, "created_at")});
                }
            }
        }
        return true;
    } catch (const InputError&) {
        // Such a submission is still judged, under the name of its folder.
        return false;
    }
}

// The file also holds every autograder result, and can be far larger than the YAML reader takes. So each
// submission's time and list of submitters are cut out and read alone.
Submitters read_submitters(std::string_view text) {
    Submitters all;
    std::string cutting;
    size_t key_indent = 0;
    bool inside = false;
    for (const auto line : split_lines(text)) {
        const auto indent = line.find_first_not_of(' ');
        if (indent == 0) {
            add_submitters(cutting, all);
            cutting.clear();
            key_indent = 0;
            inside = true;
        } else if (indent != std::string_view::npos && (key_indent == 0 || indent == key_indent)) {
            key_indent = indent;
            inside = line[indent] == '-' ? inside : contains(line, "submitters") || contains(line, "created_at");
        }
        cutting += inside ? std::string(line) + "\n" : "";
    }
    add_submitters(cutting, all);
    if (all.empty() && text.size() <= yaml::most_bytes) {
        add_submitters(text, all);
    }
    return all;
}

// Students type their own sid, so two may give the same one.
std::map<std::string, std::vector<Student>, std::less<>> students_by_folder(const Submitters& submitters) {
    std::map<std::string, std::string> email_by_sid;
    std::map<std::string, std::vector<Student>, std::less<>> students;
    for (const auto& [folder, people] : submitters) {
        for (const auto& person : people) {
            const bool own_sid =
                !person.sid.empty() && email_by_sid.emplace(person.sid, person.email).first->second == person.email;
            auto id = own_sid ? person.sid : person.email;
            id = id.empty() ? folder + (people.size() > 1 ? " " + person.name : "") : id;
            students[folder].push_back({id, person.name.empty() ? id : person.name});
        }
    }
    return students;
}

} // namespace

PathReader gradescope_reader(const Top& top) {
    const auto metadata = top.items.find(metadata_name);
    const auto* entry = metadata == top.items.end() ? nullptr : metadata->second.entry;
    const bool readable = entry != nullptr && entry->kind == Entry::Kind::file;
    const auto submitters = readable ? read_submitters(top.inventory.read(*entry)) : Submitters();
    return [submitters, students = students_by_folder(submitters)](std::string_view path) -> std::optional<Claim> {
        if (path == metadata_name) {
            return Claim{};
        }
        const auto [first, rest] = first_and_rest(path);
        if (!first.starts_with(folder_start) || !is_number(first.substr(folder_start.size()))) {
            return std::nullopt;
        }
        const std::string folder(first);
        const auto known = students.find(first);
        if (known == students.end()) {
            return Claim{{{.id = folder, .name = folder, .is_anonymous = true}}, std::string(rest), folder};
        }
        return Claim{.students = known->second,
                     .file = std::string(rest),
                     .attempt = folder,
                     .time = submitters.at(folder).front().time};
    };
}

} // namespace judge::batch
