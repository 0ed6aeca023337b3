title: Matching brackets
tags: [stacks, strings]
reference: brackets/solution
provided: [brackets.hpp]
starter: [brackets.cpp]
tests:
  - name: given
    points: 40
    scoring: all
    suite: tests/brackets_test.cpp
    visible: true
  - name: mismatches
    points: 60
    scoring: all
    suite: tests/brackets_test.cpp
    select: ["*[mismatch]*"]
