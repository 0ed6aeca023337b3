// Runs the tests of GoogleTest that are asked for, and writes a record of each.
#include "report.hpp"

#include <csignal>
#include <cstring>
#include <gtest/gtest.h>
#include <map>
#include <unistd.h>

// A suite may have a main that sets up its environment.
int suite_main(int count, char** words) asm("judge_suite_main") __attribute__((weak));
int judge_main(int count, char** words) asm("__wrap_main");

namespace {

using judge_report::say;

// A suite may name each case after its value, where GoogleTest would number it.
std::string without_parameters(const std::string& name, const char* value) {
    static std::map<std::string, int> numbers;
    if (value == nullptr) {
        return name;
    }
    const auto bare = name.substr(0, name.rfind('/') + 1);
    const auto label = name.substr(bare.size());
    const int number = numbers[bare]++;
    const bool tells =
        label.find_first_of("0123456789") != std::string::npos || std::strstr(value, label.c_str()) != nullptr;
    return tells ? bare + std::to_string(number) : name;
}

void begin_google_test(const testing::TestInfo& test) {
    const auto name = std::string(test.test_suite_name()) + "." + test.name();
    judge_report::begin_test(name, {{"name", name},
                                    {"plain", without_parameters(name, test.value_param())},
                                    {"alias", test.name()},
                                    {"file", test.file()},
                                    {"part", test.test_suite_name()},
                                    {"line", std::to_string(test.line())}});
}

class Reporter : public testing::EmptyTestEventListener {
    void OnTestSuiteStart(const testing::TestSuite& /*suite*/) override { set_up_failure_.clear(); }

    void OnTestStart(const testing::TestInfo& test) override {
        status_.clear();
        is_in_test_ = true;
        begin_google_test(test);
        if (!set_up_failure_.empty()) {
            status_ = "failed";
            say({{"message", set_up_failure_}});
        }
    }

    void OnTestPartResult(const testing::TestPartResult& result) override {
        if (!result.failed() || !is_in_test_) {
            set_up_failure_ += result.failed() ? result.summary() : "";
            return;
        }
        std::string text = result.summary();
        const bool has_thrown = result.file_name() == nullptr && text.find("exception") != std::string::npos;
        if (status_.empty() && has_thrown) {
            judge_report::say_last_throw();
            const size_t quote = text.find('"');
            text = quote == std::string::npos ? "" : text.substr(quote + 1, text.rfind('"') - quote - 1);
        } else if (status_.empty() && result.file_name() != nullptr) {
            say({{"frame", std::string(result.file_name()) + ":" + std::to_string(result.line_number())}});
        }
        status_ = !status_.empty() ? status_ : has_thrown ? "raised" : "failed";
        say({{"message", text}});
    }

    void OnTestEnd(const testing::TestInfo& test) override {
        is_in_test_ = false;
        judge_report::end_test(!status_.empty() ? status_ : test.result()->Passed() ? "passed" : "skipped");
    }

    void OnTestIterationEnd(const testing::UnitTest& all, int /*iteration*/) override {
        for (int i = 0; i < all.total_test_suite_count() && judge_report::request().tests.empty(); ++i) {
            const auto& suite = *all.GetTestSuite(i);
            for (int j = 0; j < suite.total_test_count(); ++j) {
                if (!suite.GetTestInfo(j)->should_run()) {
                    begin_google_test(*suite.GetTestInfo(j));
                    judge_report::end_test("skipped");
                }
            }
        }
    }

    std::string status_;
    std::string set_up_failure_;
    bool is_in_test_ = false;
};

} // namespace

int judge_main(int count, char** words) {
    struct sigaction on_crash{};
    on_crash.sa_flags = static_cast<int>(SA_RESETHAND | SA_NODEFER);
    on_crash.sa_handler = [](int signal) {
        judge_report::say_calls();
        raise(signal);
    };
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
        sigaction(signal, &on_crash, nullptr);
    }
    testing::InitGoogleTest(&count, words);
    std::string names;
    for (const auto& test : judge_report::request().tests) {
        names += (names.empty() ? "" : ":") + test;
    }
    testing::GTEST_FLAG(filter) = names.empty() ? "*" : names;
    testing::GTEST_FLAG(also_run_disabled_tests) = judge_report::request().runs_disabled_tests;
    auto& listeners = testing::UnitTest::GetInstance()->listeners();
    delete listeners.Release(listeners.default_result_printer());
    listeners.Append(new Reporter);
    std::ignore = suite_main != nullptr ? suite_main(count, words) : RUN_ALL_TESTS();
    _exit(0);
}
