let lowest = 1;
let highest = 1000;
const guess = () => Math.floor((lowest + highest) / 2);

console.log(guess());
require('readline').createInterface({ input: process.stdin }).on('line', reply => {
    if (reply === 'correct') {
        process.exit(0);
    } else if (reply === 'higher') {
        lowest = guess() + 1;
    } else {
        highest = guess() - 1;
    }
    console.log(guess());
});
