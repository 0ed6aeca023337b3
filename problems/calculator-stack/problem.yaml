title: A calculator's stack
tags: [math, classes]
compare:
  tolerance: 1e-9
classes:
  Calculator:
    methods:
      push: {params: {number: float}}
      pop: {returns: float}
      depth: {returns: int}
      press_key: {params: {key: str}}
examples: |
  >>> calculator = Calculator()
  >>> calculator.push(1.5)
  >>> calculator.push(4)
  >>> calculator.depth()
  2
  >>> calculator.press_key('-')
  >>> calculator.pop()
  -2.5
  >>> calculator.pop()
  Traceback (most recent call last):
  ValueError: too few numbers
tests:
  - name: stack
    points: 30
    sessions:
      - |
        >>> c = Calculator()
        >>> c.depth()
        0
        >>> c.push(1)
        >>> c.push(2)
        >>> c.push(2)
        >>> c.pop()
        >>> c.depth()
        >>> c.pop()
        >>> c.pop()
        >>> c.depth()
      - |
        >>> mine = Calculator()
        >>> yours = Calculator()
        >>> mine.push(7)
        >>> yours.depth()
        0
        >>> yours.push(-8)
        >>> mine.pop()
        7.0
  - name: keys
    points: 40
    sessions:
      - |
        >>> c = Calculator()
        >>> c.push(1)
        >>> c.push(2)
        >>> c.press_key('+')
        >>> c.push(4)
        >>> c.press_key('*')
        >>> c.depth()
        >>> c.pop()
        12.0
      - |
        >>> c = Calculator()
        >>> c.push(99)
        >>> c.push(0)
        >>> c.push(1)
        >>> c.press_key('-')
        >>> c.push(3)
        >>> c.press_key('/')
        >>> c.pop()
        -0.3333333333
        >>> c.pop()
  - name: errors
    points: 30
    sessions:
      - |
        >>> c = Calculator()
        >>> c.push(5)
        >>> c.press_key('*')
        Traceback (most recent call last):
        ValueError: too few numbers
        >>> c.pop()
        5.0
      - |
        >>> c = Calculator()
        >>> c.push(6)
        >>> c.push(0)
        >>> c.press_key('/')
        Traceback (most recent call last):
        ValueError: division by zero
        >>> c.pop()
        0.0
        >>> c.pop()
        6.0
      - |
        >>> c = Calculator()
        >>> c.press_key('+-')
        Traceback (most recent call last):
        ValueError: unknown key
        >>> c.push(2)
        >>> c.push(3)
        >>> c.press_key('^')
        Traceback (most recent call last):
        ValueError: unknown key
        >>> c.depth()
        2
