#pragma once

#include "judge/batch/inventory.hpp"
#include "judge/result/class.hpp"

#include <map>
#include <optional>

namespace judge::batch {

// What a path in a download says.
struct Claim {
    // Several for a team. None for a file of the platform's own, such as an index.
    std::vector<Student> students;
    // The path that the student gave the file; empty for the student's folder itself, or for a receipt.
    std::string file;
    // In natural order, a later attempt comes after an earlier one.
    std::string attempt;
    bool late = false;
    // Where a platform numbers each upload: of two files with one name, the higher replaces the lower.
    std::string upload;
    // When the attempt was handed in, where the download tells: "2027-01-15 23:59", or text that could not be read.
    std::string time;
};

// Takes a path from the top of the download. Gives nothing for a path that does not fit the layout.
using PathReader = std::function<std::optional<Claim>(std::string_view path)>;

// One level of the inventory, seen as the top of a download.
struct Top {
    struct Item {
        const Entry* entry = nullptr;
        bool is_folder = false;
        bool has_git = false;
    };

    const Inventory& inventory;
    // Empty, or ending in /.
    std::string prefix;
    std::map<std::string, Item, std::less<>> items;
    std::vector<std::string> problem_ids;
};

// Each gives a reader for its platform's names, whether or not any fit.
PathReader moodle_reader(const Top& top);
PathReader canvas_reader(const Top& top);
PathReader blackboard_reader(const Top& top);
PathReader brightspace_reader(const Top& top);
PathReader gradescope_reader(const Top& top);
PathReader repositories_reader(const Top& top);
// For a pattern such as "{name}_{id}/{file}". Throws InputError for a bad one.
PathReader pattern_reader(const std::string& pattern);

struct LayoutOptions {
    // One of layout_ids(), or empty to recognise it.
    std::string layout;
    std::string pattern;
    std::vector<std::string> source_extensions;
    std::vector<std::string> problem_ids;
    // Whether a source file at the top is a student's whole submission.
    bool one_problem = false;
};

struct Layout {
    std::string id;
    // "a Moodle download".
    std::string description;
    // The folders around the class: empty, or ending in /.
    std::string prefix;
    PathReader read;
};

std::vector<std::string> layout_ids();
Layout recognise_layout(const Inventory& inventory, const LayoutOptions& options);

// "ann/work/sum.py" gives "ann" and "work/sum.py".
std::pair<std::string_view, std::string_view> first_and_rest(std::string_view path);

} // namespace judge::batch
