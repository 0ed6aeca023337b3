#include "judge/language/memory_reports.hpp"

#include "judge/base/yaml.hpp"

#include <algorithm>

namespace judge {

MemoryReports read_memory_reports(const yaml::Node& node) {
    node.allow_keys({"begins", "ends", "clean", "signs"});
    const auto text_at = [&](std::string_view key) {
        if (node.at(key).text().empty()) {
            node.at(key).fail("this text cannot be empty");
        }
        return node.at(key).text();
    };
    MemoryReports reports{text_at("begins"), text_at("ends"), text_at("clean")};
    std::vector<std::string> names(fault_kinds().size());
    std::ranges::transform(fault_kinds(), names.begin(), [](auto kind) { return std::string(kind.name); });
    for (const auto& sign : node.at("signs").items()) {
        sign.allow_keys({"kind", "when"});
        reports.signs.push_back({&fault_kinds().at(sign.at("kind").choice(names)), sign.at("when").texts()});
    }
    return reports;
}

} // namespace judge
