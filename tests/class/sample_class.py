"""Makes a class's download, as each platform names it and with the mess that students put in it."""

import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

LAYOUTS = ["plain", "moodle", "canvas", "blackboard", "brightspace", "gradescope", "repositories"]
PROBLEM = """title: Sum of two
examples:
  - {input: "1 2\\n", output: "3\\n"}
tests:
  - name: small
    points: 40
    cases: [{input: "40 2\\n", output: "42\\n"}]
  - name: negative
    points: 60
    cases: [{input: "-7770001 1\\n", output: "-7770000\\n"}]
"""
RIGHT = "a, b = map(int, input().split())\nprint(a + b)\n"
WRONG = "a, b = map(int, input().split())\nprint(abs(a) + b)\n"
CRASH = "a, b = map(int, input().split())\nassert a > 0, a\nprint(a + b)\n"
NAMES = ["Sample Student", "Sämple Étudiant", "Sample O'Student", "样本 Student"]

Files = dict[str, bytes]


@dataclass
class Student:
    number: int
    name: str
    # Oldest first; none for a student who is only on the roster.
    attempts: list[Files]
    # A verdict, "missing" or "ambiguous".
    expected: str

    @property
    def id(self) -> str:
        return str(70000 + self.number)

    @property
    def user(self) -> str:
        return f"s{self.id}"


def zipped(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def make_student(number: int) -> Student:
    # The comment makes each program its own, so that no student's result comes from another's in the cache.
    right, wrong, crash = (f"# {number}\n{text}".encode() for text in (RIGHT, WRONG, CRASH))
    clutter = {"__MACOSX/work/._sum.py": b"\0\5", "work/.DS_Store": b"\0", "work/venv/lib/site.py": b""}
    kinds: list[tuple[list[Files], str]] = [
        ([{"sum.py": right}], "AC"),
        ([{"sum.py": wrong}], "WA"),
        ([{"Solution (1).PY": right, "report.pdf": b"%PDF"}], "AC"),
        ([{"sum.py.txt": right.decode().replace("\n", "\r\n").encode("utf-16")}], "AC"),
        ([{"work.zip": zipped({"work/sum.py": right, **clutter})}], "AC"),
        ([{"work.zip": zipped({"inner.zip": zipped({"oplossing é.py": crash})})}], "RTE"),
        ([{"sum.py": wrong}, {"sum.py": right}], "AC"),
        ([{"main.py": b"import adder\n", "adder.py": right, "test_adder.py": b"import adder\n"}], "AC"),
        ([{"first.py": right, "second.py": wrong}], "ambiguous"),
        ([{"report.pdf": b"%PDF"}], "ambiguous"),
        ([{"work.zip": b"not an archive"}], "ambiguous"),
        ([{"sum.py": f"# {number}\nprint(".encode()}], "CE"),
        ([], "missing"),
    ]
    attempts, expected = kinds[number % len(kinds)]
    # The first and the fifth student share a name.
    name = f"{NAMES[number % len(NAMES)]} {0 if number == 4 else number:04}"
    return Student(number, name, attempts, expected)


def paths_for(layout: str, student: Student) -> Files:
    files: Files = {}
    last = len(student.attempts) - 1
    for attempt, contents in enumerate(student.attempts):
        if attempt < last and layout not in ("canvas", "blackboard", "brightspace"):
            continue
        receipt = f"Lab_1_{student.user}_attempt_2025-10-{9 + attempt:02}-10-00-00"
        for index, (name, content) in enumerate(contents.items()):
            login = "".join(c for c in student.name.lower() if c.isalnum())
            late = "_LATE" if student.number % 5 == 0 else ""
            resubmitted = name.replace(".", "-1.") if attempt > 0 else name
            files[{
                "plain": f"class/{student.user}/{name}",
                "moodle": f"{student.name}_{student.id}_assignsubmission_file/{name}",
                "canvas": f"{login}{late}_{student.id}_{student.id}{attempt}{index}_{resubmitted}",
                "blackboard": f"{receipt}_{name}",
                "brightspace": f"{student.id}-55 - {student.name} - Oct {9 + attempt}, 2025 1022 AM/{name}",
                "gradescope": f"export/submission_{student.number + 1}/{name}",
                "repositories": f"lab-1-{student.user}/{name}",
            }[layout]] = content
        if layout == "blackboard":
            files[receipt + ".txt"] = f"Name: {student.name} ({student.user})\n".encode()
        if layout == "repositories":
            files[f"lab-1-{student.user}/.git/HEAD"] = b"ref: refs/heads/main\n"
    return files


def write_class(folder: Path, layout: str, size: int) -> list[Student]:
    """Writes class.zip, roster.csv and a course with the problem `sum`."""
    students = [make_student(number) for number in range(size)]
    files = {path: content for student in students for path, content in paths_for(layout, student).items()}
    if layout == "brightspace":
        files["index.html"] = b"<html></html>"
    if layout == "gradescope":
        files["export/submission_metadata.yml"] = "".join(
            f"submission_{s.number + 1}:\n  :submitters:\n  - :name: {s.name}\n    :sid: '{s.id}'\n"
            f"    :email: {s.user}@example.org\n  :score: 0.0\n" for s in students if s.attempts).encode()
    (folder / "problems").mkdir(parents=True, exist_ok=True)
    (folder / "problems/sum.yaml").write_text(PROBLEM)
    (folder / "class.zip").write_bytes(zipped(files))
    roster = "Student ID;Name;Email\r\n" + "".join(f"{s.id};{s.name};{s.user}@example.org\r\n" for s in students)
    (folder / "roster.csv").write_bytes(roster.encode("utf-8-sig"))
    return students


def outcomes(submissions: list[dict[str, str]]) -> list[tuple[str, str]]:
    """Each row of a report as (roster id, verdict or status), to compare with `expected_outcomes`."""
    return sorted((row.get("roster_id", ""), row["verdict"] or row["status"]) for row in submissions)


def expected_outcomes(students: list[Student]) -> list[tuple[str, str]]:
    return sorted((student.id, student.expected) for student in students)
