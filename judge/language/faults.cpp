#include "judge/language/faults.hpp"

#include "judge/base/text.hpp"
#include "judge/base/yaml.hpp"

#include <algorithm>
#include <iterator>

namespace judge {
namespace {

// An empty one would be found everywhere.
void add_signs(const yaml::Node& node, std::vector<std::string>& signs) {
    for (const auto& sign : node.one_or_more()) {
        if (signs.emplace_back(sign.text()).empty()) {
            sign.fail("this text cannot be empty");
        }
    }
}

void add_signs_by_kind(const yaml::Node& node, FaultSigns& faults) {
    std::vector<std::string> names;
    std::ranges::transform(fault_kinds(), std::back_inserter(names), [](auto kind) { return std::string(kind.name); });
    node.allow_keys(names);
    for (const auto& entry : node.entries()) {
        add_signs(entry.value, faults.signs[entry.key]);
    }
}

TracebackShape read_traceback_shape(const yaml::Node& node) {
    node.allow_keys({"heading", "frame", "place", "folders", "innermost"});
    TracebackShape shape{.frame = node.at("frame").text()};
    if (const auto* heading = node.find("heading")) {
        shape.heading = heading->text();
    }
    if (const auto* place = node.find("place")) {
        constexpr std::string_view file = "{file}";
        constexpr std::string_view line = "{line}";
        const auto& text = place->text();
        if (!text.starts_with(file) || !text.ends_with(line) || text.size() == file.size() + line.size()) {
            place->fail("expected {file}, some text and {line}, such as '{file}:{line}'");
        }
        shape.gap = text.substr(file.size(), text.size() - file.size() - line.size());
    }
    if (const auto* folders = node.find("folders")) {
        shape.has_folders = folders->boolean();
    }
    if (const auto* innermost = node.find("innermost")) {
        shape.innermost_is_last = innermost->choice({"first", "last"}) == 1;
    }
    return shape;
}

FaultSigns::Reports read_reports(const yaml::Node& node) {
    node.allow_keys({"openings", "traceback", "figures", "thrown"});
    FaultSigns::Reports reports{.traceback = read_traceback_shape(node.at("traceback"))};
    add_signs(node.at("openings"), reports.openings);
    if (const auto* figures = node.find("figures")) {
        reports.figures = read_surroundings(*figures);
    }
    if (const auto* thrown = node.find("thrown")) {
        reports.thrown = thrown->text();
    }
    return reports;
}

} // namespace

const std::vector<FaultKind>& fault_kinds() {
    static const std::vector<FaultKind> all{
        {"second_reader",
         "A new reader of the input finds nothing, as an earlier one has taken or closed it; use one."},
        {"end_of_input", "The program waits for more input, but the input has ended."},
        {"missing_return", "A function reaches its end without returning a value."},
        {"division_by_zero", "A number is divided by zero."},
        {"recursion", "The recursion goes too deep; check that it always reaches a case that stops it."},
        {"empty_container", "An element is taken from a container that is empty."},
        {"missing_key", "A key is looked up that is not in the map."},
        {"not_a_number", "Text is turned into a number, but it is not one of that kind."},
        {"number_too_large", "A number is too large for the type that it is read into."},
        {"index", "An index is past the end of an array, list or string, or before its start."},
        {"empty_optional", "The value of an optional is used while it holds none."},
        {"null_pointer", "A null pointer is used."},
        {"no_value", "Something that is None, null or undefined is used as if it held a value."},
        {"unknown_name", "A name is used that has no value yet; check its spelling, and where it is set."},
        {"use_after_free", "Memory is used after it was freed."},
        {"double_free", "The same memory is freed twice."},
        {"dangling", "A local variable is used after its function or block has ended."},
        {"array_size", "An array is given a size that is not positive."},
        {"bad_address", "A pointer or an index leads to memory that is not the program's own."},
        {"uninitialised", "A variable is used before it has been given a value."},
        {"leak", "Memory is allocated and never freed: it leaks."},
        {"overflow", "A signed integer overflows: the result is too large for its type."},
        {"assertion", "An assertion fails."},
        {"exception", "An exception is raised, and nothing catches it."}};
    return all;
}

Surroundings read_surroundings(const yaml::Node& node) {
    const size_t star = node.text().find('*');
    if (star == 0 || star == std::string::npos) {
        node.fail("expected some text and then a * for the part that differs, such as 'failed: *'");
    }
    return {node.text().substr(0, star), node.text().substr(star + 1)};
}

std::string_view Surroundings::last_in(std::string_view log) const {
    const size_t start = before.empty() ? std::string_view::npos : log.rfind(before);
    if (start == std::string_view::npos) {
        return "";
    }
    const auto rest = log.substr(start + before.size());
    const auto line = rest.substr(0, rest.find('\n'));
    const size_t end = after.empty() ? line.size() : line.find(after);
    return end == std::string_view::npos ? "" : line.substr(0, end);
}

void FaultSigns::add(const yaml::Node& block) {
    block.allow_keys({"signs", "traceback", "exceptions", "before_exception", "assertion", "thrown", "thrown_message",
                      "cause", "reports"});
    for (const auto& [key, where, value] : block.entries()) {
        if (key == "signs") {
            add_signs_by_kind(value, *this);
        } else if (key == "traceback") {
            tracebacks.push_back(read_traceback_shape(value));
        } else if (key == "exceptions") {
            add_signs(value, exception_endings);
        } else if (key == "cause") {
            cause = value.text();
        } else if (key == "reports") {
            reports = read_reports(value);
        } else {
            (key == "before_exception" ? before_exception
             : key == "assertion"      ? assertion
             : key == "thrown"         ? thrown_type
                                       : thrown_message) = read_surroundings(value);
        }
    }
}

const FaultKind* FaultSigns::kind_in(std::string_view text) const {
    const auto found = std::ranges::find_if(fault_kinds(), [&](const FaultKind& kind) {
        const auto own = signs.find(kind.name);
        return own != signs.end() &&
               std::ranges::any_of(own->second, [&](const std::string& sign) { return contains(text, sign); });
    });
    return found == fault_kinds().end() ? nullptr : &*found;
}

} // namespace judge
