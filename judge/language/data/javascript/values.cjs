// JavaScript values to and from the protocol's tokens: see docs/drivers.md.
'use strict';

/** @typedef {{tag: string, parts: Type[], owner?: number}} Type an object's owner is the number of its class */
/** @typedef {() => string} Tokens gives the next token */

const MAX_DEPTH = 50;
const MAX_DESCRIPTION = 80;
const CHUNK = 4096; // long arrays are joined in pieces, to leave the memory limit to the student
const UNKNOWN = {tag: '?', parts: []};
const SPECIAL_FLOATS = new Map([['nan', NaN], ['inf', Infinity], ['-inf', -Infinity]]);

/** The real Map behind each argument that eitherMap made. */
const realMaps = new WeakMap();

/** The objects that a session has met. Inside the driver a token tells which one it is, which a record leaves out. */
const objects = {
    all: [],
    /** @type {(value: unknown, owner: number) => boolean} */
    isOf: () => false,
    /** @type {(value: unknown, owner: number) => string} */
    token: (value, owner) => `r${owner}@${objects.all.push(value) - 1}`,
    /** @type {(token: string) => unknown} */
    in: token => objects.all[Number(token.split('@')[1])],
};

/** @type {(line: string) => Tokens} */
function cursor(line) {
    let position = 0;
    return () => {
        const start = position;
        position = line.indexOf(' ', start) + 1 || line.length + 1;
        return line.slice(start, position - 1);
    };
}

/** @type {(next: Tokens) => Type} */
function readType(next) {
    const token = next();
    if (token[0] === 'r') {
        return {tag: 'r', parts: [], owner: Number(token.slice(1))};
    }
    const count = token[0] === 't' ? Number(token.slice(1)) : {l: 1, o: 1, m: 2}[token] ?? 0;
    return {tag: token[0], parts: Array.from({length: count}, () => readType(next))};
}

/** @type {(type: Type, index: number) => Type} */
const partOf = (type, index) => type.parts[index % type.parts.length] ?? UNKNOWN;

/** @type {(type: Type) => Type} */
const required = type => (type.tag === 'o' ? required(type.parts[0]) : type);

/** @type {(text: string, tag?: string) => string} */
const textToken = (text, tag = 's') => tag + Buffer.from(text).toString('hex');

/** @type {(tag: string, text: string) => unknown} */
function decodeScalar(tag, text) {
    switch (tag) {
    case 'i':
        return Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text);
    case 'f':
        return SPECIAL_FLOATS.get(text) ?? Number(text);
    case 'b':
        return text === '1';
    default:
        return Buffer.from(text, 'hex').toString();
    }
}

/**
 * The key that a property name stands for, given the declared type of the keys.
 * @type {(name: string, type: Type) => unknown}
 */
function keyOf(name, type) {
    const {tag} = required(type);
    if (tag === 'i' && /^(0|-?[1-9]\d*)$/.test(name)) {
        return decodeScalar('i', name);
    }
    if (tag === 'f' && String(Number(name)) === name) {
        return Number(name);
    }
    return tag === 'b' && (name === 'true' || name === 'false') ? name === 'true' : name;
}

/**
 * Nothing says whether a function expects a Map or an object, so its argument is both. A key such as "size" is an
 * entry, unless the student's code has that word after a dot.
 * @type {(map: Map<unknown, unknown>, keyType: Type, usesMember: (name: string) => boolean) => object}
 */
function eitherMap(map, keyType, usesMember) {
    const isEntry = name => typeof name === 'string' && map.has(keyOf(name, keyType));
    const isMember = name => typeof name === 'symbol' || (name in map && usesMember(name));
    const either = new Proxy(map, {
        get(_, name) {
            if (!isMember(name)) {
                return map.get(keyOf(name, keyType));
            }
            const member = map[name];
            const isMapMethod = typeof member === 'function' && name !== 'constructor' &&
                                Object.hasOwn(Map.prototype, name);
            return isMapMethod ? member.bind(map) : member;
        },
        set: (_, name, value) => Boolean(map.set(keyOf(name, keyType), value)),
        has: (_, name) => isEntry(name) || (typeof name === 'symbol' && name in map),
        deleteProperty: (_, name) => map.delete(keyOf(name, keyType)) || true,
        ownKeys: () => [...new Set(Array.from(map.keys(), String))],
        getOwnPropertyDescriptor: (_, name) => (isEntry(name)
            ? {value: map.get(keyOf(name, keyType)), writable: true, enumerable: true, configurable: true}
            : undefined),
    });
    realMaps.set(either, map);
    return either;
}

/** @type {(value: number) => string} */
function numberToken(value) {
    if (Number.isSafeInteger(value)) {
        return `i${value}`;
    }
    return `f${value}`.replace('NaN', 'nan').replace('Infinity', 'inf');
}

/** @type {(value: unknown, type: Type) => Array<[unknown, unknown]> | null} */
function entriesOf(value, type) {
    if (value instanceof Map) {
        return [...(realMaps.get(value) ?? value)];
    }
    if (typeof value === 'object' && [Object.prototype, null].includes(Object.getPrototypeOf(value))) {
        return Object.entries(value).map(([name, item]) => [keyOf(name, partOf(type, 0)), item]);
    }
    return null;
}

/** @type {(value: unknown, declared: Type, tokens: string[], parents?: unknown[]) => void} */
function encode(value, declared, tokens, parents = []) {
    if (value === null || value === undefined) {
        tokens.push('n');
    } else if (typeof value === 'boolean') {
        tokens.push(value ? 'b1' : 'b0');
    } else if (typeof value === 'number') {
        tokens.push(Object.is(value, -0) && required(declared).tag === 'f' ? 'f-0.0' : numberToken(value));
    } else if (typeof value === 'bigint') {
        tokens.push(`i${value}`);
    } else if (typeof value === 'string') {
        tokens.push(textToken(value));
    } else if (required(declared).tag === 'r' && objects.isOf(value, required(declared).owner)) {
        tokens.push(objects.token(value, required(declared).owner));
    } else if (parents.includes(value)) {
        tokens.push(textToken('a value that contains itself', 'x'));
    } else if (parents.length >= MAX_DEPTH) {
        tokens.push(textToken('a value that is nested too deeply', 'x'));
    } else {
        encodeContainer(value, required(declared), tokens, [...parents, value]);
    }
}

/** @type {(value: unknown, type: Type, tokens: string[], parents: unknown[]) => void} */
function encodeContainer(value, type, tokens, parents) {
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)) {
        tokens.push((type.tag === 't' ? 't' : 'l') + value.length);
        for (let start = 0; start < value.length; start += CHUNK) {
            const chunk = [];
            for (let index = start; index < Math.min(start + CHUNK, value.length); index++) {
                encode(value[index], partOf(type, index), chunk, parents);
            }
            tokens.push(chunk.join(' '));
        }
        return;
    }
    const entries = entriesOf(value, type);
    if (entries === null) {
        const shown = require('util').inspect(value, {breakLength: Infinity, depth: 1}).split('\n')[0];
        tokens.push(textToken(shown.length > MAX_DESCRIPTION ? `${shown.slice(0, MAX_DESCRIPTION)}...` : shown, 'x'));
        return;
    }
    tokens.push(`m${entries.length}`);
    for (const [key, item] of entries) {
        encode(key, partOf(type, 0), tokens, parents);
        encode(item, partOf(type, 1), tokens, parents);
    }
}

module.exports = {cursor, readType, partOf, required, textToken, decodeScalar, eitherMap, encode, objects};
