"""What the released program answered, and what it takes for today's answer to keep that promise."""

import csv
import io
import json
import os
import re
import tempfile
import unittest
import xml.etree.ElementTree as xml

from support import ROOT

DATA = ROOT / "tests/data/released"
HOME = tempfile.TemporaryDirectory()
os.environ.update(XDG_CACHE_HOME=HOME.name, XDG_CONFIG_HOME=HOME.name)
os.environ.pop("GITHUB_STEP_SUMMARY", None)

# Wording may improve, and measurements, secrets and hosts differ. Of these fields only the type is a promise.
VARYING = {"message", "details", "particulars", "description", "reason", "output", "error", "errors", "warnings",
           "cpu_ms", "wall_ms", "memory_kib", "@time", "@message", "password", "token", "machine", "version"}


def type_name(value):
    return {str: "<text>", int: "<number>", float: "<number>", bool: "<boolean>"}.get(type(value))


def masked(value, varying=VARYING, varies=False):
    if isinstance(value, dict):
        return {key: masked(item, varying, varies or key in varying) for key, item in value.items()}
    if isinstance(value, list):
        return [masked(item, varying, varies) for item in value]
    return type_name(value) if varies else value


def from_csv(text):
    """Spreadsheets and scripts find a column by its place, so a new one may only come last."""
    rows = list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline="")))
    return {"byte_order_mark": text.startswith("\ufeff"), "columns": {str(i): name for i, name in enumerate(rows[0])},
            "rows": [dict(zip(rows[0], row)) for row in rows[1:]]}


def from_xml(text):
    def tree(element):
        attributes = {"@" + name: value for name, value in element.items()}
        return {"tag": element.tag, **attributes, "children": [tree(child) for child in element]}
    return tree(xml.fromstring(text))


def without_additions(released, now, place):
    """A problem may have gained languages, and an annotation for a whole file its line."""
    if place.endswith("/languages") and isinstance(now, list) and all(isinstance(each, str) for each in now):
        return [each for each in now if each in released]
    if isinstance(now, str) and re.fullmatch(re.escape(str(released)) + r",line=\d+", now) and now.startswith("::"):
        return released
    return now


def broken_promises(released, now, place=""):
    """Everything that was released is still there, with its type and value. Objects may have gained fields."""
    now = without_additions(released, now, place)
    if isinstance(released, dict) and isinstance(now, dict):
        for key, item in released.items():
            yield from broken_promises(item, now[key], f"{place}/{key}") if key in now else [f"{place}/{key} is gone"]
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        for index, pair in enumerate(zip(released, now)):
            yield from broken_promises(*pair, f"{place}/{index}")
    elif (type_name(released), released) != (type_name(now), now):
        yield f"{place} was {released!r}, and is {now!r}"


def read(name):
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))


def write(name, answers):
    lines = [f"{json.dumps(key)}: {json.dumps(answer, ensure_ascii=False)}" for key, answer in answers.items()]
    (DATA / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


class RecordTest(unittest.TestCase):
    maxDiff = None

    def holds(self, name, answers):
        """Compares with the record of that name, or makes it when record.py asks."""
        if os.environ.get("JUDGE_RECORD"):
            write("records/" + name, answers)
            self.skipTest(f"{name} was recorded, and not compared")
        self.assertEqual(list(broken_promises(read("records/" + name), answers)), [])
