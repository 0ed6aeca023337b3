def merge(first: list[int], second: list[int]) -> list[int]:
    result = []
    while first and second:
        result.append((first if first[-1] > second[-1] else second).pop())
    return first + second + result[::-1]


# It has the name of a forbidden function, but it is the program's own.
def sort(cards: list[int]) -> list[int]:
    half = len(cards) // 2
    return merge(sort(cards[:half]), sort(cards[half:])) if half else cards


input()
print(*sort(list(map(int, input().split()))))
