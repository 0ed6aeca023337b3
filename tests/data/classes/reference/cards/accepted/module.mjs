export default class Card {
    #balance;
    constructor(owner, balance) { this.owner = owner; this.#balance = balance; }
    get balance() { return this.#balance; }
    eatLunch = () => { this.#balance -= 2.5; };
    deposit(amount) {
        if (amount < 0) throw new RangeError('the amount is negative');
        this.#balance += amount;
    }
    giveTo(other, amount) { this.#balance -= amount; other.deposit(amount); }
    split() { return new Card(this.owner, this.#balance /= 2); }
}

export class Till extends Array {
    constructor(prices) { super(); this.push(...prices); }
    prices() { return [...this]; }
}

export function order(numbers, count) {
    if (count < 0) { numbers[0] = 0; throw 'the count is negative'; }
    numbers.sort();
}
export const tally = (counts, word) => { counts.set(word, (counts.get(word) ?? 0) + 1); };
export const mean = numbers => numbers[0];
export function greet(name) { console.log(`Hello, ${name}!`); }
export const richest = cards => cards.at(-1);
