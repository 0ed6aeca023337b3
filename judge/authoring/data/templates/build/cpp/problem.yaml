# yaml-language-server: $schema=../../problem.schema.json
title: "@TITLE@"
languages: [cpp]
provided: [main.cpp, larger.h, Makefile]  # joins every submission
starter: [larger.cpp]                     # what a student begins with
build:
  flags: [-Wall, -Werror]
  make: program                           # run make, and then the program of this name
examples:
  - input: "1 2\n"
    output: "2\n"
tests:
  - name: pairs
    cases:
      - input: "9 4\n"
      - input: "-3 -8\n"
      - input: "5 5\n"
