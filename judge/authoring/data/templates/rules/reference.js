function power(base, exponent) {
    return exponent === 0 ? 1 : base * power(base, exponent - 1);
}

const [base, exponent] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(power(base, exponent));
