"""`judge similarity`, and `grade --similarity`."""

import itertools
import json
import random
import shutil
import textwrap

from browser import set_width, start_browser
from made_up_programs import disguised, program
from support import ROOT, FolderTest

ADD = "title: Add\ncounterexamples: false\ntests:\n  - cases:\n      - {input: '1 2', output: '3'}\n"
MARKUP = "</pre></script><img src=x onerror=document.title=1>"
SHORT = ["number = int(input())", "steps = 0", "peak = number", "while number != 1:", "    if number % 2 == 0:",
         "        number //= 2", "    else:", "        number = 3 * number + 1", "    peak = max(peak, number)",
         "    steps += 1", "print(steps, peak)"]


def flagged(report):
    return sorted(tuple(sorted((pair["first"], pair["second"]))) for pair in report["pairs"] if pair["flagged"])


class SimilarityTest(FolderTest):
    def hand_in(self, folder="class", **programs):
        for name, code in programs.items():
            self.write(f"{folder}/{name}.py", code)

    def others(self, count, before="", after=""):
        self.hand_in(**{f"other{number}": before + program(100 + number) + after for number in range(count)})

    def compare(self, *arguments, path="class"):
        return json.loads(self.command("judge", "similarity", path, "--format", "json", *arguments).stdout)


