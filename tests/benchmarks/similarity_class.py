"""Makes a large class of Java programs, for timing `judge similarity`."""

import random

LINES = 200
COMMON_METHODS = 40
COPY_EVERY = 100
NAMES = ("count total sum index value result number item left right size limit step next best score width height row "
         "column low high middle first last current previous length depth weight").split()


def expression(chance, depth=2):
    """Variables are {0} to {4}."""
    if depth == 0 or chance.random() < 0.3:
        return chance.choice([f"{{{chance.randrange(5)}}}"] * 4 + ["0", "1", "2", str(chance.randrange(100))])
    left, right = expression(chance, depth - 1), expression(chance, depth - 1)
    return chance.choice([f"{left} {chance.choice('+-*/%')} {right}"] * 3 +
                         [f"data[{left}]", f"Math.{chance.choice(['min', 'max'])}({left}, {right})"])


def statements(chance, count, margin):
    lines = []
    while len(lines) < count:
        variable, roll = f"{{{chance.randrange(5)}}}", chance.random()
        condition = f"{variable} {chance.choice(['<', '<=', '==', '!=', '>'])} {expression(chance, 1)}"
        if roll < 0.3 and count - len(lines) >= 4:
            heading = chance.choice([f"if ({condition})", f"while ({condition})",
                                     f"for ({variable} = 0; {condition}; {variable}++)"])
            body = statements(chance, chance.randint(1, min(5, count - len(lines) - 2)), margin + "    ")
            lines += [margin + heading + " {{"] + body + [margin + "}}"]
        elif roll < 0.4:
            lines.append(f"{margin}System.out.println({expression(chance)});")
        else:
            lines.append(f"{margin}{variable} {chance.choice(['=', '=', '+=', '-='])} {expression(chance)};")
    return lines


def method(chance):
    """Eighteen lines, with its name still to be filled in as {5}."""
    return "\n".join(["    static int {5}(int[] data, int {0}, int {1}) {{", "        int {2} = 0, {3} = 1, {4} = 0;"] +
                     statements(chance, 14, " " * 8) + ["        return {2};", "    }}\n"])


def write_class(folder, size):
    """Half of each program's methods are common in the class, under other names. One program in a hundred is a copy of
    the one before it, renamed and reordered. Returns those pairs."""
    chance = random.Random(size)
    common = [method(chance) for _ in range(COMMON_METHODS)]
    folder.mkdir()
    copied, methods = set(), []
    for number in range(size):
        if number % COPY_EVERY == 1:
            copied.add((f"s{number - 1:05}", f"s{number:05}"))
        else:
            methods = common[:2] + chance.sample(common[2:], 3) + [method(chance) for _ in range(LINES // 18 - 5)]
        chance.shuffle(methods)
        body = "".join(text.format(*chance.sample(NAMES, 5), f"{chance.choice(NAMES)}Of{place}")
                       for place, text in enumerate(methods))
        (folder / f"s{number:05}.java").write_text(f"class Solution {{\n{body}}}\n")
    return copied
