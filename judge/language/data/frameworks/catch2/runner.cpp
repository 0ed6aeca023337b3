// Starts Catch2's own main on the tests that are asked for, and writes a record of each. It serves versions 2 and 3.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
using ListenerBase = Catch::EventListenerBase;
using AssertionAnswer = void;
#else
#define CATCH_CONFIG_EXTERNAL_INTERFACES
#include <catch2/catch.hpp>
using ListenerBase = Catch::TestEventListenerBase;
using AssertionAnswer = bool;
#endif

#include "report.hpp"

#include <unistd.h>

int catch_main(int count, char** words) asm("__real_main");
int judge_main() asm("__wrap_main");

namespace {

using judge_report::say;

void begin_catch_test(const Catch::TestCaseInfo& test) {
    judge_report::begin_test(test.name, {{"name", test.name},
                                         {"alias", test.tagsAsString()},
                                         {"file", test.lineInfo.file},
                                         {"line", std::to_string(test.lineInfo.line)}});
}

class Reporter : public ListenerBase {
public:
    using ListenerBase::ListenerBase;

    void testCaseStarting(const Catch::TestCaseInfo& test) override {
        ListenerBase::testCaseStarting(test);
        status_.clear();
        failures_ = 0;
        begin_catch_test(test);
    }

    void sectionStarting(const Catch::SectionInfo& section) override { sections_.push_back(section.name); }
    void sectionEnded(const Catch::SectionStats& /*section*/) override { sections_.pop_back(); }

    AssertionAnswer assertionEnded(const Catch::AssertionStats& stats) override {
        constexpr int most_failures = 5;
        const auto& result = stats.assertionResult;
        if (result.getResultType() == Catch::ResultWas::FatalErrorCondition) {
            judge_report::say_calls();
            status_ = crashed;
        } else if (!result.isOk() && ++failures_ <= most_failures) {
            report(stats);
        }
        return AssertionAnswer(true);
    }

    void testCaseEnded(const Catch::TestCaseStats& stats) override {
        ListenerBase::testCaseEnded(stats);
        const auto& cases = stats.totals.testCases;
        if (status_ != crashed) {
            judge_report::end_test(cases.failed > 0   ? (status_.empty() ? "failed" : status_)
                                   : cases.passed > 0 ? "passed"
                                                      : "skipped");
        }
    }

private:
    static constexpr auto crashed = "crashed";

    void report(const Catch::AssertionStats& stats) {
        const auto& result = stats.assertionResult;
        const bool has_thrown = result.getResultType() == Catch::ResultWas::ThrewException;
        std::string text;
        if (!has_thrown && result.hasExpression()) {
            text = result.getExpressionInMacro();
            text += result.hasExpandedExpression() ? "\nwith the values " + result.getExpandedExpression() : "";
            text += result.getResultType() == Catch::ResultWas::DidntThrowException ? "\nthrows nothing" : "";
        }
        for (const auto& info : stats.infoMessages) {
            text += (text.empty() ? "" : "\n") + info.message;
        }
        for (size_t i = 1; i < sections_.size() && !has_thrown; ++i) {
            text += "\nin the section " + sections_[i];
        }
        if (status_.empty()) {
            status_ = has_thrown ? "raised" : "failed";
            if (has_thrown) {
                judge_report::say_last_throw();
            }
            say({{"frame",
                  std::string(result.getSourceInfo().file) + ":" + std::to_string(result.getSourceInfo().line)}});
        }
        say({{"message", text}});
    }

    std::vector<std::string> sections_;
    std::string status_;
    int failures_ = 0;
};

// Catch2 calls a disabled test hidden.
void report_disabled_tests() {
    const auto report = [](const Catch::TestCaseInfo& test) {
        if (test.isHidden()) {
            begin_catch_test(test);
            judge_report::end_test("skipped");
        }
    };
    for (const auto& test : Catch::getRegistryHub().getTestCaseRegistry().getAllTests()) {
        report(test.getTestCaseInfo());
    }
}

} // namespace

CATCH_REGISTER_LISTENER(Reporter)

int judge_main() {
    const auto& request = judge_report::request();
    std::string names;
    for (const auto& test : request.tests) {
        names += names.empty() ? "\"" : ",\"";
        for (const char c : test) {
            names += c == '\\' || c == ',' || c == '"' ? std::string{'\\', c} : std::string{c};
        }
        names += '"';
    }
    std::vector<std::string> words{"suite", "--out", "/dev/null", "--order", "decl", "--rng-seed", "1"};
    if (!names.empty() || request.runs_disabled_tests) {
        words.push_back(names.empty() ? "*" : names);
    } else {
        report_disabled_tests();
    }
    std::vector<char*> command(words.size() + 1);
    for (size_t i = 0; i < words.size(); ++i) {
        command[i] = words[i].data();
    }
    catch_main(static_cast<int>(words.size()), command.data());
    _exit(0);
}
