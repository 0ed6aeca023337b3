// Makes the calls on standard input: see docs/drivers.md. Arguments: the program's folder, main file and sources.
'use strict';

const fs = require('fs');
const {loadProbes, makeOutputBlocking, writeAll, describeError} = require('./process.cjs');
const {Submission, ignoresArguments} = require('./submission.cjs');
const {cursor, readType, partOf, required, textToken, decodeScalar, eitherMap, encode, objects} =
    require('./values.cjs');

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
    const [name, method] = next().split('.');
    const role = method === undefined ? 'function' : method === '' ? 'constructor' : 'method';
    const result = readType(next);
    const parameters = Array.from({length: Number(next())}, () => readType(next));
    return {role, names: (method || name).split(','), result, parameters};
});
const classes = functions.some(({role}) => role === 'constructor') ? require('./classes.cjs') : null;
objects.isOf = (value, owner) => classes.isInstance(value, functions[owner].found);
/** @type {Array<{type: Type, value: unknown}>} */
const variables = [];
const calls = lines.slice(3 + functions.length).slice(0, Number(lines[2 + functions.length]));

const realExit = process.exit.bind(process);
const [folder, ...files] = process.argv.splice(2);
const root = fs.realpathSync(folder) + '/';
loadProbes(root);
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

/** @type {(next: Tokens, declared: Type, token?: string) => unknown} */
function evaluate(next, declared, token = next()) {
    const tag = token[0];
    const text = token.slice(1);
    if (tag === 'c') {
        return resultAs(Number(text), call(Number(text), next), declared);
    }
    if (tag === 'v') {
        return variable(Number(text)).value;
    }
    const type = required(declared);
    const items = length => Array.from({length}, (_, index) => evaluate(next, partOf(type, index)));
    if (tag === 'n' && declared.tag === 'o') {
        return null;
    }
    if (tag === 'r' && type.tag === 'r') {
        return objects.in(token);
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

/** @type {(value: unknown, type: Type) => string} */
function tokensOf(value, type) {
    const tokens = [];
    encode(value, type, tokens);
    return tokens.join(' ');
}

/**
 * A copy of what a function returned, in the form that an argument of this type has.
 * @type {(number: number, result: unknown, type: Type) => unknown}
 */
function resultAs(number, result, type) {
    const tokens = tokensOf(result, functions[number].result);
    try {
        return evaluate(cursor(tokens), type);
    } catch (error) {
        throw error instanceof Unfit ? new Answer(`inner ${number} ${tokens}`) : error;
    }
}

/** @type {(number: number) => {type: Type, value: unknown}} */
function variable(number) {
    if (!variables[number]) {
        throw new Answer(`raised ${textToken('Error')} ${textToken('the variable was never set')} s`);
    }
    return variables[number];
}

/**
 * What answers to a function's number. This takes a method's object from the tokens.
 * @type {(number: number, next: Tokens) => import('./classes.cjs').Callee}
 */
function calleeOf(number, next) {
    const declared = functions[number];
    const {role, names, result, parameters, found} = declared;
    if (role === 'method') {
        const object = evaluate(next, parameters[0]);
        const method = classes.methodOf(object, names, parameters.length - 1, result.tag !== 'v');
        if (typeof method === 'string') {
            throw new Answer(method ? `signature ${number} ${textToken(method)}`
                                    : `missing ${number} ${textToken(classes.methodNames(object).join(' '))}`);
        }
        return method;
    }
    if (!found) {
        declared.missing ??= (role === 'function' ? submission.definedNames() : submission.classNames()).join(' ');
        throw new Answer(`missing ${number} ${textToken(declared.missing)}`);
    }
    declared.callee ??= role === 'constructor'
        ? classes.constructorOf(found, parameters.length)
        : {call: found, length: found.length, ignores: ignoresArguments(found, parameters.length)};
    return declared.callee;
}

/** @type {(number: number, next: Tokens) => unknown} */
function call(number, next) {
    const {call: callee, length, ignores} = calleeOf(number, next);
    const parameters = functions[number].parameters.slice(functions[number].role === 'method' ? 1 : 0);
    const wrongCount = () => {
        const takes = `${length} parameter${length === 1 ? '' : 's'}`;
        return new Answer(`signature ${number} ${textToken(`it takes ${takes}, but must take ${parameters.length}`)}`);
    };
    if (ignores) {
        throw wrongCount();
    }
    const value = callee(...parameters.map(type => evaluate(next, type)));
    // A further parameter may be optional; NaN shows that it was not.
    if (Number.isNaN(value) && length > parameters.length) {
        throw wrongCount();
    }
    return value;
}

/** @type {(type: Type) => boolean} */
const holdsMap = type => type.tag === 'm' || type.parts.some(holdsMap);

/**
 * A variable holds the very list that a call returned. A map is copied, since it has to work in both of its forms.
 * @type {(type: Type, next: Tokens) => unknown}
 */
function assigned(type, next) {
    const token = next();
    if (token[0] !== 'c') {
        return evaluate(next, type, token);
    }
    const number = Number(token.slice(1));
    const result = call(number, next);
    const copy = resultAs(number, result, type);
    return Array.isArray(result) && !holdsMap(type) ? result : copy;
}

/** @type {(next: Tokens) => string} */
function runStatement(next) {
    const token = next();
    const number = Number(token.slice(1));
    if (token[0] === '=') {
        const type = readType(next);
        variables[number] = {type, value: assigned(type, next)};
        return 'n';
    }
    return token[0] === 'v' ? tokensOf(variable(number).value, variable(number).type)
                            : tokensOf(call(number, next), functions[number].result);
}

/** @type {(line: string) => string} */
function answer(line) {
    try {
        return `value ${runStatement(cursor(line))}`;
    } catch (error) {
        return error instanceof Answer ? error.message : failure(error);
    }
}

/** @type {() => Promise<number>} */
async function serve() {
    makeOutputBlocking();
    // While a module loads, the callbacks of the program around the functions may run, and fail for want of input.
    process.on('uncaughtException', () => {});
    const named = functions.filter(({role}) => role !== 'method');
    try {
        await submission.load(named.map(({names}) => names));
    } catch (error) {
        report(failure(error));
        return 1;
    }
    for (const declared of named) {
        declared.found = submission.find(declared.names);
    }
    const skipped = submission.skippedCode();
    report(skipped ? `ready ${textToken(skipped)}` : 'ready');
    for (const line of calls) {
        const record = answer(line);
        report(classes ? record.replace(/@\d+/g, '') : record);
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
