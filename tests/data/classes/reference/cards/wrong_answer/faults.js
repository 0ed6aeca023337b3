class Card {
    constructor(owner, balance) {}
    #eatLunch() {}
    static deposit(amount) {}
}

function order(numbers, count) {
    if (count < 0) throw new Error();
}
function tally(counts) {}
const mean = numbers => numbers[0];
const greet = name => console.log(`Hello, ${name}!`);
module.exports = {Card, order, tally};
