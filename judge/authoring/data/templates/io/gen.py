"""Prints one input. The same arguments must give the same input."""

import random
import sys

random.seed(int(sys.argv[1]))
largest = int(sys.argv[2])
print(random.randint(-largest, largest), random.randint(-largest, largest))
