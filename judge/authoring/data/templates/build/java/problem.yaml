# yaml-language-server: $schema=../../problem.schema.json
title: "@TITLE@"
languages: [java]
provided: [Main.java]                     # joins every submission
starter: [Larger.java]                    # what a student begins with
build:
  flags: ['-Xlint:all', -Werror]
examples:
  - input: "1 2\n"
    output: "2\n"
tests:
  - name: pairs
    cases:
      - input: "9 4\n"
      - input: "-3 -8\n"
      - input: "5 5\n"
