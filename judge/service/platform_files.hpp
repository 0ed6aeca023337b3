#pragma once

#include "judge/batch/worksheet.hpp"
#include "judge/report/class_folder.hpp"

namespace judge::service {

struct PlatformRequest {
    // Moodle's grading worksheet, and the heading of a column in Canvas's gradebook.
    std::optional<std::filesystem::path> worksheet;
    std::optional<std::string> canvas_column;
    // May be empty.
    std::filesystem::path roster;
    std::optional<double> out_of;
};

// The files that take a class's grades back to Moodle and Canvas.
class PlatformFiles {
public:
    // Settles the columns and the scales, before anything is judged. Throws InputError.
    explicit PlatformFiles(const PlatformRequest& request);

    [[nodiscard]] bool are_wanted() const { return worksheet_ || canvas_; }
    [[nodiscard]] std::vector<batch::RosterEntry> moodle_participants() const;

    // Writes those that are wanted, unless the problems are in doubt. Adds to the report's warnings.
    void write(const ClassFolder& folder, ClassReport& report) const;

private:
    std::optional<batch::WorksheetFile> worksheet_;
    std::optional<CanvasColumn> canvas_;
    std::vector<std::string> warnings_;
};

} // namespace judge::service
