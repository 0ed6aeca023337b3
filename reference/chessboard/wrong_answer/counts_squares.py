# Counting on from row to row gives stripes where the size is even.
def chessboard(size: int) -> None:
    for row in range(size):
        print("".join("#."[(row * size + column) % 2] for column in range(size)))


def turn_round(rows: list[str]) -> None:
    rows[:] = [row[::-1] for row in reversed(rows)]
