import sys

try:
    book = open(sys.argv[1])
except FileNotFoundError:
    print("Cannot open", sys.argv[1])
    sys.exit(1)

balance = int(input("How much is in the account? "))
with open(sys.argv[2], "a") as report:
    for line in book:
        kind, amount, description = line.rstrip("\n").split(" ", 2)
        if kind == "deposit":
            balance += int(amount)
        elif int(amount) <= balance:
            balance -= int(amount)
        else:
            description += " (bounced)"
        print(balance, description, file=report)
print("Closing balance:", balance)
