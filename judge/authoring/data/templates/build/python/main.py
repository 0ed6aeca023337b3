from larger import larger

first, second = map(int, input().split())
print(larger(first, second))
