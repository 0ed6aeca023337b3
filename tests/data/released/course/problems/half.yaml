title: Half
statement: Return half of a number, rounded down.
reference: half.py
functions:
  half:
    params: {n: int}
    returns: int
    names: {nl: helft(n)}
examples: |
  >>> half(4)
  2
tests:
  - call: half(n)
    for: {n: 1..5}
