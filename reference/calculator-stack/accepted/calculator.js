const keys = new Map([["+", (a, b) => a + b], ["-", (a, b) => a - b], ["*", (a, b) => a * b], ["/", (a, b) => a / b]]);

class Calculator {
    #stack = [];

    push(number) {
        this.#stack.push(number);
    }

    pop() {
        if (this.depth < 1) throw new Error("too few numbers");
        return this.#stack.pop();
    }

    get depth() {
        return this.#stack.length;
    }

    pressKey(key) {
        if (!keys.has(key)) throw new Error("unknown key");
        if (this.depth < 2) throw new Error("too few numbers");
        if (key === "/" && this.#stack.at(-1) === 0) throw new Error("division by zero");
        const b = this.pop();
        this.push(keys.get(key)(this.pop(), b));
    }
}
