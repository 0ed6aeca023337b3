a, b = map(int, input().split())
print(list(range(10))[a + b])
