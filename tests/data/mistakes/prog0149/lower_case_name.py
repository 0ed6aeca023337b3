def guest(month, age):
    return (month * 2 + 5) * 50 + age - 365

def macarthur(number):  # here
    return divmod(number + 115, 100)
