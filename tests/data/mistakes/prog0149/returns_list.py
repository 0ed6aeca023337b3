def guest(month, age):
    return (month * 2 + 5) * 50 + age - 365

def macArthur(number):
    return [(number + 115) // 100, (number + 115) % 100]  # here
