# yaml-language-server: $schema=../../problem.schema.json
title: "@TITLE@"
languages: [python]
provided: [main.py]                       # joins every submission
starter: [larger.py]                      # what a student begins with
examples:
  - input: "1 2\n"
    output: "2\n"
tests:
  - name: pairs
    cases:
      - input: "9 4\n"
      - input: "-3 -8\n"
      - input: "5 5\n"
