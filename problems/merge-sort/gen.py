import random
import sys

random.seed(int(sys.argv[1]))
count = int(sys.argv[2])
largest = min(5 * count, 1_000_000)
print(count)
print(*(random.randint(-largest, largest) for _ in range(count)))
