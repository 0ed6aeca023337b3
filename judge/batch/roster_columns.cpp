#include "judge/batch/roster_columns.hpp"

#include "judge/base/names.hpp"
#include "judge/base/text.hpp"

#include <set>

namespace judge::batch {

RosterColumns columns_headed(const CsvRow& row) {
    RosterColumns columns;
    for (size_t column = 0; column < row.cells.size(); ++column) {
        if (const auto heading = heading_of(row.cell(column)); heading && *heading <= Heading::group) {
            columns.emplace(*heading, column);
        }
    }
    if (columns.size() == columns.count(Heading::group)) {
        return {};
    }
    // Beside "Vorname", "Name" is the last name, and beside "Apellidos", "Nombre" is the first.
    const bool has_first = columns.contains(Heading::first_name);
    if (columns.contains(Heading::name) && has_first != columns.contains(Heading::last_name)) {
        auto node = columns.extract(Heading::name);
        node.key() = has_first ? Heading::last_name : Heading::first_name;
        columns.insert(std::move(node));
    }
    return columns;
}

RosterEntry entry_in(const CsvRow& row, const RosterColumns& columns, const std::filesystem::path& file) {
    RosterEntry entry;
    std::string parts;
    for (const auto& [heading, column] : columns) {
        const auto cell = on_one_line(row.cell(column));
        if (cell.empty()) {
            continue;
        }
        if (heading == Heading::group) {
            entry.groups.push_back(cell);
        } else if (heading == Heading::canvas_id) {
            const auto id = id_in(row, column, file);
            entry.canvas_id = is_number(id) ? id : "";
        } else if (const auto label = numbered_label(cell); is_participant_word(label.word)) {
            entry.participant = label.number;
        } else if (heading == Heading::name) {
            entry.name = entry.name.empty() ? cell : entry.name;
        } else if (heading > Heading::name) {
            parts += " " + cell;
        } else if (auto id = id_in(row, column, file); !id.empty()) {
            entry.ids.push_back(std::move(id));
        }
    }
    entry.name = entry.name.empty() ? std::string(trim(parts)) : entry.name;
    return entry;
}

void drop_repeated(std::vector<RosterEntry>& entries) {
    std::set<std::vector<std::string>> seen;
    std::erase_if(entries, [&](const RosterEntry& entry) {
        auto identity = entry.ids;
        identity.insert(identity.end(), {entry.name, entry.participant, entry.canvas_id});
        const bool has_id = !entry.ids.empty() || !entry.participant.empty() || !entry.canvas_id.empty();
        return has_id && !seen.insert(identity).second;
    });
}

} // namespace judge::batch
