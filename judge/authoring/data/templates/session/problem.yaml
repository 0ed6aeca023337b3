# yaml-language-server: $schema=../../problem.schema.json
title: "@TITLE@"
classes:
  Account:
    constructor: {balance: int}
    methods:
      withdraw: {params: {amount: int}}
      balance: {returns: int}
examples: |
  >>> account = Account(50)
  >>> account.withdraw(20)
  >>> account.balance()
  30
tests:
  - name: accounts
    sessions:                # each is one test; with nothing under a statement, the reference supplies it
      - |
        >>> account = Account(7)
        >>> account.withdraw(7)
        >>> account.balance()
      - |
        >>> account = Account(10)
        >>> account.withdraw(11)
        Traceback (most recent call last):
        ValueError: not enough money
        >>> account.balance()
        10
