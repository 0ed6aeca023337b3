const sum = Number(require('fs').readFileSync(0, 'utf8'));
console.log(1, sum - 1);
