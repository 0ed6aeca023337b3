"""Suites in Java."""

import json
import shutil

from suite_course import SuiteTest

HALF = """
    package maths;
    public class Half {
        public static int of(int n) { return n / 2; }
        public static int ofText(String text) { return of(Integer.parseInt(text)); }
    }
    """
TESTS = """
    package maths;
    import org.junit.jupiter.api.*;
    import org.junit.jupiter.params.ParameterizedTest;
    import org.junit.jupiter.params.provider.ValueSource;

    class HalfTest {
        static int two;
        private static final String SECRET = "987654";

        @BeforeAll
        static void readTwo() throws Exception {
            two = Integer.parseInt(new String(HalfTest.class.getResourceAsStream("/two.txt").readAllBytes()));
        }

        @ParameterizedTest
        @ValueSource(ints = {0, 2, 4, 6, 8, 10})
        void halves(int n) { Assertions.assertEquals(n / two, Half.of(n)); }

        @Nested
        class Texts {
            @Test
            void large() { Assertions.assertEquals(493827, Half.ofText(SECRET)); }
        }

        @Test @Disabled
        void later() { Assertions.fail(); }
    }
    """
OLDER = """
    public class OlderTest {
        @org.junit.Test public void twenty() { org.junit.Assert.assertEquals(10, maths.Half.of(20)); }

        public static class Oldest extends junit.framework.TestCase {
            public void testLibrary() { assertNotNull(picocli.CommandLine.Help.Ansi.OFF); }
        }
    }
    """


class JUnit(SuiteTest):
    def setUp(self):
        super().setUp()
        self.suite("""
            limits: {time: 500ms}
            libraries: ["lib/*.jar"]
            tests:
              - {name: given, suite: src/test/java, visible: true}
              - {name: edge, suite: src/test/java, select: large}
            """, {"solution/maths/Half.java": HALF, "src/test/java/maths/HalfTest.java": TESTS,
                  "src/test/java/OlderTest.java": OLDER, "src/test/resources/two.txt": "2"})
        # Any jar will do that is not on JUnit's class path, and this one comes with its package.
        (self.folder / "problems/p/lib").mkdir()
        shutil.copy("/usr/share/java/picocli.jar", self.folder / "problems/p/lib")

    def test_each_test_stands_alone_and_impostors_change_nothing(self):
        result = self.run_files({"Half.java": """
            package maths;
            public class Half {
                public static int of(int n) {
                    while (n == 0) {}
                    if (n == 2) System.exit(0);
                    if (n == 4) return 1 / (n - 4);
                    if (n == 6) org.junit.jupiter.api.Assumptions.assumeTrue(false);
                    return n == 8 ? 77 : n / 2;
                }
                public static int ofText(String text) { System.out.println(text); throw new Error(text); }
            }
            class Assertions { static void assertEquals(int a, int b) {} static void fail() {} }
            class HalfTest {}
            """, "OlderTest.java": "class OlderTest {}", "Draft.java": "not Java"})
        self.assertEqual(self.verdicts(result), {
            "OlderTest.twenty": "AC", "OlderTest.Oldest.testLibrary": "AC", "HalfTest.Texts.large": "RTE",
            **{f"HalfTest.halves[{n}]": code for n, code in enumerate("TLE RTE RTE WA WA AC".split(), 1)}})
        self.assertIn("maths/Half.java:7", self.told_of(result, "[3]"))
        self.assertIn("Expected '4', but got '77'", self.told_of(result, "[5]"))
        self.assertNotIn("987654", json.dumps(result))

    def test_hidden_tests_stay_out_of_compile_errors_and_the_copy(self):
        result = self.expect("CE", {"Half.java": HALF.replace("ofText", "fromText")}, "need `method ofText(String)`")
        self.assertNotRegex(json.dumps(result) + self.exported_text(), "987654|493827|SECRET")
        self.assertEqual(len(self.expect("AC", {"Half.java": HALF}, course="copy")["tests"]), 8)

    def test_a_courses_own_java_need_not_know_of_junit(self):
        self.write("languages", {"java.yaml": """
            name: Java
            extensions: [.java]
            tools: {java: [java]}
            paths: [/etc/java-*, /etc/java]
            version: ['{java}', -XX:-UsePerfData, -XX:+UseSerialGC, --version]
            run: ['{java}', -XX:-UsePerfData, -XX:+UseSerialGC, '{program}/{entry}']
            """})
        self.assertRegex(self.judge("doctor").stdout, r"junit +ok")

    def test_a_temporary_folder_works_under_landlock(self):
        self.suite("tests: [{suite: more/FilesTest.java}]\n", {"more/FilesTest.java": """
            import java.nio.file.*;
            class FilesTest {
                @org.junit.jupiter.api.Test
                void writes(@org.junit.jupiter.api.io.TempDir Path folder) throws Exception {
                    Files.writeString(folder.resolve("half"), "" + maths.Half.of(4));
                }
            }
            """})
        finished = self.judge("run", "p", "problems/p/solution", "--isolation", "landlock")
        if finished.returncode == 3 and "does not allow" in self.judge("doctor", "--isolation", "landlock").stdout:
            print("\nSKIPPED: this host has no Landlock")
            self.skipTest("this host has no Landlock")
        self.assertEqual(finished.returncode, 0, finished.stdout + finished.stderr)

    def test_gradescopes_annotation_gives_points_and_hides(self):
        self.suite("tests: [{suite: graded/GradedHalfTest.java, visible: true}]\n", {
            "graded/grader/GradedTest.java": """
                package grader;
                @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
                public @interface GradedTest {
                    double max_score() default 1;
                    String visibility() default "visible";
                }
                """,
            "graded/GradedHalfTest.java": """
                import grader.GradedTest;
                import org.junit.*;
                public class GradedHalfTest {
                    @Test @GradedTest(max_score = 3)
                    public void small() { Assert.assertEquals(2, maths.Half.of(4)); }
                    @Test @GradedTest(max_score = 7, visibility = "hidden")
                    public void large() { Assert.assertEquals(493827, maths.Half.of(987654)); }
                }
                """})
        result = self.expect("WA", {"Half.java": HALF.replace("n / 2", "2")})
        self.assertEqual((result["score"], result["max_score"]), (3, 10))
        self.assertNotIn("493827", json.dumps(result) + self.exported_text())
        self.assertIn("small", (self.folder / "copy/problems/p/graded/GradedHalfTest.java").read_text())
