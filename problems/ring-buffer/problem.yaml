title: A ring buffer
tags: [classes, arrays]
reference: ring-buffer/solution
provided: [ring.hpp]
starter: [ring.cpp]
tests:
  - name: given
    points: 40
    suite: tests/ring_test.cpp
    visible: true
  - name: going round
    points: 60
    suite: tests/ring_test.cpp
    select: ["*Round*"]
