title: Faulty
checker: check.cpp
examples:
  - {input: fault, output: forty two}
