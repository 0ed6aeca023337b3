function larger(first, second) {
    return first > second ? first : second;
}

module.exports = { larger };
