title: A bank account
tags: [classes, exceptions]
reference: bank-account/solution
starter: [bank.py]
tests:
  - name: given
    points: 40
    suite: tests/bank_test.py
    visible: true
  - name: overdrafts
    points: 60
    suite: tests/bank_test.py
    select: ["*overdraw*"]
