def guest():  # here
    month = int(input())
    age = int(input())
    return (month * 2 + 5) * 50 + age - 365

def macArthur(number):
    return divmod(number + 115, 100)
