# It takes the numbers off before it knows that it can use them.
import operator

KEYS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


class Calculator:
    def __init__(self) -> None:
        self.stack: list[float] = []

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
        b = self.pop()
        a = self.pop()
        if key == "/" and b == 0:
            raise ValueError("division by zero")
        self.push(KEYS[key](a, b))
