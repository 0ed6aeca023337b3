"""Python programs that are unlike each other, and disguised copies of them."""

import random
import re


def expression(chance, depth=2):
    if depth == 0:
        return chance.choice(["first", "second", "third", str(chance.randrange(1, 30))])
    left, right = expression(chance, depth - 1), expression(chance, chance.randrange(depth))
    return chance.choice([f"{left} {chance.choice('+-*')} {right}"] * 3 + [f"min({left}, {right})", f"abs({left})"])


def function(chance, name):
    def assignment():
        return f"{chance.choice(['first', 'second', 'third'])} {chance.choice(['=', '-='])} {expression(chance)}"
    return (f"def {name}(first, second):\n    third = {chance.randrange(9)}\n    {assignment()}\n"
            f"    for step in range({chance.randrange(2, 9)}):\n        {assignment()} + step\n"
            f"    if {expression(chance, 1)} {chance.choice(['<', '>', '=='])} {expression(chance, 1)}:\n"
            f"        {assignment()}\n    return {expression(chance)}\n")


def program(seed, functions=4, name="part"):
    chance = random.Random(seed)
    return "\n".join(function(chance, f"{name}{number}") for number in range(functions))


def disguised(code, seed=0):
    """Reordered and renamed, with `while` for `for`, and with dead code, comments and another layout."""
    chance = random.Random(seed)
    functions = code.split("\n\n")
    code = "\n\n\n".join(chance.sample(functions, len(functions))) + "\n"
    code = re.sub(r"    for step in range\((\d+)\):\n(.*)\n",
                  r"    step = 0\n    while step < \1:\n\2\n        step = step + 1\n", code)
    code = re.sub(r"^    (if|return)", lambda found: f"    spare{chance.randrange(99)} = {chance.randrange(99)}"
                  f"  # note {chance.randrange(9999)}\n{found[0]}", code, flags=re.M)
    code = re.sub(r"\b(first|second|third|step|part)", lambda found: f"{found[0][::-1]}_{seed}", code)
    return code.replace("    ", "\t").replace(", ", ",")
