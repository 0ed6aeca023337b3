"""In generated classes, every student gets their own grade on the right scale, or a flag."""

import csv
import io
import json
import math
import os
import random
import subprocess
from collections import Counter
from dataclasses import dataclass, field

from sample_class import zipped
from support import FolderTest

CLASSES = int(os.environ.get("JUDGE_CLASSES", 150))
FIRST_NAMES = ["Sample", "Example", "Dummy"]
LAST_NAMES = ["Prüfung", "Übung", "Muster", "Prueba Ejemplo", "O'Test", "Specimen"]
LAYOUTS = ["moodle", "teams", "blind", "canvas", "anonymous", "gradescope", "blackboard", "brightspace", "plain"]
WORKSHEETS = [("Participant ", "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Changeable,Time"),
              ("Teilnehmer/in", "ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Frei,Zeit"),
              ("Osallistuja ", "Tunniste,Koko nimi,Sähköposti,Tila,Ryhmä,Arvosana,Maksimi,Muutettavissa,Aika")]
ROSTERS = ["Student ID,First name,Last name,Email", "Matricola,Nome,Cognome,Indirizzo email",
           "Nr albumu,Imię,Nazwisko,Adres e-mail", "Tunnus,Etunimi,Sukunimi,Sähköposti"]
MAXIMA = {"10.00": 10, "20,00": 20, "100": 100, "1,000.00": 1000, "7.5": 7.5}
# A program passes the tests whose bits are in its mask, so each mask has a score of its own.
POINTS = {"alpha": 1, "beta": 8, "gamma": 64}


def problem(unit):
    return "title: Bits\ntests:\n" + "".join(
        f"  - {{name: bit{bit}, points: {bit * unit}, cases: [{{input: '{bit}', output: 'True'}}]}}\n"
        for bit in (1, 2, 4))


def program(mask):
    return f"print(int(input()) & {mask} > 0)\n".encode()


@dataclass
class Person:
    first: str
    last: str
    number: int
    participant: int
    canvas_id: int
    # Their name in the download.
    shown: str = ""
    team: str = ""
    files: dict = field(default_factory=dict)
    total: int = 0
    # The id of their row in the reports, if they handed something in.
    row_id: str = ""
    # Nothing about them is unclear, so a flag will not do.
    is_plain: bool = True

    @property
    def name(self):
        return f"{self.first} {self.last}"

    @property
    def email(self):
        return f"s{self.number}@example.org"


