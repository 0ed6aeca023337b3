title: A cheque book
tags: [finance, files]
compare:
  mode: lines
  prompts: ignore
examples:
  - args: [book.txt, report.txt]
    input: "5000\n"
    input_files:
      book.txt: |
        cheque 1250 Groceries
        cheque 9000 New bicycle
        deposit 20000 Wages
    output: "Closing balance: 23750\n"
    output_files:
      report.txt: |
        3750 Groceries
        3750 New bicycle (bounced)
        23750 Wages
  - args: [lost.txt, report.txt]
    output: "Cannot open lost.txt\n"
    exit_code: 1
tests:
  - name: books
    points: 80
    cases:
      - name: empty
        args: [empty.txt, out.txt]
        input: "7\n"
        input_files: {empty.txt: ""}
        output_files: [out.txt]
      - name: last cent
        args: [march.txt, march report.txt]
        input: "100\n"
        input_files: {march.txt: "cheque 101 One too many\ncheque 100 All of it\ncheque 0 Nothing\n"}
        output_files: [march report.txt]
      - name: large amounts
        args: [book.txt, report.txt]
        input: "1000000000000\n"
        input_files: {book.txt: "deposit 1000000000000 Lottery\ncheque 4294967297 Island\n"}
        output_files: [report.txt]
      - name: old report
        args: [books/year.txt, report.txt]
        input: "0\n"
        input_files:
          books/year.txt: {from: data/year.txt}
          report.txt: "This was last year's report.\n"
        output_files: [report.txt]
  - name: no book
    points: 20
    cases:
      - args: [april.txt, report.txt]
        input_files: {march.txt: "deposit 1 Found\n"}
        exit_code: 1
