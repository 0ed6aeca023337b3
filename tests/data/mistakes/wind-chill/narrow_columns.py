input()
ts = [int(t) for t in input().split()]
print("wind|", *ts)  # here
print("----+" + "-----" * len(ts))
for v in map(int, input().split()):
    print(f"{v}|", *[round(35.74 + 0.6215 * t + (0.4275 * t - 35.75) * v ** 0.16) for t in ts])
