class Account:
    def __init__(self, balance: int) -> None:
        self._balance = balance

    def withdraw(self, amount: int) -> None:
        if amount > self._balance:
            raise ValueError("not enough money")
        self._balance -= amount

    def balance(self) -> int:
        return self._balance