class Copies(SimilarityTest):
    def test_a_copy_is_flagged_in_a_class_of_any_size(self):
        for others, copy in itertools.product([0, 1, 12], [program(1), disguised(program(1))]):
            with self.subTest(others=others, same=copy == program(1)):
                self.hand_in(ann=program(1), bo=copy)
                self.others(others)
                report = self.compare()
                self.assertEqual(flagged(report), [("ann", "bo")])
                self.assertGreater(report["pairs"][0]["similarity"], 0.9)
                self.assertEqual(report["groups"], [{"problem": None, "students": ["ann", "bo"], "past": []}])

    def test_code_that_cannot_run_hides_nothing_though_both_have_some(self):
        started = "print(part0(part1(int(input()), 1), part2(2, part3(3, 4))))\n"
        never = "if False:\n" + textwrap.indent(program(8, 6, "never"), "    ")
        self.hand_in(ann=program(1) + program(7, 3, "spare") + "def more(): spare0(1, 2)\n" + started,
                     bo=never + program(1) + program(9, 3, "unused") + started)
        self.assertEqual([(pair["similarity"], pair["flagged"]) for pair in self.compare()["pairs"]], [(1, True)])
        # Without input, it is tests that call the functions.
        self.hand_in(ann=program(1) + program(7, 3, "asked") + "print(part0(1, 2))\n",
                     bo=program(1) + program(9, 3, "asked") + "print(part0(1, 2))\n")
        self.assertLess(self.compare()["pairs"][0]["similarity"], 0.8)

    def test_a_program_of_mostly_unused_functions_is_compared_whole(self):
        started = "print(input())\n"
        self.hand_in(ann=program(1) + started, bo=disguised(program(1)) + started, cy=program(2) + started)
        self.assertEqual(flagged(self.compare()), [("ann", "bo")])

    def test_code_that_cannot_run_is_left_out_between_braces_too(self):
        for extension, whole in [
                ("c", "int spare(int n);\n%s\nint main(void) { int n = getchar(); %s return n * 7 + 1; }"),
                ("java", "class A { %s\nstatic void main() { int n = System.in.read(); %s show(n * 7 + 1); } }")]:
            with self.subTest(extension):
                unused = "static int spare(int n) { return spare(n - 1); }"
                self.write(f"{extension}/ann.{extension}", whole % ("", ""))
                self.write(f"{extension}/bo.{extension}", whole % (unused, "if (false) { n = spare(n); }"))
                self.assertIn("the same statements, in the same order",
                              self.compare(path=extension)["pairs"][0]["evidence"][0])

    def test_the_same_text_is_flagged_at_a_length_where_a_renamed_one_is_not(self):
        self.others(6)
        short = "".join(f"{line}\n" for line in SHORT)
        self.hand_in(ann=short, bo=short)
        self.assertEqual(flagged(self.compare()), [("ann", "bo")])
        self.hand_in(bo=short.replace("steps", "count"))
        self.assertEqual(flagged(self.compare()), [])

    def test_statements_that_changed_places_still_match(self):
        lines = program(1).splitlines(keepends=True)
        lines[1:3] = lines[2], lines[1]
        self.hand_in(ann=program(1), bo="".join(lines))
        self.assertRegex(self.compare()["pairs"][0]["evidence"][0], r"has (\d+) of the shorter one's \1 statements")

    def test_a_ring_does_not_hide_by_being_common(self):
        ring = {f"ring{number}": disguised(program(1), number) + program(50 + number, 1) for number in range(10)}
        self.hand_in(**ring)
        for others in [4, 20]:
            self.others(others)
            self.assertEqual(flagged(self.compare()), list(itertools.combinations(ring, 2)))

    def test_a_class_of_nothing_but_copies_is_one_group_or_if_large_gets_a_warning(self):
        self.hand_in(**{f"s{number}": program(1) for number in range(10)})
        self.assertEqual([len(group["students"]) for group in self.compare()["groups"]], [10])
        self.hand_in(**{f"s{number}": program(1) for number in range(40)})
        self.assertIn("40 of 40 submissions are nearly the same", self.compare()["warnings"][0])
        self.others(30)
        self.assertEqual([len(group["students"]) for group in self.compare()["groups"]], [40])

    def test_matches_name_the_files_and_lines_of_code_that_does_not_compile(self):
        self.write("class/ann/main.py", program(1))
        self.write("class/bo/one.py", "if (]\n" + program(7, 1))
        self.write("class/bo/lib/two.py", "# mine\n\n" + program(1))
        [pair] = self.compare()["pairs"]
        self.assertTrue(pair["flagged"])
        self.assertEqual([(match["first"], match["second"]) for match in pair["matches"]],
                         [({"file": "main.py", "first_line": 1, "last_line": 35},
                           {"file": "lib/two.py", "first_line": 3, "last_line": 37})])

    def test_a_copy_that_was_saved_on_windows_is_the_same(self):
        for source in ["sample-02/number-words/words.cpp", "sample-03/number-words.c", "sample-01/number-words.py"]:
            with self.subTest(source):
                shutil.rmtree(self.folder / "class", ignore_errors=True)
                code, extension = (ROOT / "examples/class" / source).read_text(), source.split(".")[1]
                self.write(f"class/ann.{extension}", code)
                (self.folder / f"class/bo.{extension}").write_bytes(code.replace("\n", "\r\n").encode("utf-16"))
                [pair] = self.compare()["pairs"]
                self.assertEqual((pair["similarity"], pair["flagged"]), (1, True))

    def test_a_language_file_that_says_nothing_of_similarity(self):
        self.write("languages/snake.yaml", "name: Snake\nextensions: [.snake]\nrun: [/bin/cat, '{entry}']\n")
        for name, code in [("ann", program(1)), ("bo", program(1).replace("first", "one")), ("cy", program(2))]:
            self.write(f"class/{name}.snake", code)
        self.assertEqual(flagged(self.compare()), [("ann", "bo")])

    def test_what_only_two_share_counts_and_is_told(self):
        self.others(8)
        self.hand_in(ann=program(1) + program(5, 1), bo=program(2) + program(5, 1))
        before = self.compare()["pairs"][0]
        quirks = "# chekc the lenght first\nround(lenght + math.tau + 48611)\n"
        self.hand_in(ann=program(1) + program(5, 1) + quirks, bo=program(2) + program(5, 1) + quirks)
        after = self.compare()["pairs"][0]
        self.assertGreater(after["similarity"], before["similarity"])
        for told in ["the comment 'chekc the lenght first'", "the name 'lenght'", "the number '48611'"]:
            self.assertIn(f"Both have {told}. No other submission has it.", after["evidence"])

    def test_past_work_is_compared_with_the_class_but_not_with_itself_or_its_author(self):
        self.hand_in(ann=disguised(program(1)), bo=program(2))
        self.hand_in("past", old=program(1), bo=program(2), twin1=program(3), twin2=program(3))
        report = self.compare("--past", "past", "--min-similarity", "0")
        self.assertEqual(flagged(report), [("ann", "old")])
        self.assertEqual((len(report["pairs"]), {pair["past"] for pair in report["pairs"][:1]}), (8, {True}))
        self.assertIn("bo has work like that of the same name in the past", report["warnings"][0])


