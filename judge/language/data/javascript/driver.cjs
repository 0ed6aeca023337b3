// Makes the calls on standard input: see docs/drivers.md. Arguments: the program's folder, main file and sources.
'use strict';

const fs = require('fs');
const {makeOutputBlocking, writeAll, describeError} = require('./process.cjs');
const {Submission, ignoresArguments} = require('./submission.cjs');
const {cursor, readType, partOf, required, textToken, decodeScalar, eitherMap, encode} = require('./values.cjs');

/** @typedef {import('./values.cjs').Type} Type */
/** @typedef {import('./values.cjs').Tokens} Tokens */

/** Ends a call early, with its message as the record. */
class Answer extends Error {}

/** A value is not of the type that a parameter needs. */
class Unfit extends Error {}

const lines = fs.readFileSync(0, 'utf8').split('\n');
const marker = lines[0];
const functions = lines.slice(2, 2 + Number(lines[1])).map(line => {
    const next = cursor(line);
    const names = next().split(',');
    const result = readType(next);
    return {names, result, parameters: Array.from({length: Number(next())}, () => readType(next))};
});
const calls = lines.slice(3 + functions.length).slice(0, Number(lines[2 + functions.length]));

const realExit = process.exit.bind(process);
const [folder, ...files] = process.argv.splice(2);
const root = fs.realpathSync(folder) + '/';
const submission = new Submission(root, files);

/** @type {(record: string) => void} */
function report(record) {
    writeAll(1, `\n${marker} ${record}\n`);
}

/** @type {(error: unknown) => string} */
function failure(error) {
    const {type, message, trace} = describeError(error, root);
    if (type === 'RangeError' && message === 'Array buffer allocation failed') {
        return 'memory';
    }
    return ['raised', textToken(type), textToken(message), textToken(trace)].join(' ');
}

/** @type {(next: Tokens, declared: Type) => unknown} */
function evaluate(next, declared) {
    const token = next();
    const tag = token[0];
    const text = token.slice(1);
    if (tag === 'c') {
        const result = call(Number(text), next);
        try {
            return evaluate(cursor(result), declared);
        } catch (error) {
            throw error instanceof Unfit ? new Answer(`inner ${text} ${result}`) : error;
        }
    }
    const type = required(declared);
    const items = length => Array.from({length}, (_, index) => evaluate(next, partOf(type, index)));
    if (tag === 'n' && declared.tag === 'o') {
        return null;
    }
    if ('ifbs'.includes(tag) && (tag === type.tag || tag + type.tag === 'if')) {
        return decodeScalar(type.tag, text);
    }
    if ('lt'.includes(tag) && (type.tag === 'l' || (type.tag === 't' && Number(text) === type.parts.length))) {
        return items(Number(text));
    }
    if (tag === 'm' && type.tag === 'm') {
        const map = new Map(Array.from({length: Number(text)}, () => items(2)));
        return eitherMap(map, type.parts[0], name => submission.usesMember(name));
    }
    throw new Unfit();
}

/** @type {(number: number, next: Tokens) => string} */
function call(number, next) {
    const {names, result, parameters, callee} = functions[number];
    if (!callee) {
        functions[number].missing ??= textToken(submission.definedNames().join(' '));
        throw new Answer(`missing ${number} ${functions[number].missing}`);
    }
    const wrongCount = () => {
        const takes = `${callee.length} parameter${callee.length === 1 ? '' : 's'}`;
        return new Answer(`signature ${number} ${textToken(`it takes ${takes}, but must take ${parameters.length}`)}`);
    };
    if (ignoresArguments(callee, parameters.length)) {
        throw wrongCount();
    }
    const value = callee(...parameters.map(type => evaluate(next, type)));
    // A further parameter may be optional; NaN shows that it was not.
    if (Number.isNaN(value) && callee.length > parameters.length) {
        throw wrongCount();
    }
    const tokens = [];
    encode(value, result, tokens);
    return tokens.join(' ');
}

/** @type {(line: string) => string} */
function answer(line) {
    const next = cursor(line);
    try {
        return `value ${call(Number(next().slice(1)), next)}`;
    } catch (error) {
        return error instanceof Answer ? error.message : failure(error);
    }
}

/** @type {() => Promise<number>} */
async function serve() {
    makeOutputBlocking();
    // While a module loads, the callbacks of the program around the functions may run, and fail for want of input.
    process.on('uncaughtException', () => {});
    try {
        await submission.load(functions.map(({names}) => names));
    } catch (error) {
        report(failure(error));
        return 1;
    }
    for (const declared of functions) {
        declared.callee = submission.find(declared.names);
    }
    const skipped = submission.skippedCode();
    report(skipped ? `ready ${textToken(skipped)}` : 'ready');
    for (const line of calls) {
        const record = answer(line);
        report(record);
        if (record === 'memory') {
            return 1;
        }
    }
    return 0;
}

/** @type {(status: number) => never} */
function exit(status) {
    process.removeAllListeners('exit');
    realExit(status);
}

serve().then(exit, () => exit(1));
