#pragma once

#include <optional>
#include <string>
#include <vector>

namespace judge {

// Moodle's grading worksheet, without any title above its headings or total below its students.
struct MoodleWorksheet {
    struct Row {
        std::string participant;
        // At least one for each heading.
        std::vector<std::string> cells;
    };

    std::vector<std::string> headings;
    std::vector<Row> rows;
    size_t grade_column = 0;
    std::optional<size_t> comment_column;
    double maximum = 0;
    bool has_decimal_comma = false;
};

// An assignment in Canvas's gradebook.
struct CanvasColumn {
    // "Title (assignment id)".
    std::string heading;
    // Absent where nothing tells.
    std::optional<double> maximum;
};

} // namespace judge
