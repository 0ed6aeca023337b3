input("Enter the sizes: ")  # here
ts = [int(t) for t in input("Temperatures: ").split()]
vs = [int(v) for v in input("Speeds: ").split()]
print("wind|" + "".join(f"{t:5}" for t in ts))
print("----+" + "-----" * len(ts))
for v in vs:
    print(f"{v:4}|" + "".join(f"{round(35.74 + 0.6215 * t + (0.4275 * t - 35.75) * v ** 0.16):5}" for t in ts))
