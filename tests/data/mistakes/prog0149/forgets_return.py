def guest(month, age):
    print("got", month, age)
    number = (month * 2 + 5) * 50 + age - 365  # here

def macArthur(number):
    return divmod(number + 115, 100)
