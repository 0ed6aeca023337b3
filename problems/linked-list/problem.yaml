title: A sorted linked list
tags: [pointers]
languages: [c]
provided: [list.h, main.c]
starter: [list.c]
build:
  flags: {c: [-Wall]}
examples:
  - input: |
      insert 5
      insert 2
      insert 5
      insert 9
      remove 5
    output: |
      [5]
      [2, 5]
      [2, 5, 5]
      [2, 5, 5, 9]
      [2, 9]
tests:
  - name: order
    points: 60
    cases:
      - name: extremes
        input: "insert 2147483647\ninsert -2147483648\ninsert 0\ninsert -1\n"
      - name: ends
        input: &ends "insert 1\ninsert 2\ninsert 3\ninsert 1\nremove 1\nremove 3\nremove 2\ninsert 4\n"
      - name: absent
        input: "remove 1\ninsert 2\nremove 1\nremove 3\n"
  - name: memory
    points: 40
    memory_check: true
    scoring: all
    cases:
      - input: *ends
