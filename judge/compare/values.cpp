#include "judge/compare/values.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/compare/output.hpp"
#include "judge/problem/type_check.hpp"

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

using Kind = Value::Kind;

bool scalars_agree(const Value& expected, const Value& actual, const Comparison& comparison) {
    if (expected.kind == Kind::real && (actual.kind == Kind::real || actual.kind == Kind::integer)) {
        const double number = actual.kind == Kind::real ? actual.real : static_cast<double>(actual.integer);
        return expected.real == number || (std::isnan(expected.real) && std::isnan(number)) ||
               is_close(expected.real, number, comparison.tolerance.value_or(0));
    }
    if (expected.kind == Kind::text && actual.kind == Kind::text && comparison.ignore_case) {
        return fold_case(expected.text) == fold_case(actual.text);
    }
    return expected == actual;
}

// Keys match exactly, except that 1 and 1.0 are one key, and so are 0.0 and -0.0.
std::string key_text(const Value& key) {
    if (key.kind == Kind::real && key.real == std::floor(key.real) && std::abs(key.real) < 1e18) {
        return std::to_string(static_cast<int64_t>(key.real));
    }
    if (key.kind == Kind::set) {
        std::vector<std::string> items(key.items.size());
        std::ranges::transform(key.items, items.begin(), key_text);
        std::ranges::sort(items);
        return "{" + join(items, ", ") + "}";
    }
    return key.kind == Kind::other ? "?" + key.text : to_string(key);
}

std::optional<ValueDifference> below(const std::string& step, std::optional<ValueDifference> difference) {
    difference->path.insert(0, "[" + step + "]");
    return difference;
}

std::optional<ValueDifference> compare_maps(const Value& expected, const Value& actual, const Comparison& comparison) {
    std::map<std::string, const Value*> found;
    for (size_t i = 0; i + 1 < actual.items.size(); i += 2) {
        found[key_text(actual.items[i])] = &actual.items[i + 1];
    }
    for (size_t i = 0; i + 1 < expected.items.size(); i += 2) {
        const auto entry = found.find(key_text(expected.items[i]));
        if (entry == found.end()) {
            return ValueDifference{"", &expected, &actual};
        }
        if (auto difference = compare_values(expected.items[i + 1], *entry->second, comparison)) {
            return below(to_string(expected.items[i]), std::move(difference));
        }
    }
    return std::nullopt;
}

// Items that are the same pair off at once, so only those that a tolerance may join are tried against each other.
bool sets_agree(const Value& expected, const Value& actual, const Comparison& comparison) {
    std::multimap<std::string, const Value*> left;
    for (const auto& item : actual.items) {
        left.emplace(key_text(item), &item);
    }
    std::vector<const Value*> unpaired;
    for (const auto& item : expected.items) {
        if (const auto same = left.find(key_text(item)); same != left.end()) {
            left.erase(same);
        } else {
            unpaired.push_back(&item);
        }
    }
    for (const auto* item : unpaired) {
        const auto near = std::ranges::find_if(
            left, [&](const auto& other) { return !compare_values(*item, *other.second, comparison); });
        if (near == left.end()) {
            return false;
        }
        left.erase(near);
    }
    return left.empty();
}

} // namespace

std::optional<ValueDifference> compare_values(const Value& expected, const Value& actual,
                                              const Comparison& comparison) {
    const ValueDifference here{"", &expected, &actual};
    if (expected.kind == Kind::set && actual.kind == Kind::set) {
        return sets_agree(expected, actual, comparison) ? std::nullopt : std::optional(here);
    }
    if (expected.kind < Kind::list || expected.kind > Kind::map) {
        return scalars_agree(expected, actual, comparison) ? std::nullopt : std::optional(here);
    }
    if (expected.kind != actual.kind || expected.items.size() != actual.items.size()) {
        return here;
    }
    if (expected.kind == Kind::map) {
        return compare_maps(expected, actual, comparison);
    }
    for (size_t i = 0; i < expected.items.size(); ++i) {
        if (auto difference = compare_values(expected.items[i], actual.items[i], comparison)) {
            return below(std::to_string(i), std::move(difference));
        }
    }
    return std::nullopt;
}

std::optional<Value> as_type(Value value, const Type& type) {
    const std::vector<Function> no_functions;
    try {
        TypeCheck(no_functions).check(value, type);
        return value;
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

} // namespace judge
