title: Merge sort
tags: [recursion]
rules:
  forbid:
    calls: [sort, sorted, toSorted, stable_sort, qsort]
    imports: [heapq, bisect]
  require:
    constructs: [recursion]
examples:
  - input: "5\n3 1 4 1 5\n"
    output: "1 1 3 4 5\n"
tests:
  - name: short lists
    points: 50
    cases:
      - input: "1\n7\n"
        output: "7\n"
      - input: "2\n2 -2\n"
      - input: "6\n10 9 8 7 6 5\n"
      - input: "7\n0 0 -1000000 1000000 0 20 100\n"
  - name: long lists
    points: 40
    generate:
      program: gen.py
      args: [20000]
      count: 2
  - name: style
    points: 10
    rules:
      forbid: {constructs: [goto]}
      require: {calls: [merge]}
    scoring: all
small_inputs: {program: gen.py, args: [4], count: 10}
