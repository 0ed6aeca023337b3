// Uses every public name of checker.hpp. A test's input says how the checker is to end.
#include <judge/checker.hpp>

#include <string>
#include <type_traits>

static_assert(std::is_base_of_v<judge::Checker, judge::Interactor> && !std::is_copy_constructible_v<judge::Reader>);

int main(int argc, char** argv) {
    judge::Checker check(argc, argv);
    judge::Reader& output = check.output();
    const std::string ending = check.input().word();
    long long whole = output.integer("the whole number", -5, 5);
    whole += output.integer("another");
    whole += output.integer();
    double real = output.real("the real number", 0.0, 1.0);
    real += output.real("another");
    real += output.real();
    std::string text = output.word("the word");
    text += "|" + output.line("the rest");
    text += "|" + output.line();
    const bool ended = output.at_end();
    if (ending == "fail") {
        output.fail("failed at ", whole);
    }
    if (ending == "reject") {
        check.reject("read ", whole, ' ', real, ' ', judge::excerpt(text), ended ? " to the end" : "");
    }
    if (ending == "fault") {
        check.fault("the answer is ", check.answer().line());
    }
    if (ending == "quiet") {
        check.accept();
    }
    check.accept("fine: ", whole);
}
