function Card(owner, balance) { this.name = owner; this.money = balance; }
Card.prototype.owner = function () { return this.name; };
Card.prototype.balance = function () { return this.money; };
Card.prototype.eat_lunch = function () { this.money -= 2.5; };
Card.prototype.deposit = function (amount) {
    if (amount < 0) throw {name: 'Refused', message: 'the amount is negative'};
    this.money += amount;
};
Card.prototype.give_to = function (other, amount) { this.money -= amount; other.money += amount; };
Card.prototype.split = function () { return new Card(this.name, this.money /= 2); };

const Till = prices => ({prices: () => prices});

function order(numbers, count) {
    if (count < 0) { numbers[0] = 0; throw new Error('the count is negative'); }
    numbers.sort();
}
function tally(counts, word) { counts[word] = (counts[word] ?? 0) + 1; }
function mean(numbers) { return numbers[0]; }
function greet(name) { process.stdout.write('Hello, ' + name + '!\n'); }
function richest(cards) { return cards.length ? cards[cards.length - 1] : null; }

console.log('printed while loading', new Card('a', 1).balance());