class Innocents(SimilarityTest):
    def test_given_code_never_counts(self):
        starter = program(9, 12, "given")
        self.write("given/starter.py", starter)
        self.hand_in(ann=starter + program(1, 2), bo=starter + program(2, 2), cy=starter, di=starter)
        report = self.compare("--base", "given", "--min-similarity", "0")
        self.assertEqual((len(report["pairs"]), flagged(report)), (6, []))
        self.assertLess(report["pairs"][0]["similarity"], 0.4)
        self.assertEqual([pair["similarity"] for pair in report["pairs"] if pair["second"] in ("cy", "di")], [0] * 5)
        self.assertEqual(self.compare("--base", "given/starter.py", "--min-similarity", "0"), report)
        self.write("problems/add/problem.yaml", ADD + "starter: [starter.py]\n")
        self.write("problems/add/starter.py", starter)
        by_problem = self.compare("--problem", "add", "--min-similarity", "0")
        self.assertEqual(by_problem["pairs"], [pair | {"problem": "add"} for pair in report["pairs"]])

    def test_what_most_of_the_class_has_counts_for_little(self):
        common = program(9, 12, "given")
        self.others(10, before=common)
        self.hand_in(ann=common + program(1), bo=common + disguised(program(1)), idle1=common, idle2=common)
        self.assertEqual(flagged(self.compare()), [("ann", "bo")])

    def test_solutions_that_are_all_much_alike_are_not_taken_for_a_ring(self):
        lines = program(1).splitlines()
        for number in range(15):
            other = program(100 + number).splitlines()
            own = random.Random(number).sample(range(len(lines)), 5)
            self.hand_in(**{f"s{number}": "\n".join((other if at in own else lines)[at] for at in range(len(lines)))})
        self.assertEqual(flagged(self.compare()), [])

    def test_a_long_comment_is_not_enough(self):
        self.others(6)
        licence = "".join(f"# word{number} of the licence\n" for number in range(300))
        self.hand_in(ann=licence + program(1), bo=licence + program(2))
        self.assertEqual(flagged(self.compare()), [])

    def test_a_short_exercise_flags_nobody_and_says_so(self):
        for file in (ROOT / "reference/prog0149/accepted").iterdir():
            for twin in ["a", "b"]:
                self.write(f"class/{file.stem}-{twin}/{file.name}", file.read_text())
        report = self.compare("--problem", "prog0149")
        self.assertEqual((flagged(report), report["groups"], report["problems"][0]["too_short"]), ([], [], True))
        self.assertEqual(report["pairs"][0]["similarity"], 1)
        self.assertIn("too short for similarity to mean anything", self.command("judge", "similarity", "class").stdout)

    def test_teammates_are_no_pair_but_each_is_paired_with_another_team(self):
        self.write("roster.csv", "ID,Name,Group\n1,Ann Sample,Red\n2,Bo Sample,Red\n3,Cy Sample,Blue\n")
        for folder in ["Red_11_assignsubmission_file", "Blue_12_assignsubmission_file"]:
            self.write(f"class/{folder}/main.py", program(1))
        report = self.compare("--roster", "roster.csv", "--min-similarity", "0")
        self.assertEqual((len(report["pairs"]), flagged(report)), (2, [("1", "3"), ("2", "3")]))

    def test_attempts_of_one_student_are_no_pair(self):
        for name, day, code in [("ann", 1, program(1)), ("ann", 2, program(1)), ("bo", 1, program(2))]:
            self.write(f"class/Lab_{name}_attempt_2026-01-0{day}-10-00-00_main.py", code)
        report = self.compare("--min-similarity", "0")
        self.assertEqual([(pair["first"], pair["second"], pair["flagged"]) for pair in report["pairs"]],
                         [("ann", "bo", False)])
        self.assertEqual([file["reason"] for file in report["skipped"]], ["a later attempt replaces it"])


