class Card {
    constructor(owner, balance) {}
    #eatLunch() {}
    static deposit(amount) {}
}

function order(numbers, count) {
    if (count < 0) throw new Error();
}
function tally(counts) {}
module.exports = {Card, order, tally};
