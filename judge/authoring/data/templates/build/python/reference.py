def larger(first: int, second: int) -> int:
    return first if first > second else second