class GeneratedClass:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.layout = LAYOUTS[seed % len(LAYOUTS)]
        self.problems = self.random.choice([["alpha"], ["alpha", "beta"]])
        self.maximum = self.random.choice(list(MAXIMA))
        self.make_people()
        self.make_work()

    def chance(self, share):
        return self.random.random() < share

    def make_people(self):
        size = self.random.randint(4, 7)
        names = self.random.sample([(first, last) for first in FIRST_NAMES for last in LAST_NAMES], size)
        if self.chance(0.4):
            names[1] = names[0]
        if self.chance(0.3):
            names[3] = names[2][::-1]
        # Small numbers, so that a team's, a participant's and a user's are often the same.
        participants, canvas_ids = (self.random.sample(range(1, 10), size) for _ in range(2))
        self.people = [Person(*name, 5001 + i, participants[i], canvas_ids[i]) for i, name in enumerate(names)]
        ways = [lambda p: f"{p.last} {p.first}", lambda p: f"{p.last}, {p.first}".upper(),
                lambda p: p.name.replace("ü", "ue").replace("Ü", "Ue"), lambda p: f"{p.first} Middle {p.last}",
                lambda p: f"Group B-{p.name}", lambda p: p.name.replace("ü", "u").replace("'", "")]
        for person in self.people:
            alike = [other for other in self.people if sorted(other.name.split()) == sorted(person.name.split())]
            is_varied = len(alike) == 1 and self.chance(0.3)
            person.shown = self.random.choice(ways)(person) if is_varied else person.name
            person.is_plain = len(alike) == 1 and not is_varied and self.layout not in ("blind", "anonymous")

    def make_work(self):
        masks = {name: self.random.sample(range(1, 8), len(self.people)) for name in self.problems}
        for i, person in enumerate(self.people):
            person.files = {f"{name}.py": program(masks[name][i]) for name in self.problems}
            person.total = sum(masks[name][i] * POINTS[name] for name in self.problems)
            if i > 1 and self.chance(0.2):
                person.files, person.total = {}, 0
            elif i > 1 and self.chance(0.15):
                # Right work in a form that cannot be judged has no true total, so only a flag will do.
                person.files = {self.random.choice(["lab3.txt", "answer", "work.pdf"]): program(7)}
                person.total, person.is_plain = None, False
        if self.chance(0.2):
            self.people[0].files["gamma.py"] = program(7)
        self.has_stray = "gamma.py" in self.people[0].files
        if self.layout == "teams":
            leaders = self.people[:3]
            for leader, team in zip(leaders, self.random.sample(["Red", "R&D", "C++", "C#", "team_1", "2"], 3)):
                leader.team = team
            for person in self.people[3:]:
                leader = self.random.choice(leaders)
                person.team, person.files, person.total = leader.team, leader.files, leader.total
                person.is_plain = person.is_plain and person.total is not None
        self.random.shuffle(self.people)

    def download(self):
        files, metadata, taken = {}, "", Counter()
        team_ids = {team: i + 1 for i, team in enumerate(sorted({person.team for person in self.people}))}
        for i, person in enumerate(each for each in self.people if each.files):
            taken[person.shown] += 1
            folder = person.shown + (" (2)" if taken[person.shown] > 1 else "")
            team = person.team.replace("_", " ").replace("&", "")
            login = "".join(c for c in (person.last + person.first).lower() if c.isalnum())
            attempt = f"Lab_s{person.number}_attempt_2025-10-09-10-00-00"
            start, person.row_id = {
                "moodle": (f"{person.shown}_{person.participant}_assignsubmission_file/", person.participant),
                "blind": (f"Participant_{person.participant}_assignsubmission_file/", person.participant),
                "teams": (f"{team}_{team_ids[person.team]}_assignsubmission_file/", person.participant),
                "canvas": (f"{login}_{person.canvas_id}_90{i}_", person.canvas_id),
                "anonymous": (f"anon_0000{i}_90{i}_", f"anon_0000{i}"),
                "gradescope": (f"submission_{i + 1}/", person.number),
                "blackboard": (attempt + "_", f"s{person.number}"),
                "brightspace": (f"{person.canvas_id}-55 - {person.shown} - Oct 9, 2025 1022 AM/", person.canvas_id),
                "plain": (folder + "/", folder)}[self.layout]
            person.row_id = str(person.row_id)
            files.update({start + name: content for name, content in person.files.items()})
            if self.layout == "blackboard":
                files[attempt + ".txt"] = f"Name: {person.shown} (s{person.number})\n".encode()
            metadata += f"submission_{i + 1}:\n  :submitters:\n  - {{':name': {json.dumps(person.shown)}, " \
                        f"':sid': '{person.number}', ':email': {person.email}}}\n"
        if self.layout == "gradescope":
            files["submission_metadata.yml"] = metadata.encode()
        return zipped(files)

    def table(self, rows):
        title = [["Lab 1"]] if self.chance(0.3) else []
        total = [["Total", len(self.people)]] if self.chance(0.3) else []
        text = io.StringIO()
        csv.writer(text, delimiter=self.random.choice(",;\t")).writerows(title + rows + total)
        return text.getvalue()

    def worksheet(self):
        word, headings = self.random.choice(WORKSHEETS)
        rows = [headings.split(",")] + [[f"{word}{p.participant}", p.name, p.email, "Submitted", p.team, "",
                                         self.maximum, "Yes", "-"] for p in self.people]
        # The worksheet of another assignment numbers the same people differently.
        if self.layout == "moodle" and self.chance(0.3):
            moved = self.random.sample(range(len(self.people)), 2)
            rows[moved[0] + 1][0], rows[moved[1] + 1][0] = rows[moved[1] + 1][0], rows[moved[0] + 1][0]
            if len({self.people[i].name for i in moved}) == 1:
                return self.worksheet()
            for i in moved:
                self.people[i].is_plain = False
        return self.table([row if self.layout == "teams" else row[:4] + row[5:] for row in rows])

    def roster(self):
        return self.table([self.random.choice(ROSTERS).split(",")]
                          + [[p.number, p.first, p.last, p.email] for p in self.people])

    def gradebook(self):
        return self.table([["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (6)", "Lab (7)"],
                           ["Points Possible", "", "", "", "", "3.00", self.maximum]]
                          + [[f"{p.last}, {p.first}", p.canvas_id, p.number, f"s{p.number}", "A", "", ""]
                             for p in self.people])


