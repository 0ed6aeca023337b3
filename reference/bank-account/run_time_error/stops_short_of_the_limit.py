class InsufficientFunds(Exception):
    pass


def require_positive(amount: int) -> None:
    if amount <= 0:
        raise ValueError("the amount must be positive")


class Account:
    def __init__(self, limit: int = 0) -> None:
        self.balance = 0
        self.limit = limit

    def deposit(self, amount: int) -> None:
        require_positive(amount)
        self.balance += amount

    def withdraw(self, amount: int) -> None:
        require_positive(amount)
        if self.balance - amount <= -self.limit:
            raise InsufficientFunds
        self.balance -= amount
