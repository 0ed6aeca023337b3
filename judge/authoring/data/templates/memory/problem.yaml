# yaml-language-server: $schema=../../problem.schema.json
title: "@TITLE@"
languages: [c, cpp]
examples:
  - input: "3\n1 2 3\n"
    output: "3 2 1\n"
tests:
  - name: output
    points: 70
    cases:
      - input: "1\n5\n"
      - input: "4\n-1 0 0 9\n"
  - name: memory
    points: 30
    memory_check: true       # a leak or a bad access fails the test
    cases:
      - input: "5\n1 2 3 4 5\n"
