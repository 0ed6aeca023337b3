title: Endings
checker: check.cpp
examples:
  - {input: quiet, output: ""}
  - {input: accept, output: ""}
  - {input: reject, output: ""}
  - {input: fail, output: ""}
