def guest(month, age):
    return (month * 2 + 5) * 50 + age - 365

def macArthur(number):
    digits = str(number + 115)
    return digits[:-2], digits[-2:]  # here
