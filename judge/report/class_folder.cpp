#include "judge/report/class_folder.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/report/class_html.hpp"
#include "judge/report/class_text.hpp"
#include "judge/report/result_checks.hpp"

#include <fcntl.h>
#include <fstream>
#include <set>
#include <sys/file.h>
#include <unistd.h>

namespace judge {

void stream_atomically(const fs::path& path, const std::function<void(std::ostream&)>& write) {
    const auto draft = path.parent_path() / (".draft-" + random_word());
    try {
        std::ofstream out(draft, std::ios::binary);
        write(out);
        out.close();
        if (!out) {
            throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
        }
        fs::rename(draft, path);
    } catch (...) {
        unlink(draft.c_str());
        throw;
    }
}

namespace {

// Names that Windows and macOS take too, and tell apart.
class FeedbackNames {
public:
    std::string next(const Student& student) {
        std::string stem(first_bytes(student.name, 80));
        stem += name_and_id(student) == student.name ? "" : "_" + std::string(first_bytes(student.id, 80));
        for (auto& c : stem) {
            const bool is_safe =
                is_name_character(c) || (c & 0x80) != 0 || (&c != stem.data() && contains("-.@", {&c, 1}));
            c = is_safe ? c : '_';
        }
        auto name = stem + ".txt";
        for (int copy = 2; !taken_.insert(fold_case(name)).second; ++copy) {
            name = stem + "-" + std::to_string(copy) + ".txt";
        }
        return name;
    }

private:
    std::set<std::string> taken_;
};

} // namespace

ClassFolder::ClassFolder(fs::path path) : path_(std::move(path)) {
    std::error_code error;
    fs::create_directories(path_ / "feedback", error);
    if (error || access(path_.c_str(), W_OK) != 0) {
        throw InputError({path_.string()}, "cannot write the reports here: " +
                                               (error ? error.message() : std::generic_category().message(errno)));
    }
    // The lock goes with the process, so a run that is killed leaves none behind.
    lock_ = sandbox::Descriptor(open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (flock(lock_.get(), LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK) {
        throw InputError({path_.string()}, "another 'judge grade' is writing its reports here; wait until it has "
                                           "finished, or give another --out");
    }
    try {
        if (fs::exists(path_ / "results.json")) {
            earlier_ = read_marks(path_ / "results.json");
        }
    } catch (const InputError& fault) {
        unreadable_ = printable_line(to_string(fault.diagnostics().front()));
    }
}

void ClassFolder::compare(ClassReport& report) const {
    if (earlier_) {
        report.changes = changes_since(*earlier_, report);
        try {
            report.earlier_changes = read_changes(path_ / "results.json");
        } catch (const InputError& fault) {
            report.warnings.push_back("Cannot tell whose grades changed in earlier runs. " +
                                      printable_line(to_string(fault.diagnostics().front())) + ".");
        }
    } else if (!unreadable_.empty()) {
        report.warnings.push_back("Cannot tell whose grades changed. " + unreadable_ + ".");
    }
}

void ClassFolder::write_csv(const std::string& name, std::string_view csv) const {
    write_file_atomically(path_ / name, std::string(byte_order_mark).append(csv));
}

void ClassFolder::write_feedback(const ClassReport& report) const {
    // The last run's file for a student who has left, or has another name now, must not be handed out.
    std::set<std::string> stale;
    if (earlier_) {
        FeedbackNames earlier_names;
        std::set<std::string_view> ids;
        for (const auto& each : *earlier_) {
            if (ids.insert(each.student.id).second) {
                stale.insert(earlier_names.next(each.student));
            }
        }
    }
    FeedbackNames names;
    for (const auto& row : report.students) {
        const auto name = names.next(row.student);
        stale.erase(name);
        write_file_atomically(path_ / "feedback" / name, feedback_text(report, row));
    }
    for (const auto& name : stale) {
        unlink((path_ / "feedback" / name).c_str());
    }
}

void ClassFolder::write(const ClassReport& report) const {
    write_csv("grades.csv", grades_csv(report));
    write_csv("totals.csv", totals_csv(report));
    write_file_atomically(path_ / "junit.xml", junit_xml("judge grade", class_checks(report)));
    write_feedback(report);
    stream_atomically(path_ / "index.html", [&](std::ostream& out) { write_class_html(out, report); });
    // Last, so that a run that is killed halfway still has the old marks to compare with.
    stream_atomically(path_ / "results.json", [&](std::ostream& out) { write_class_json(out, report); });
}

} // namespace judge
