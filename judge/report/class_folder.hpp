#pragma once

#include "judge/report/class_json.hpp"
#include "judge/report/grade_sheets.hpp"
#include "sandbox/descriptor.hpp"

namespace judge {

// As write_file_atomically, for what is too large to gather in memory first.
void stream_atomically(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

// The folder that `grade --out` writes. Each file is replaced whole, and no other file there is touched.
class ClassFolder {
public:
    // Makes the folder, locks it, and reads the last run's results in it. Throws InputError where it cannot be written,
    // or another run has it.
    explicit ClassFolder(std::filesystem::path path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    // Fills in `report.changes`, if there was a last run.
    void compare(ClassReport& report) const;

    void write(const ClassReport& report) const;
    void write_csv(const std::string& name, std::string_view csv) const;

private:
    void write_feedback(const ClassReport& report) const;

    std::filesystem::path path_;
    sandbox::Descriptor lock_;
    std::optional<std::vector<EarlierMark>> earlier_;
    std::string unreadable_;
};

} // namespace judge
