const { larger } = require('./larger');

const [first, second] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(larger(first, second));
