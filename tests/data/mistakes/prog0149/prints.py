def guest(month, age):
    print((month * 2 + 5) * 50 + age - 365)  # here

def macArthur(number):
    number += 115
    print(number // 100, number % 100)
