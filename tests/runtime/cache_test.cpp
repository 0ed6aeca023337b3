#include "judge/base/parallel.hpp"
#include "judge/base/units.hpp"
#include "judge/runtime/cache.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

#include <thread>

using namespace judge;
using namespace std::chrono_literals;

TEST_CASE("a file that was cut short is not an entry") {
    const test::Folder folder;
    Cache cache(folder.path(), gibibyte);
    cache.write("key", "answer");
    cache.write("empty", "");
    CHECK(cache.read("key")->view() == "answer");
    CHECK(cache.read("empty")->view().empty());
    fs::resize_file(folder.path() / "key", GENERATE(0, 3, 20));
    CHECK_FALSE(cache.read("key"));
}

TEST_CASE("a file whose bytes have changed is not an entry") {
    const test::Folder folder;
    Cache cache(folder.path(), gibibyte);
    cache.write("key", "answer");
    write_file(folder.path() / "key", read_file(folder.path() / "key").replace(0, 1, "A"));
    CHECK_FALSE(cache.read("key"));
}

TEST_CASE("a damaged folder is noticed by its user, and made anew") {
    const test::Folder folder;
    Cache cache(folder.path() / "cache", gibibyte);
    const auto fill = [&](const fs::path& path) { write_file(path / "inner/file", "whole"); };
    const auto in_use = cache.make_folder("key", fill);
    const auto file = in_use.path() / "inner/file";
    REQUIRE(in_use.is_intact());
    REQUIRE(cache.find_folder("key"));
    const std::vector<std::function<void()>> damages{[&] { fs::resize_file(file, 2); },
                                                     [&] { fs::remove(file); },
                                                     [&] { fs::permissions(file, fs::perms::owner_read); },
                                                     [&] {
                                                         write_file(file, "WHOLE");
                                                         fs::last_write_time(file, fs::last_write_time(file) + 1s);
                                                     },
                                                     [&] { fs::remove_all(in_use.path()); },
                                                     [&] { fs::remove_all(cache.folder()); }};
    damages.at(GENERATE(0, 1, 2, 3, 4, 5))();
    CHECK_THROWS_AS(in_use.require_intact(), CacheDamaged);
    CHECK_FALSE(cache.find_folder("key"));
    CHECK(read_file(cache.find_or_make_folder("key", fill).path() / "inner/file") == "whole");
}

TEST_CASE("the cache stays within its size, and keeps what is recent or in use") {
    const test::Folder folder;
    const std::string content(100 * kibibyte, 'x');
    Cache cache(folder.path(), mebibyte);
    const auto fill = [&](const fs::path& path) { write_file(path / "file", content); };
    const auto in_use = cache.make_folder("in-use", fill);
    cache.make_folder("idle", fill);
    cache.write("favourite", content);
    for (int i = 0; i < 30; ++i) {
        // File times move in steps of some milliseconds.
        std::this_thread::sleep_for(5ms);
        REQUIRE(cache.read("favourite"));
        cache.write(std::to_string(i), content);
    }
    CHECK(list_folder(folder.path()).size() <= 11);
    CHECK(cache.read("29"));
    CHECK_FALSE(cache.read("0"));
    CHECK(fs::exists(in_use.path() / "file"));
    CHECK_FALSE(cache.find_folder("idle"));
}

TEST_CASE("judges that share a small cache only ever see whole entries") {
    const test::Folder folder;
    std::atomic<int> whole = 0;
    parallel_for(4, 4, [&](size_t /*judge*/) {
        Cache cache(folder.path(), 200 * kibibyte);
        for (int round = 0; round < 100; ++round) {
            const auto key = std::to_string(round % 9);
            const std::string content(30 * kibibyte, key.front());
            const auto found =
                cache.find_or_make_folder(key, [&](const fs::path& path) { write_file(path / "file", content); });
            whole += read_file(found.path() / "file") == content ? 1 : 0;
        }
    });
    CHECK(whole == 400);
}
