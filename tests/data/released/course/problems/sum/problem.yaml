format: 1
title: {en: Sum of two, nl: Som van twee}
statement: Read $a$ and $b$, and print their sum. ![](sum.svg)
author: Sample Teacher
source: A sample course
date: 2026-09-01
tags: [math]
reference: sum.py
limits: {time: 5s, memory: 128MB, output: 1MB, source: 64kB}
compare: {mode: tokens, ignore_case: true, tolerance: 1e-6}
small_inputs: {program: small.py, count: 2}
examples:
  - {input: "1 2\n", output: "3\n"}
tests:
  - name: small
    points: 40
    visible: true
    cases:
      - {name: zero, input: "0 0\n", output: "0\n"}
  - name: secret
    points: 60
    scoring: all
    cases:
      - input: "7700001 1100002\n"
