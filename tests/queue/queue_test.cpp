#include "judge/base/diagnostic.hpp"
#include "judge/base/text.hpp"
#include "judge/queue/messages.hpp"
#include "judge/queue/tree.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

#include <algorithm>
#include <random>

using namespace judge;
using namespace judge::queue;

TEST_CASE("an address keeps its secrets apart from what is shown") {
    const auto address = parse_address("nats://judge:p%40ss:word@one.example:4222/, TLS://[::1]");
    CHECK(address.shown() == "nats://one.example:4222,tls://[::1]");
    CHECK(address.servers.at(1).host == "::1");
    CHECK(address.needs_tls);
    CHECK(address.user == "judge");
    CHECK(address.password == "p@ss:word");
    CHECK(parse_address("nats://100%@host").token == "100%");
    CHECK_FALSE(parse_address("nats://host").has_secrets());
}

TEST_CASE("a password may hold any character but a comma unescaped") {
    const std::string password =
        GENERATE("a/b", "a#b?c", "a@b@", "[a]", "a+b c", "100%", "%zz", "pâté", "a://b", "\"^|\\");
    const auto address = parse_address("nats://judge:" + password + "@host:4222");
    CHECK(address.password == password);
    CHECK(address.shown() == "nats://host:4222");
    CHECK(parse_address("nats://judge:a%2Cb@host").password == "a,b");
}

TEST_CASE("a broker's host is a name or an address of either kind") {
    const auto host_of = [](std::string_view url) { return parse_address(url).servers.at(0).host; };
    CHECK(host_of("nats://my_broker-1.example:4222") == "my_broker-1.example");
    CHECK(host_of("nats://192.0.2.5") == "192.0.2.5");
    CHECK(host_of("nats://192.0.2.5.example.org:4222") == "192.0.2.5.example.org");
    CHECK(host_of("nats://token@[2001:db8::5]:4222") == "2001:db8::5");
    CHECK(host_of("nats://2001:db8::5:4222") == "2001:db8::5");
}

TEST_CASE("a wrong address is refused without repeating it") {
    const std::string url =
        GENERATE("", "host:4222", "http://hush@host", "nats://", "nats://hush@:1", "nats://a:hush",
                 "nats://hush@host:0", "nats://hush@host:65536", "nats://hush@host:99999",
                 "nats://host:", "nats://host:4222x", "nats://a b", "nats://a/hush", "nats://a%2Eb", "nats://a,");
    CHECK_THROWS_AS(parse_address(url), InputError);
    CHECK_THROWS_WITH(parse_address(url), !test::mentions("hush"));
}

TEST_CASE("a credentials file holds a password, a token or a signed user") {
    test::Folder folder;
    auto address = parse_address("nats://old@host");
    read_credentials(address, folder.write("password", "judge:100%25\r\n"));
    CHECK((address.user == "judge" && address.password == "100%25" && address.token.empty()));
    read_credentials(address, folder.write("creds", "-----BEGIN NATS USER JWT-----\nabc\n"));
    CHECK((address.is_signed_user && address.password.empty()));
    CHECK_THROWS_WITH(read_credentials(address, folder.write("two", "a\nb\n")), test::mentions("one line"));
}

TEST_CASE("a job carries any bytes, and no part of one passes for a whole with those files") {
    std::mt19937 random(9);
    Job job{{"sum", chunks_of("list"), "problems/sum.yaml", "."}, 0.1, false, {.language = "c"}};
    for (int file = 0; file < 4; ++file) {
        std::string content(random() % 200, '\0');
        std::ranges::generate(content, [&] { return static_cast<char>(random()); });
        job.submission.files.push_back({"caf\xe9/" + std::to_string(file), content});
    }
    const auto packed = job.encode();
    const auto copy = Job::decode(packed);
    CHECK(copy.time_scale == 0.1);
    CHECK(copy.submission.files.at(3).content == job.submission.files[3].content);
    CHECK(copy.encode() == packed);
    for (size_t size = 0; size < packed.size(); ++size) {
        try {
            const auto part = Job::decode(packed.substr(0, size));
            REQUIRE(part.submission.files.size() < 4);
        } catch (const std::runtime_error& error) {
            REQUIRE_THAT(error.what(), test::mentions("not one that this judge can read"));
        }
    }
}

TEST_CASE("a name in a job cannot leave its folder") {
    const std::string name = GENERATE("/sum.py", "../sum.py", "a/../../sum.py");
    CHECK_THROWS(Job::decode(Job{.submission = {{{name, ""}}}}.encode()));
    CHECK_THROWS(ProblemTag::decode(ProblemTag{.entry = name}.encode()));
}

TEST_CASE("a lane of another format is left alone") {
    const Lane lane{Priority::live, {"cpp", "python"}, "", milliseconds(1500)};
    CHECK(Lane::decode(lane.encode()).value().name() == lane.name());
    CHECK_FALSE(Lane::decode(R"({"format":3,"priority":"live","languages":[],"definitions":"","lease_ms":1})"));
    CHECK_FALSE(Lane::decode("somebody else's consumer"));
}

TEST_CASE("a message is refused if it holds a count that is none") {
    const std::string count = GENERATE("-1", "0.5", "1e300");
    const auto with_count = [&](const std::string& message) { return replace_all(message, "777", count); };
    CHECK_FALSE(Lane::decode(with_count(Lane{.lease = milliseconds(777)}.encode())));
    CHECK_THROWS_WITH(Heartbeat::decode(with_count(Heartbeat{.running = 777}.encode())), test::mentions("count"));
    const Outcome outcome{Result{.tests = {{.memory_kib = 777}}}};
    CHECK_THROWS_WITH(Outcome::decode(with_count(outcome.encode())), test::mentions("count"));
}

TEST_CASE("a tree is named by its content, and follows only links that stay inside it") {
    test::Folder folder;
    const auto name_of = [&](const std::string& below) {
        ProblemFiles files;
        files.add(folder.path() / below);
        Tree tree;
        tree.add(files, folder.path() / below);
        return tree.name();
    };
    folder.write("plain/a/1.in", "1");
    folder.write("plain/b/1.in", "1");
    folder.write("linked/a/1.in", "1");
    fs::create_symlink("a", folder.path() / "linked/b");
    fs::create_symlink("..", folder.path() / "linked/a/loop");
    fs::create_symlink(folder.write("outside", "2"), folder.path() / "linked/stray");
    CHECK(name_of("linked") == name_of("plain"));
    folder.write("plain/b/1.in", "2");
    CHECK(name_of("linked") != name_of("plain"));
}
