title: Double
interactor: play.cpp
examples:
  - {input: 2, output: ""}
  - {input: 3, output: ""}
