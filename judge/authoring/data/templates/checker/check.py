"""Gets the test's input as a file, and the program's output on standard input. 42 accepts, and 43 rejects."""

import sys


def reject(reason: str) -> None:
    print(reason, file=sys.stderr)
    sys.exit(43)


with open(sys.argv[1]) as given:
    total = int(given.read())
words = sys.stdin.buffer.read().split()
if len(words) != 2 or not all(word.isdigit() and len(word) < 10 and int(word) > 0 for word in words):
    reject("Expected two positive integers")
first, second = map(int, words)
if first + second != total:
    reject(f"{first} plus {second} is not {total}")
sys.exit(42)
