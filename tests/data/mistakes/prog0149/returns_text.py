def guest(month, age):
    return f"{(month * 2 + 5) * 50 + age - 365}"  # here

def macArthur(number):
    return divmod(number + 115, 100)
