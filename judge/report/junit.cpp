#include "judge/base/display.hpp"
#include "judge/report/checks.hpp"
#include "judge/report/escape.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

struct Totals {
    size_t tests = 0;
    size_t failures = 0;
    size_t errors = 0;
    size_t skipped = 0;
    double seconds = 0;

    void add(const CheckSuite& suite) {
        for (const auto& check : suite.checks) {
            ++tests;
            failures += check.status == Check::Status::failed ? 1 : 0;
            errors += check.status == Check::Status::error ? 1 : 0;
            skipped += check.status == Check::Status::skipped ? 1 : 0;
            seconds += check.seconds;
        }
    }

    [[nodiscard]] std::string attributes() const {
        return fmt::format(R"(tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")", tests, failures,
                           errors, skipped, seconds);
    }
};

std::string attribute(std::string_view text) {
    return markup_text(printable_line(text));
}

std::string outcome(const Check& check) {
    if (check.status == Check::Status::passed) {
        return "";
    }
    // Some readers show only the body, and others only the attribute.
    const auto body = markup_text(check.details.empty() ? check.message : check.message + "\n\n" + check.details);
    if (check.status == Check::Status::warning) {
        return fmt::format("<system-out>warning: {}</system-out>", body);
    }
    if (check.status == Check::Status::skipped) {
        return fmt::format(R"(<skipped message="{}"/>)", attribute(check.message));
    }
    return fmt::format(R"(<{0} message="{1}">{2}</{0}>)", check.status == Check::Status::error ? "error" : "failure",
                       attribute(check.message), body);
}

std::string test_case(const CheckSuite& suite, const Check& check) {
    auto xml = fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}")", attribute(suite.name),
                           attribute(check.name), check.seconds);
    if (!check.where.file.empty()) {
        xml += fmt::format(R"( file="{}")", attribute(check.where.file));
    }
    if (check.where.line > 0) {
        xml += fmt::format(R"( line="{}")", check.where.line);
    }
    const auto inner = outcome(check);
    return inner.empty() ? xml + "/>\n" : fmt::format("{}>\n      {}\n    </testcase>\n", xml, inner);
}

} // namespace

std::string junit_xml(std::string_view title, const std::vector<CheckSuite>& suites) {
    Totals all;
    for (const auto& suite : suites) {
        all.add(suite);
    }
    auto xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"{}\" {}>\n",
                           attribute(title), all.attributes());
    for (const auto& suite : suites) {
        Totals own;
        own.add(suite);
        xml += fmt::format("  <testsuite name=\"{}\" {}>\n", attribute(suite.name), own.attributes());
        for (const auto& check : suite.checks) {
            xml += test_case(suite, check);
        }
        xml += "  </testsuite>\n";
    }
    xml += "</testsuites>\n";
    return xml;
}

} // namespace judge
