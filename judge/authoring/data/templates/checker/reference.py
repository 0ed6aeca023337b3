import random

# Where a checker decides, the reference may be random.
total = int(input())
first = random.randint(1, total - 1)
print(first, total - first)
