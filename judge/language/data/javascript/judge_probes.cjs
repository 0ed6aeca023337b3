// What the probes in a student's program call: see docs/feedback-data.md.
'use strict';

const fs = require('fs');

const COUNTS = 1;
const MARKS = 2;
const [change, mostSteps, report] = fs.readFileSync('judge_orders', 'ascii').split(' ').map(Number);
const {pid, kill} = process;
/** @type {Map<number, number>} */
const counts = new Map();
/** @type {Map<number, unknown>} */
const lastValues = new Map();
let steps = 0;
let nextTally = 1024;

/** @type {(line: string) => void} */
function log(line) {
    fs.writeSync(2, `\n${line}\n`);
}

/** @type {(site: number) => void} */
function count(site) {
    if (!counts.has(site)) {
        log(`judge-reached ${site}`);
    }
    counts.set(site, (counts.get(site) ?? 0) + 1);
    if (steps === nextTally) {
        nextTally *= 2;
        log(`judge-counts ${steps} ${[...counts].flat().join(' ')} end`);
    }
}

/** @type {(site: number) => void} */
function step(site) {
    if (++steps === mostSteps) {
        log('judge-ran-out');
        kill(pid, 'SIGKILL');  // a driver turns exit() into an exception, which the program may catch
    }
    if (report === COUNTS) {
        count(site);
    }
}

/** @type {(number: number, variable: () => unknown) => void} */
function watch(number, variable) {
    if (report !== COUNTS) {
        return;
    }
    const found = variable();
    // An object counts as changing, unless it is a short list of plain values.
    const isPlain = (/** @type {unknown} */ item) => Object(item) !== item;
    const isShortList = Array.isArray(found) && found.length <= 100 && found.every(isPlain);
    const value = isPlain(found) ? found : isShortList ? found.join('\0') : steps;
    if (!lastValues.has(number) || !Object.is(lastValues.get(number), value)) {
        lastValues.set(number, value);
        counts.set(number, (counts.get(number) ?? 0) + 1);
    }
}

/** @type {(text: string) => void} */
function mark(text) {
    if (report === MARKS) {
        process.stdout.write(`\x1e${text}\x1f`);
    }
}

/** @type {(site: number, value: unknown) => unknown} */
function gives(site, value) {
    mark(`${value === undefined || value === null ? 'n' : 'v'}${site}`);
    return value;
}

Object.defineProperty(globalThis, 'judgeProbes', {value: {change, step, watch, mark, gives}});
