// Makes the student's objects and finds their methods, however the class is written.
'use strict';

const {ignoresArguments} = require('./submission.cjs');

/**
 * @typedef {{call: (...values: unknown[]) => unknown, length: number, ignores: boolean}} Callee
 * `length` counts its parameters, and `ignores` says that they are surely too few.
 */

/** The function that made each object, since a factory's objects are no instances of it. */
const makers = new WeakMap();

/** @type {(value: unknown, made: Function | undefined) => boolean} */
function isInstance(value, made) {
    return Boolean(made) && (makers.get(value) === made || (Boolean(made.prototype) && value instanceof made));
}

/** @type {(made: Function, count: number) => boolean} */
function constructorIgnores(made, count) {
    const source = Function.prototype.toString.call(made);
    if (!/^class\b/.test(source)) {
        return ignoresArguments(made, count);
    }
    const isSure = /\bconstructor\b/.test(source) ? /\bconstructor\s*\([\w\s$,]*\)/.test(source)
                                                  : Object.getPrototypeOf(made) === Function.prototype;
    return made.length < count && isSure && !/\barguments\b/.test(source);
}

/** @type {(made: Function, count: number) => Callee} */
function constructorOf(made, count) {
    const call = (...values) => {
        const object = made.prototype ? Reflect.construct(made, values) : made(...values);
        if (Object(object) === object) {
            makers.set(object, made);
        }
        return object;
    };
    return {call, length: made.length, ignores: constructorIgnores(made, count)};
}

/**
 * The object's properties and those that it inherits, without running any getter.
 * @type {(object: object) => Map<string, PropertyDescriptor>}
 */
function propertiesOf(object) {
    const found = new Map();
    for (let holder = object; holder && holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
        for (const name of Object.getOwnPropertyNames(holder).filter(name => !found.has(name))) {
            found.set(name, Object.getOwnPropertyDescriptor(holder, name));
        }
    }
    return found;
}

/** @type {(object: object) => string[]} */
function methodNames(object) {
    return [...propertiesOf(object)]
        .filter(([name, {value, get}]) => name !== 'constructor' && (get || typeof value === 'function'))
        .map(([name]) => name);
}

/**
 * A getter or a field stands for a method without parameters. A string says what is wrong, and is empty if the method
 * is missing.
 * @type {(object: object, names: string[], count: number, hasResult: boolean) => Callee | string}
 */
function methodOf(object, names, count, hasResult) {
    const properties = propertiesOf(object);
    const present = names.filter(name => properties.has(name));
    const method = present.map(name => properties.get(name).value).find(value => typeof value === 'function');
    if (method) {
        return {call: method.bind(object), length: method.length, ignores: ignoresArguments(method, count)};
    }
    if (present.length > 0) {
        const name = present.find(name => properties.get(name).get) ?? present[0];
        return count === 0 && hasResult ? {call: () => object[name], length: 0, ignores: false} : 'it is not a method';
    }
    const made = makers.get(object) ?? object.constructor ?? Object;
    if (names.some(name => typeof made[name] === 'function' && !(name in Function.prototype))) {
        return 'it must not be static';
    }
    return names.some(name => String(made).includes(`#${name}(`)) ? 'it is private' : '';
}

module.exports = {isInstance, constructorOf, methodOf, methodNames};
