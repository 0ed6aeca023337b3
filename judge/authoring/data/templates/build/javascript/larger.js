function larger(first, second) {
    return 0;
}

module.exports = { larger };
