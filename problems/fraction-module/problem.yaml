title: A module for fractions
tags: [math]
languages: [c]
provided: [main.c, fraction.h, Makefile]
starter: [fraction.c]
build:
  make: fractions
examples:
  - input: "1/2 + 1/3\n2/3 * 9/4\n"
    output: "5/6\n3/2\n"
tests:
  - name: lowest terms
    points: 60
    cases:
      - input: "1/4 + 1/4\n6/8 * 2/3\n5/5 + 3/3\n"
        output: "1/2\n1/2\n2/1\n"
      - input: "30000/29999 * 29999/30000\n30000/1 * 30000/1\n1/30000 + 1/29999\n"
  - name: signs and zero
    points: 40
    cases:
      - input: "1/-2 + 1/3\n-1/-2 * 4/-6\n"
        output: "-1/6\n-1/3\n"
      - input: "1/2 + -1/2\n0/-7 * 3/4\n"
        output: "0/1\n0/1\n"
