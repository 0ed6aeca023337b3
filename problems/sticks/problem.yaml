title: Sticks
tags: [entertainment, interactive]
interactor: play.cpp
examples:
  - input: ".030507\n"
  - input: "-.070815\n"
  - input: ".4217639905\n"
  - input: "-.122547608385\n"
tests:
  - name: you start
    points: 50
    cases:
      - input: ".030303\n"
      - input: ".07111999\n"
      - input: ".999999\n"
      - input: ".0304050607\n"
      - input: ".640832169903\n"
      - input: ".999897969594\n"
  - name: the judge starts
    points: 50
    cases:
      - input: "-.030506\n"
      - input: "-.03030303\n"
      - input: "-.356499\n"
      - input: "-.1020304040\n"
      - input: "-.999999999999\n"
