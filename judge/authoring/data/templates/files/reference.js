const fs = require('fs');

const [source, target] = process.argv.slice(2);
if (!fs.existsSync(source)) {
    process.exit(1);
}
fs.writeFileSync(target, fs.readFileSync(source, 'utf8').toUpperCase());
