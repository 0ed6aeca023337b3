#include "tests/batch/classes.hpp"

using namespace judge;
using namespace judge::batch;
using namespace test;

TEST_CASE("a plain class is the same as a folder, as an archive and inside a wrapping folder") {
    const Members members{{"ann/sum.py", "a"}, {"bob/Number_Words/main.cpp", "b"}, {"bob/SUM (1).PY", "c"}};
    Folder folder;
    Members wrapped;
    for (const auto& [name, content] : members) {
        folder.write("outer/class/" + name, content);
        wrapped.emplace_back("./class/" + name, content);
    }
    for (const auto& path :
         {folder.path() / "outer/class", folder.path() / "outer", folder.write("a.zip", packed(members)),
          folder.write("a.tar.gz", packed(wrapped, "tar.gz")), folder.write("a.7z", packed(wrapped, "7z")),
          folder.write("download/a.zip", packed(wrapped)).parent_path()}) {
        INFO(path);
        CHECK(outcome(read_class(path, options_for())) == Lines{"ann|ann|sum|sum.py=a", "ann|ann|number-words|missing",
                                                                "bob|bob|sum|SUM.py=c",
                                                                "bob|bob|number-words|main.cpp=b"});
    }
}

TEST_CASE("with one problem, a file, a folder or an archive is a student") {
    const auto work = read_zip({{"ann.py", "a"},
                                {"bob/src/x.c", "b"},
                                {"cy.zip", packed({{"hw/answer.py", "c"}})},
                                {"dee.cpp.txt", "d"},
                                {"eve/report.pdf", ""},
                                {"notes.txt", ""}});
    CHECK(outcome(work) == Lines{"ann|ann|sum|ann.py=a", "bob|bob|sum|x.c=b", "cy|cy|sum|answer.py=c",
                                 "dee|dee|sum|dee.cpp=d", "eve|eve|sum|ambiguous"});
    CHECK_THAT(work.students[4].hand_ins[0].message, mentions("report.pdf may be the answer"));
    CHECK_THAT(reason_for(work, "notes.txt"), mentions("whose"));
}

TEST_CASE("a class of one is not taken for a wrapping folder") {
    Folder folder;
    folder.write("ann/main.py", "import util");
    folder.write("ann/util.py", "u");
    CHECK(outcome(read_class(folder.path(), options_for({"sum"}))) == Lines{"ann|ann|sum|main.py util.py=u"});
    CHECK(outcome(read_zip({{"ann/sum.py", "a"}, {"ann/old/x.py", "b"}})) == Lines{"ann|ann|sum|sum.py=a"});
}

TEST_CASE("a model solution among the students does not hide the class") {
    CHECK(read_zip({{"c/a/sum.py", ""}, {"c/b/sum.py", ""}, {"c/d/sum.py", ""}, {"c/sum.py", ""}}, options_for())
              .students.size() == 3);
}

TEST_CASE("Moodle's folders and flat names, with namesakes and blind marking") {
    const auto work = read_zip({{"Ann Lee_11_assignsubmission_file/a.py", "a"},
                                {"Ann Lee_12_assignsubmission_file_/a.py", "b"},
                                {"Zoë_van_D_13_assignsubmission_file_my_sum.py", "c"},
                                {"Participant_14_assignsubmission_file_w.zip", packed({{"w/a.py", "d"}})},
                                {"Text Only_15_assignsubmission_onlinetext/onlinetext.html", ""}});
    CHECK(work.layout == "moodle");
    CHECK(outcome(work) == Lines{"11|Ann Lee|sum|a.py=a", "12|Ann Lee|sum|a.py=b", "14|Participant 14|sum|a.py=d",
                                 "15|Text Only|sum|ambiguous", "13|Zoë_van_D|sum|my_sum.py=c"});
}

TEST_CASE("Canvas's names give lateness, and a resubmitted file gets its name back") {
    const auto work = read_zip({{"leeann_7_99_sum.py", "old"},
                                {"leeann_7_100_sum-1.py", "new"},
                                {"de_bob_LATE_8_101_ex-1.py", "b"},
                                {"cy_9_102_sum-2.cpp", "#include \"w.h\""},
                                {"cy_9_103_w-2.h", "h"}},
                               options_for());
    CHECK(work.layout == "canvas");
    CHECK(outcome(work) == Lines{"9|cy|sum|sum.cpp w.h=h", "9|cy|ex-1|missing", "8|de_bob|sum|missing",
                                 "8|de_bob|ex-1|ex-1.py=b", "7|leeann|sum|sum.py=new", "7|leeann|ex-1|missing"});
    CHECK(work.students[1].hand_ins[1].late);
    CHECK_FALSE(work.students[2].hand_ins[0].late);
    CHECK_THAT(reason_for(work, "leeann_7_99_sum.py"), mentions("later upload"));
}

