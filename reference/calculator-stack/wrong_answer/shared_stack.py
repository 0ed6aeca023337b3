# The list belongs to the class, so all calculators share it.
import operator

KEYS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


class Calculator:
    stack: list[float] = []

    def push(self, number: float) -> None:
        self.stack.append(number)

    def pop(self) -> float:
        if not self.stack:
            raise ValueError("too few numbers")
        return self.stack.pop()

    def depth(self) -> int:
        return len(self.stack)

    def press_key(self, key: str) -> None:
        if key not in KEYS:
            raise ValueError("unknown key")
        if len(self.stack) < 2:
            raise ValueError("too few numbers")
        a, b = self.stack[-2:]
        if key == "/" and b == 0:
            raise ValueError("division by zero")
        self.stack[-2:] = [KEYS[key](a, b)]
