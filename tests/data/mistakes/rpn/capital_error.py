import math, sys
for line in sys.stdin:
    s = []
    try:
        for w in line.split():
            if w == "sqrt":
                s.append(math.sqrt(s.pop()))
            elif w in "+-*/":
                b, a = s.pop(), s.pop()
                s.append(eval(f"a {w} b"))
            else:
                s.append(float(w))
        [result] = s
        print(result)
    except Exception:
        print("Error")  # here
