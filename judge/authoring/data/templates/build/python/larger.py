def larger(first: int, second: int) -> int:
    return 0