class Reports(SimilarityTest):
    def test_every_pair_is_listed_in_order_and_the_same_each_time(self):
        self.others(9)
        self.hand_in(ann=program(1), bo=disguised(program(1)))
        self.write("class/cy.c", "int main(void) { return puts(\"hi\"); }\n")
        everything = self.compare("--min-similarity", "0")
        scores = [pair["similarity"] for pair in everything["pairs"]]
        self.assertEqual((len(scores), scores[-1]), (66, 0))
        self.assertEqual(scores, sorted(scores, reverse=True))
        self.assertEqual(self.compare("--min-similarity", "0", "--jobs", "1"), everything)
        self.assertEqual(self.compare()["pairs"], everything["pairs"][:21])
        self.assertEqual(self.compare("--min-similarity", str(scores[3]))["pairs"],
                         [pair for pair in everything["pairs"] if pair["similarity"] >= scores[3]])
        shutil.make_archive(self.folder / "class", "zip", self.folder / "class")
        self.assertEqual(self.compare("--min-similarity", "0", path="class.zip"), everything)

    def test_what_is_not_compared_is_listed_with_its_reason(self):
        self.hand_in(ann=program(1), binary="x = 1\0\1\2" * 9, empty="# to do\n", huge="x = f(x)\n" * 70_000,
                     vast="#\n" * 2_000_000, minified="x=f(x);" * 4000, nested="f(\n" * 5000, same="x = f(x)\n" * 1000,
                     twin="x = f(x)\n" * 1000)
        self.write("class/bo/essay.pdf", "%PDF")
        report = self.compare()
        self.assertEqual({file["path"]: file["reason"].split(":")[0] for file in report["skipped"]},
                         {"binary.py": "it is not text", "empty.py": "there is no code in it to compare",
                          "huge.py": "it is too large", "vast.py": "it is too large",
                          "minified.py": "it is minified or generated",
                          "bo/essay.pdf": "it is not a source file in a known language"})
        self.assertEqual(report["problems"][0]["submissions"], 4)

    def test_a_wrong_call_is_explained(self):
        self.hand_in(ann=program(1))
        (self.folder / "nothing").mkdir()
        for arguments, said in [(["similarity", "absent"], "absent: there is no such file"),
                                (["similarity", "class", "--min-similarity", "80"], "--min-similarity"),
                                (["similarity", "class", "--base", "nothing"], "nothing: --base has no source file"),
                                (["similarity", "class", "--past", "absent"], "absent: there is no such file"),
                                (["similarity", "class", "--out", "class"], "--out is the class's own folder"),
                                (["grade", "class", "--problem", "prog0149", "--base", "class/x"], "--similarity")]:
            self.assertIn(said, self.command("judge", *arguments, status=2).stderr)

    def test_grading_adds_the_same_rare_wrong_answer(self):
        self.write("problems/add.yaml", ADD)
        self.others(5, after="print(3)\n")
        self.hand_in(ann=program(1) + program(2, 1) + "print(40 + 7)\n", bo=program(1) + program(3, 1) + "print(47)\n")
        unjudged = self.compare()["pairs"][0]
        graded = self.grade("class", "--similarity", "--out", "out")["similarity"]
        self.assertGreater(graded["pairs"][0]["similarity"], unjudged["similarity"])
        self.assertIn("Both give the same wrong answers. No other submission has them.",
                      graded["pairs"][0]["evidence"][1])
        self.assertEqual([json.loads(self.read("out/similarity.json")), self.compare("--judge"),
                          json.loads(self.read("out/results.json"))["similarity"]], [graded] * 3)
        self.assertIn('<a href="similarity.html">', self.read("out/index.html"))
        self.assertNotIn("similar", self.read("out/feedback/ann.txt"))
        again = self.command("judge", "grade", "class", "--similarity", "--out", "out")
        self.assertIn("1 pair is flagged as unusually similar", again.stdout)
        self.assertNotIn("warning", again.stderr)
        self.assertNotIn("similarity", self.grade("class", "--similarity", "--view", "student"))

    def test_an_earlier_attempts_wrong_answer_is_no_evidence(self):
        self.write("problems/add.yaml", ADD)
        self.write("course.yaml", "assignments: {week: {problems: [add], due: 2027-01-15}}")
        for name, day, code in [("ann", 10, program(1) + "print(47)\n"), ("ann", 20, program(1) + "print(48)\n"),
                                ("bo", 10, program(1) + "print(47)\n"), ("cy", 10, program(2))]:
            self.write(f"class/Lab_{name}_attempt_2027-01-{day}-10-00-00_add.py", code)
        pair = self.grade("class", "--similarity", "--assignment", "week")["similarity"]["pairs"][0]
        self.assertEqual((pair["first"], pair["second"]), ("ann", "bo"))
        self.assertNotIn("wrong answers", str(pair["evidence"]))

    def test_the_page_shows_both_sources_as_text(self):
        self.others(3)
        code = f"# {MARKUP}\n{program(1)}"
        self.hand_in(**{"<b>ann": code, "bo": disguised(program(1)) + f"# {MARKUP}\n"})
        self.compare("--out", "out")
        browser = start_browser()
        self.addCleanup(browser.quit)
        browser.implicitly_wait(0)
        browser.get((self.folder / "out/similarity.html").as_uri())
        self.assertIn("<b>ann and bo", browser.find_element("css selector", ".pairs li").text)
        self.assertTrue(browser.find_elements("css selector", "rect.flagged:not([height='0%'])"))
        browser.find_element("link text", "Side by side").click()
        sides = browser.find_elements("css selector", ":target .side")
        self.assertEqual([MARKUP in side.text for side in sides], [True, True])
        browser.execute_script("onerror = (message) => { document.title = message; }")
        sides[0].find_element("css selector", ".match").click()
        self.assertTrue(sides[1].find_elements("css selector", ".chosen"))
        self.assertEqual((browser.title, browser.find_elements("tag name", "img")), ("Similarity: class", []))
        set_width(browser, 360)
        self.assertLessEqual(browser.execute_script("return document.documentElement.scrollWidth"), 360)
