# yaml-language-server: $schema=../../problem.schema.json
title: "@TITLE@"
rules:                       # breaking one is WA with no points
  forbid:
    calls: [pow]
    constructs: [loop]
  require:
    constructs: [recursion]
examples:
  - input: "2 10\n"
    output: "1024\n"
tests:
  - name: powers             # a group may have rules too; there each is one test
    cases:
      - input: "7 0\n"
      - input: "-3 5\n"
      - input: "10 15\n"
