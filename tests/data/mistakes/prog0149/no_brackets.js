function guest(month, age) {
    console.log("debug", month, age);
    return month * 2 + 5 * 50 + age - 365; // here
}
function macArthur(n) { return [Math.floor((n + 115) / 100), (n + 115) % 100]; }
