"""Gets the test's input as a file, and talks to the program on its own input and output. 42 accepts, 43 rejects."""

import sys


def reject(reason: str) -> None:
    print(reason, file=sys.stderr)
    sys.exit(43)


with open(sys.argv[1]) as given:
    secret = int(given.read())
for turn in range(10):
    line = sys.stdin.buffer.readline(100).strip()
    if not line.isdigit():
        reject("Expected a guess")
    guess = int(line)
    print("correct" if guess == secret else "higher" if guess < secret else "lower", flush=True)
    if guess == secret:
        sys.exit(42)
reject("Ten guesses were not enough")
