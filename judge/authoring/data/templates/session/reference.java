class Account {
    private long balance;

    Account(long balance) {
        this.balance = balance;
    }

    void withdraw(long amount) {
        if (amount > balance) {
            throw new IllegalArgumentException("not enough money");
        }
        balance -= amount;
    }

    long balance() {
        return balance;
    }
}
