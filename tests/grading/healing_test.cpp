#include "judge/base/installation.hpp"
#include "judge/grading/grader.hpp"
#include "judge/problem/course.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/kernel.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <thread>

using namespace judge;

namespace {

// One grader that lives on, as on a site. Its problem has a checker and a generator.
class LastingGrader {
public:
    explicit LastingGrader(std::optional<sandbox::Isolation> isolation = {})
        : runtime_({.course = written_course(), .isolation = isolation, .explain = false}),
          grader_(runtime_, load_problem(Course(folder_.path()).find("p"))) {}

    // A comment makes each program new to the cache.
    Result grade(const std::string& comment) {
        return grader_.grade({{{"a.py", "print(int(input()) + 1) # " + comment}}});
    }

    [[nodiscard]] const fs::path& cache() { return runtime_.cache().folder(); }

private:
    fs::path written_course() {
        folder_.write("problems/p.yaml",
                      "title: T\nchecker: check.py\ntests: [{generate: {program: gen.py, count: 3}}]\n");
        folder_.write("problems/gen.py", "import sys; print(sys.argv[1])");
        folder_.write("problems/check.py", "import sys\n"
                                           "sys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)");
        folder_.write("reference/p.py", "print(int(input()) + 1)");
        return folder_.path();
    }

    test::Folder folder_;
    Runtime runtime_;
    Grader grader_;
};

void cut_every_file(const fs::path& folder) {
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            fs::resize_file(entry, entry.file_size() / 2);
        }
    }
}

} // namespace

TEST_CASE("a damaged cache costs no points") {
    const bool with_landlock = GENERATE(false, true) && test::kernel_offers_landlock();
    LastingGrader grader(with_landlock ? std::optional(sandbox::Isolation::landlock) : std::nullopt);
    REQUIRE(grader.grade("first").score == 100);
    cut_every_file(grader.cache());
    CHECK(grader.grade("first").score == 100);
    CHECK(grader.grade("second").score == 100);
    fs::remove_all(grader.cache());
    CHECK(grader.grade("third").score == 100);
}

TEST_CASE("a cache that is deleted while a program runs costs no points") {
    LastingGrader grader;
    for (int round = 0; round < 12; ++round) {
        const std::jthread deleter([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(10 * round));
            std::error_code still_being_filled;
            fs::remove_all(grader.cache(), still_being_filled);
        });
        const auto result = grader.grade("round " + std::to_string(round));
        CAPTURE(round, result.message);
        CHECK(result.score == 100);
    }
}

TEST_CASE("too few descriptors are a shortage that passes, and never a verdict") {
#ifdef __SANITIZE_ADDRESS__
    test::say_skipped("running out of descriptors under UBSan, which needs a pipe for each look at an object's type");
    return;
#endif
    rlimit usual{};
    getrlimit(RLIMIT_NOFILE, &usual);
    size_t shortages = 0;
    for (rlim_t spare = 0; spare < 16; spare += 1 + spare / 4) {
        LastingGrader grader;
        const auto first_free = static_cast<rlim_t>(sandbox::Descriptor(open("/", O_RDONLY)).get());
        const rlimit tight{first_free + spare, usual.rlim_max};
        const auto comment = "spare " + std::to_string(spare);
        REQUIRE(grader.grade("warm").score == 100);
        setrlimit(RLIMIT_NOFILE, &tight);
        const auto result = grader.grade(comment);
        setrlimit(RLIMIT_NOFILE, &usual);
        CAPTURE(spare, result.message);
        CHECK((result.score == 100 || (result.is_host_shortage && !result.score)));
        shortages += result.is_host_shortage ? 1 : 0;
        CHECK(grader.grade(comment).score == 100);
    }
    CHECK(shortages > 0);
}