TEST_CASE("Canvas's anonymous names tell students apart, and give no user id") {
    const auto work = read_zip({{"anon_AbC12_91_sum.py", "import util"},
                                {"anon_AbC12_92_util.py", "u"},
                                {"LATE_anon_12345_93_sum.py", "b"},
                                {"anon_abc12_text.html", ""}});
    CHECK(outcome(work) == Lines{"anon_12345|anon_12345|sum|sum.py=b", "anon_AbC12|anon_AbC12|sum|sum.py util.py=u",
                                 "anon_abc12|anon_abc12|sum|ambiguous"});
    CHECK(work.students[0].hand_ins[0].late);
    CHECK(work.students[0].student.canvas_id.empty());
}

TEST_CASE("Blackboard's receipts give names, and the last attempt counts") {
    const auto work = read_zip({{"HW_1_a_lee_attempt_2025-10-09-23-00-00_sum.py", "old"},
                                {"HW_1_a_lee_attempt_2025-10-10-08-00-00_final.py", "new"},
                                {"HW_1_a_lee_attempt_2025-10-10-08-00-00.txt", "Name: Ann Lee (a_lee)\r\n"},
                                {"HW_1_a_bob_attempt_2025-10-10-08-00-00_sum.py", "b"}});
    CHECK(work.layout == "blackboard");
    CHECK(outcome(work) == Lines{"a_bob|a_bob|sum|sum.py=b", "a_lee|Ann Lee|sum|final.py=new"});
    CHECK(work.skipped.size() == 2);
}

TEST_CASE("Brightspace's attempts are ordered by time, not by text") {
    const auto work = read_zip({{"5-90 - Ann Lee - Sep 30, 2025 1159 PM/sum.py", "1"},
                                {"5-90 - Ann Lee - Oct 9, 2025 1205 AM/sum.py", "2"},
                                {"5-90 - Ann Lee - Oct 9, 2025 1022 AM/sum.py", "3"},
                                {"5-90 - Ann Lee - Oct 9, 2025 105 PM/sum.py", "4"},
                                {"6-90 - Bob - May - Oct 10, 2025 922 AM - sum.py", "b"},
                                {"index.html", ""}});
    CHECK(work.layout == "brightspace");
    CHECK(outcome(work) == Lines{"5|Ann Lee|sum|sum.py=4", "6|Bob - May|sum|sum.py=b"});
}

TEST_CASE("Gradescope's metadata names the students, and a team shares its work") {
    const auto* metadata = "---\nsubmission_1:\n  :submitters:\n  - :name: Ann Lee\n    :sid: '007'\n"
                           "    :email: a@example.org\n  - :name: Bob\n    :sid:\n    :email: b@example.org\n"
                           "  :created_at: 2025-10-10 10:00:00.000000000 Z\n  :results:\n    tests:\n    - a: *gone\n";
    const auto work = read_zip({{"export/submission_metadata.yml", metadata},
                                {"export/submission_1/sum.py", "a"},
                                {"export/submission_2/sum.py", "b"}});
    CHECK(work.layout == "gradescope");
    CHECK(outcome(work) == Lines{"007|Ann Lee|sum|sum.py=a", "b@example.org|Bob|sum|sum.py=a",
                                 "submission_2|submission_2|sum|sum.py=b"});
}

TEST_CASE("cloned repositories lose the assignment's name, and an empty one is missing") {
    const auto work = read_zip(
        {{"lab-2-ann-lee/.git/HEAD", ""}, {"lab-2-ann-lee/sum.py", "a"}, {"lab-2-bob/.git/hooks/x.py", "hook"}});
    CHECK(work.layout == "repositories");
    CHECK(outcome(work) == Lines{"ann-lee|ann-lee|sum|sum.py=a", "bob|bob|sum|missing"});
}

TEST_CASE("a pattern of the user's own reads any other names") {
    auto options = options_for({"sum"});
    options.pattern = "{id}.{name}.v{attempt}-*";
    const Members members{{"1.Ann.v9-x.py", "9"}, {"1.Ann.v10-x.py", "10"}, {"2.Bob.v1-/a.py", "b"}};
    CHECK(outcome(read_zip(members, options)) == Lines{"1|Ann|sum|1.Ann.v10-x.py=10", "2|Bob|sum|a.py=b"});
    options.pattern = "{nmae}";
    CHECK_THROWS_WITH(read_zip(members, options), mentions("{name}"));
    options.pattern = "{name}@";
    CHECK_THROWS_WITH(read_zip(members, options), mentions("nothing here"));
}

TEST_CASE("a class in which no problem can be told asks for --problem") {
    CHECK_THROWS_WITH(read_zip({{"ann/a.py", ""}, {"bob/b.py", ""}}, options_for()), mentions("--problem"));
    CHECK_THROWS_WITH(read_class(Folder().path(), options_for()), mentions("no student"));
}
