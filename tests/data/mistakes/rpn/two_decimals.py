import sys
for line in sys.stdin:
    s = []
    for w in line.split():
        if w == "sqrt":
            s.append(s.pop() ** 0.5)
        elif w in "+-*/":
            b, a = s.pop(), s.pop()
            s.append(eval(f"a {w} b"))
        else:
            s.append(float(w))
    print(f"{s[0]:.2f}")  # here
