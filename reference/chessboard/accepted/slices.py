def chessboard(size: int) -> None:
    for row in range(size):
        print(("#." * size)[row % 2:][:size])


def turn_round(rows: list[str]) -> None:
    rows[:] = [row[::-1] for row in reversed(rows)]
