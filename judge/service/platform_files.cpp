#include "judge/service/platform_files.hpp"

#include "judge/base/display.hpp"
#include "judge/batch/gradebook.hpp"
#include "judge/report/platform_exports.hpp"

#include <fmt/format.h>

namespace judge::service {

PlatformFiles::PlatformFiles(const PlatformRequest& request) {
    if (request.worksheet) {
        worksheet_ = batch::read_worksheet(*request.worksheet, request.out_of, warnings_);
    }
    if (request.canvas_column) {
        canvas_ = batch::find_canvas_column(request.roster, *request.canvas_column, request.out_of, warnings_);
    }
}

std::vector<batch::RosterEntry> PlatformFiles::moodle_participants() const {
    return worksheet_ ? worksheet_->participants : std::vector<batch::RosterEntry>();
}

void PlatformFiles::write(const ClassFolder& folder, ClassReport& report) const {
    auto& warnings = report.warnings;
    if (!report.problems_are_in_doubt) {
        warnings.insert(warnings.end(), warnings_.begin(), warnings_.end());
    }
    const auto write_one = [&](const std::string& platform, const std::optional<ImportFile>& file) {
        const auto name = platform + ".csv";
        if (file && !report.problems_are_in_doubt) {
            folder.write_csv(name, file->csv);
            warnings.insert(warnings.end(), file->warnings.begin(), file->warnings.end());
            return;
        }
        if (file) {
            warnings.push_back(name + " is not written, since it is unclear which problems were set.");
        }
        if (std::error_code absent; std::filesystem::exists(folder.path() / name, absent)) {
            warnings.push_back(fmt::format(
                "{} is from an earlier run, and may hold other grades; remove it, or give --{} to write it anew.",
                printable_line((folder.path() / name).string()), file ? "problem" : platform));
        }
    };
    write_one("moodle", worksheet_ ? std::optional(moodle_export(report, worksheet_->sheet)) : std::nullopt);
    write_one("canvas", canvas_ ? std::optional(canvas_export(report, *canvas_)) : std::nullopt);
}

} // namespace judge::service
