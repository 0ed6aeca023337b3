title: Roman numerals
tags: [strings, exceptions]
reference: roman-numerals/solution
starter: [Roman.java]
tests:
  - name: given
    points: 40
    suite: tests/RomanTest.java
    visible: true
  - name: subtractions
    points: 60
    suite: tests/SubtractionTest.java