class OwnGrade(FolderTest):
    def rows(self, path):
        return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig")))) if path.exists() else []

    def grade_class(self, made, name):
        (self.folder / f"{name}.zip").write_bytes(made.download())
        has_gradebook = made.chance(0.5)
        self.write(f"{name}-roster.csv", made.gradebook() if has_gradebook else made.roster())
        self.write(f"{name}-sheet.csv", made.worksheet())
        done = subprocess.run(["judge", "grade", f"{name}.zip", "--roster", f"{name}-roster.csv", "--moodle",
                               f"{name}-sheet.csv", "--out", name, "--no-explain", "--format", "json",
                               *(["--canvas", "Lab (7)"] if has_gradebook else [])],
                              cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, 2 if made.has_stray else 0, done.stderr)
        return json.loads(done.stdout)["warnings"], has_gradebook

    def check_class(self, made, name, outcomes):
        warnings, has_gradebook = self.grade_class(made, name)
        out = self.folder / name
        if made.has_stray:
            self.assertIn("answered gamma", " ".join(warnings))
            self.assertFalse((out / "moodle.csv").exists() or (out / "canvas.csv").exists())
            outcomes["stray"] += 1
            return
        headings, *cells = self.rows(out / "totals.csv")
        totals = [dict(zip(headings, row)) for row in cells]
        most = sum(7 * POINTS[each] for each in made.problems)
        self.assertEqual({row["max_total"] for row in totals}, {str(most)})
        moodle = {row[2]: row[-4] for row in self.rows(out / "moodle.csv")[1:]}
        self.assertEqual(len(moodle), len(made.people))
        canvas = {row[1]: row[5] for row in self.rows(out / "canvas.csv")[2:]}
        self.assertLessEqual(set(canvas), {str(person.canvas_id) for person in made.people})
        for person in made.people:
            roster_id = person.canvas_id if has_gradebook else person.number
            listed = [row for row in totals if row["roster_id"] == str(roster_id)]
            self.assertLessEqual(len(listed), 1, person)
            is_warned = any(f"({person.row_id})" in each or each.startswith(f"{person.row_id} ")
                            or each.startswith(f"Participant {person.row_id} ") for each in warnings)
            own = [row for row in totals if row["student_id"] == person.row_id]
            is_flagged = is_warned or any(row["needs_attention"] == "true" for row in listed + own)
            scaled = None if person.total is None else math.floor(
                person.total * MAXIMA[made.maximum] / most * 100 + 1e-7) / 100
            given = {"total": (listed[0]["total"] if listed else "", person.total),
                     "moodle": (moodle[person.email], scaled)}
            if has_gradebook:
                given["canvas"] = (canvas.get(str(person.canvas_id), ""), scaled)
            for place, (cell, right) in given.items():
                if cell:
                    self.assertEqual(float(cell.replace(",", ".")), right, (place, person, warnings))
                    outcomes[place] += 1
                elif person.files:
                    self.assertTrue(is_flagged and not person.is_plain, (place, person, warnings))
                    outcomes["flag"] += 1

    def test_everybody_gets_their_own_grade_or_a_flag(self):
        for name, unit in POINTS.items():
            self.write(f"problems/{name}.yaml", problem(unit))
        outcomes = Counter()
        for seed in range(CLASSES):
            made = GeneratedClass(seed)
            with self.subTest(seed=seed, layout=made.layout):
                self.check_class(made, f"class{seed}", outcomes)
        print(dict(outcomes))
        for outcome in ("total", "moodle", "canvas", "flag", "stray"):
            self.assertGreater(outcomes[outcome], CLASSES / 10, outcomes)
