# yaml-language-server: $schema=../../problem.schema.json
title: "@TITLE@"
examples:
  - args: [in.txt, out.txt]
    input_files: {in.txt: "Hello\n"}
    output_files: {out.txt: "HELLO\n"}
tests:
  - name: copies
    cases:
      - args: [poem.txt, loud.txt]
        input_files: {poem.txt: "two lines\nof 1 poem\n"}
        output_files: [loud.txt]   # the reference supplies what is in it
      - args: [absent.txt, out.txt]
        exit_code: 1
