import sys
ONES = " one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(" ")
ONES += "sixteen seventeen eighteen nineteen".split()
TENS = "  twenty thirty forty fifty sixty seventy eighty ninety".split(" ")
SCALES = "m b tr quadr quint sext sept oct non dec undec duodec tredec quattuordec quindec".split()

def words(n):
    if n < 20:
        return ONES[n]
    if n < 100:
        return TENS[n // 10] + ("-" + ONES[n % 10] if n % 10 else "")
    groups = (len(str(n)) - 1) // 3
    size = 1000 ** groups if groups else 100
    name = ["hundred", "thousand", *(s + "illion" for s in SCALES)][groups]
    rest = n % size
    return words(n // size) + " " + name + ((" and " if rest <= 100 else " ") + words(rest) if rest else "")  # here

for line in sys.stdin:
    print(words(int(line)))
