"""The accuracy of `judge similarity` on two public data sets, which the caller has downloaded."""

import bisect
import itertools
import json
import random
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

# Strings come first, so that a // inside one stays.
STRING_OR_COMMENT = re.compile(rb'''("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|//[^\n]*|/\*.*?\*/''', re.S)
PAIRS_TRIED_ALONE = 100


@dataclass
class Class:
    """Folders of source files, and which pairs of them are copied and which independent."""
    members: list
    copied: list
    independent: list


def folders(parent, pattern="*"):
    return sorted(path for path in parent.glob(pattern) if path.is_dir())


def ir_plag_classes(root):
    classes = []
    for case in folders(root, "**/case-0?"):
        original = case / "original"
        others, copies = folders(case, "non-plagiarized/*"), folders(case, "plagiarized/*/*")
        classes.append(Class([original] + others + copies, [(original, copy) for copy in copies],
                             [(original, other) for other in others]))
    return classes


def emse_class(root, task, disguise):
    humans, copies = folders(root / "datasets" / task / "human"), folders(root / "datasets" / task / disguise)
    by_name = {human.name: human for human in humans}
    return Class(humans + copies, [(by_name[copy.name.split("-", 1)[1]], copy) for copy in copies],
                 list(itertools.combinations(humans, 2)))


def compare(judge, members, keep_comments=True):
    """Each pair's entry in the report. The judge sees neither the names of the files nor their order."""
    members = random.Random(1).sample(members, len(members))
    with tempfile.TemporaryDirectory() as scratch:
        for number, member in enumerate(members):
            folder = Path(scratch, "class", f"s{number}")
            folder.mkdir(parents=True)
            for index, file in enumerate(sorted(path for path in member.iterdir() if path.suffix in (".java", ".cpp"))):
                code = file.read_bytes()
                code = code if keep_comments else STRING_OR_COMMENT.sub(lambda found: found[1] or b" ", code)
                (folder / f"file{index}{file.suffix}").write_bytes(code)
        report = json.loads(subprocess.run([judge, "similarity", "class", "--min-similarity", "0", "--format", "json"],
                                           cwd=scratch, check=True, capture_output=True).stdout)
    return {frozenset(members[int(pair[side][1:])] for side in ("first", "second")): pair for pair in report["pairs"]}


def entries(report, pairs):
    """A submission that was skipped, as one without code is, has a similarity of 0 with all others."""
    return [report.get(frozenset(pair), {"similarity": 0, "flagged": False}) for pair in pairs]


def measure(judge, classes, keep_comments=True):
    copied, independent = [], []
    for one in classes:
        report = compare(judge, one.members, keep_comments)
        copied += entries(report, one.copied)
        independent += entries(report, one.independent)
    return copied, independent


def area_under_curve(copied, independent):
    others = sorted(pair["similarity"] for pair in independent)
    wins = sum(bisect.bisect_left(others, pair["similarity"]) + bisect.bisect_right(others, pair["similarity"])
               for pair in copied) / 2
    return wins / len(copied) / len(others)


def flags(found):
    return f"{sum(pair['flagged'] for pair in found)} of {len(found)}"


def flags_alone(judge, pairs):
    """In a class of two, where nothing is known of what is common."""
    chosen = random.Random(1).sample(pairs, min(len(pairs), PAIRS_TRIED_ALONE))
    return flags([entries(compare(judge, list(pair)), [pair])[0] for pair in chosen])


def print_false_flags(judge, classes):
    """Each class of independent solutions is cut into smaller ones."""
    for size in [3, 5, 15]:
        parts = [members[first:first + size] for members in classes for first in range(0, len(members), size)]
        found = [pair for part in parts for pair in compare(judge, part).values()]
        print(f"Among IR-Plag's independent solutions, in classes of {size}, {flags(found)} pairs are flagged.")


def print_accuracy(judge, ir_plag, emse):
    # With the published figures of Dolos 3.5.1 and JPlag that docs/similarity.md credits, and the target.
    rows = [("IR-Plag", ir_plag_classes(ir_plag), "0.66", "", "0.80")] if ir_plag else []
    rows += [(name, [emse_class(emse, task, disguise)], *others) for name, task, disguise, *others in [
        ("Progpedia19, inserted code", "Progpedia19", "insert", "0.998", "1.00", "0.995"),
        ("Progpedia19, refactored", "Progpedia19", "refactor", "0.81", "0.94", "0.97"),
        ("Progpedia19, language model", "Progpedia19", "gptobf", "0.90", "0.90", "0.94"),
        ("z5z1, inserted code", "z5z1", "insert", "0.998", "1.00", "0.995"),
        ("z5z1, language model", "z5z1", "gptobf", "0.66", "0.66", "0.75")] if emse]
    print("Area under the ROC curve, and flagged pairs. The figures of Dolos and JPlag are quoted, not measured.\n")
    print("| Set | Dolos | JPlag | Target | judge | Without comments | Copies flagged | Independent flagged "
          "| Copies, two alone | Independent, two alone |\n" + "|---" * 10 + "|")
    for name, classes, *others in rows:
        copied, independent = measure(judge, classes)
        cells = [f"{area_under_curve(copied, independent):.3f}",
                 f"{area_under_curve(*measure(judge, classes, keep_comments=False)):.3f}",
                 flags(copied), flags(independent),
                 flags_alone(judge, [pair for one in classes for pair in one.copied]),
                 flags_alone(judge, [pair for one in classes for pair in one.independent])]
        print("| " + " | ".join([name] + others + cells) + " |", flush=True)
    if ir_plag:
        print()
        print_false_flags(judge, [[other for _, other in one.independent] for one in rows[0][1]])
