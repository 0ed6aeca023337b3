class Account {
    #balance;

    constructor(balance) {
        this.#balance = balance;
    }

    withdraw(amount) {
        if (amount > this.#balance) {
            throw new RangeError('not enough money');
        }
        this.#balance -= amount;
    }

    balance() {
        return this.#balance;
    }
}
