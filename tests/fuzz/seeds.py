"""seeds.py TARGET FOLDER: writes the valid inputs that a fuzz target starts from."""

import io
import json
import sys
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RELEASED = ROOT / "tests/data/released"
MEMBERS = {"sample/sum.py": b"print(3)\n", "sämple\\notes.txt": b"la " * 40, "../up.py": b""}


def text():
    return ["1.5 s", "256MB", "café\r\n".encode("cp1252"), "café\n".encode("utf-16")]


def value():
    return ["{'a': [1, -2.5e3], 'b': (None, True)}", "f(g(1), x)", "map<str, list<tuple<int, optional<float>>>>"]


def problem():
    return ["".join(line for line in file.read_text().splitlines(True) if "files:" not in line)
            for file in ROOT.glob("problems/*/problem.yaml")]


def package():
    return [file.read_bytes() for file in ROOT.glob("tests/data/packages/*/problem.yaml")]


def roster():
    return [(RELEASED / "roster.csv").read_bytes(), "Sample One,one@example.org\nSample Two,two@example.org\n",
            'sep=;\r\nTitle\r\nNummer;Voornaam;Achternaam\r\n="007";Sämple;"One ""1"""\r\nTotaal\r\n'.encode("cp1252"),
            "Identifier\tFull name\nParticipant 7\tOne, Sample\n".encode("utf-16"),
            "Student,ID,SIS Login ID\nPoints Possible,,\n\"One, Sample\",12.0,#one\n"]


def archive():
    for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as writer:
            for name, content in MEMBERS.items():
                writer.writestr(name, content)
        yield packed.getvalue()
    for mode in ("w", "w:gz", "w:bz2", "w:xz"):
        with tarfile.open(mode=mode, fileobj=(packed := io.BytesIO()), format=tarfile.GNU_FORMAT) as writer:
            for name, content in MEMBERS.items():
                member = tarfile.TarInfo(name)
                member.size = len(content)
                writer.addfile(member, io.BytesIO(content))
        yield packed.getvalue()


def driver():
    return ["m2 s61 l2 i1 f-0.5 s62 t3 n b1 x6f",
            "\nM ready\nhi\n\nM value t2 i4 fnan\n\nM raised s45 s6f s\n\nM missing 1 s66\n\nM signature 0 s\n"
            "\nM inner 2 l1 i99999999999999999999\n\nM memory\nbye"]


def queue():
    results = [each for each in json.loads((RELEASED / "results.json").read_text())["submissions"] if each["verdict"]]
    messages = [{"result": result, "failure": "", "lacks_files": False, "machine": "sample", "seconds": 0.5}
                for result in [None, *results]]
    messages += [{"format": 1, "priority": "live", "languages": ["c"], "definitions": "", "lease_ms": 15000},
                 {"id": "a", "machine": "sample", "version": "0.1.0", "languages": ["c"], "lanes": ["live-1"],
                  "running": 1, "slots": 2, "judged": 3, "stopping": False, "gone": False}]
    return [*map(json.dumps, messages), "3:one0:4:t:wo",
            "\f".join(["sum", "", "problems/sum.yaml", ".", "", "0", "1.5", "reuse", "c", "", "", "a/sum.c", "int"])]


if __name__ == "__main__":
    for number, seed in enumerate(globals()[sys.argv[1]]()):
        Path(sys.argv[2], f"seed-{number}").write_bytes(seed.encode() if isinstance(seed, str) else seed)
