title: Lunch cards
statement: Everything that a declared session can do, for the drivers to be held to.
functions:
  order: {params: {numbers: list<int>, count: int}}
  tally: {params: {counts: 'map<str, int>', word: str}}
  mean: {params: {numbers: list<float>}, returns: float}
  greet: {params: {name: str}}
  richest: {params: {cards: list<Card>}, returns: optional<Card>}
classes:
  Card:
    constructor: {owner: str, balance: float}
    methods:
      owner: {returns: str}
      balance: {returns: float}
      eat_lunch: {}
      deposit: {params: {amount: float}}
      give_to: {params: {other: Card, amount: int}}
      split: {returns: Card}
  Till:
    constructor: {prices: list<int>}
    methods:
      prices: {returns: list<int>}
tests:
  - name: all
    visible: true
    sessions:
      - |
        >>> card = Card('a long name, kept on the heap', 50.0)
        >>> other = Card('b', 1.0)
        >>> card.eat_lunch()
        >>> card.balance()
        47.5
        >>> card.owner()
        'a long name, kept on the heap'
      - |
        >>> card = Card('a', 5.0)
        >>> card.deposit(-1.0)
        Traceback (most recent call last):
        ValueError: the amount is negative
        >>> card.balance()
        5.0
      - |
        >>> card = Card('a', 8.0)
        >>> half = card.split()
        >>> same = half
        >>> card.give_to(same, 3)
        >>> half.balance()
        7.0
        >>> card.split().balance()
        0.5
      - |
        >>> richest([])
        >>> richest([Card('a', 1.0), Card('b', 2.0)])
      - |
        >>> numbers = [3, 1, 2]
        >>> order(numbers, 3)
        >>> numbers
        [1, 2, 3]
        >>> Till(numbers).prices()
        [1, 2, 3]
      - |
        >>> numbers = [2, 1]
        >>> order(numbers, -1)
        Traceback (most recent call last):
        ValueError: the count is negative
        >>> numbers
        [0, 1]
      - |
        >>> counts = {'a': 1}
        >>> tally(counts, 'b')
        >>> tally(counts, 'a')
        >>> counts
        {'a': 2, 'b': 1}
      - |
        >>> numbers = [0.1, 0.1]
        >>> greet('Zoë')
        Hello, Zoë!
        >>> middle = mean(numbers)
        >>> numbers
        [0.1, 0.1]
