import pytest

from bank import Account, InsufficientFunds


@pytest.fixture
def account():
    opened = Account(limit=500)
    opened.deposit(1000)
    return opened


def test_deposits_add_up(account):
    account.deposit(250)
    assert account.balance == 1250


def test_withdrawal_is_taken_off(account):
    account.withdraw(400)
    assert account.balance == 600


@pytest.mark.parametrize("amount", [0, -5])
def test_amount_must_be_positive(account, amount):
    with pytest.raises(ValueError):
        account.deposit(amount)
    with pytest.raises(ValueError):
        account.withdraw(amount)


def test_overdraw_up_to_the_limit(account):
    account.withdraw(1500)
    assert account.balance == -500


def test_overdraw_past_the_limit_changes_nothing(account):
    with pytest.raises(InsufficientFunds):
        account.withdraw(1501)
    assert account.balance == 1000


def test_overdraw_without_a_limit():
    with pytest.raises(InsufficientFunds):
        Account().withdraw(1)
