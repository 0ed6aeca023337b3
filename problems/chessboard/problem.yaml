title: Chessboard
tags: [entertainment, functions]
functions:
  chessboard:
    params: {size: int}
  turn_round:
    params: {rows: list<str>}
examples: |
  >>> chessboard(3)
  #.#
  .#.
  #.#
  >>> rows = ['K..', '.p.', '..q']
  >>> turn_round(rows)
  >>> rows
  ['q..', '.p.', '..K']
tests:
  - name: boards
    points: 50
    call: chessboard(size)
    for:
      size: [1..9, 26]
  - name: turning
    points: 50
    sessions:
      - |
        >>> rows = ['Kq']
        >>> turn_round(rows)
        >>> rows
        ['qK']
      - |
        >>> rows = ['r', 'n', 'b', 'q']
        >>> turn_round(rows)
        >>> rows
      - |
        >>> rows = ['r..k', 'pp..', '..PP', 'K..R', '.N..']
        >>> turn_round(rows)
        >>> rows
        >>> turn_round(rows)
        >>> rows
        ['r..k', 'pp..', '..PP', 'K..R', '.N..']
        >>> nothing = []
        >>> turn_round(nothing)
        >>> nothing
        []
