lowest, highest = 1, 1000
reply = ""
while reply != "correct":
    guess = (lowest + highest) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "higher":
        lowest = guess + 1
    else:
        highest = guess - 1
