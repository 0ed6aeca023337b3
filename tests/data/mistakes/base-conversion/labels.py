import sys
for line in sys.stdin:
    a, b, text = line.split()
    n, out = int(text, int(a)), ""
    while n > 0:
        out = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[n % int(b)] + out
        n //= int(b)
    print("Result:", out)  # here
