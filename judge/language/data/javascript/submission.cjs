// Finds the functions in a student's files, without running the program that may surround them.
'use strict';

const fs = require('fs');
const path = require('path');

const DEFINITION = /\b(?:function|const|let|var)\s+([\p{ID_Start}$_][\p{ID_Continue}$]*)/gu;
const CLASS = /\bclass\s+([\p{ID_Start}$_][\p{ID_Continue}$]*)/gu;
// The first line begins with the hook that compile.cjs adds.
const TOP_VARIABLE = /(?:^|judgeName\)\);)(?:const|let|var)\s+([\p{ID_Start}$_][\p{ID_Continue}$]*)(?!.*\brequire\()/gmu;
const MOST_EMPTY_READS = 20;
const WORD = /[\p{ID_Continue}$]+/gu;

/** Thrown in place of ending the process. */
class Exit extends Error {
    name = 'Exit';
}

class Submission {
    /** @type {Array<(name: string) => unknown>} ways to look a name up: the files' scopes and exports */
    #scopes = [];
    #builtIns = new Set(Object.getOwnPropertyNames(globalThis));
    #inputReads = 0;
    #isLoading = true;
    #files;
    #texts;
    #members;
    /** @type {string[]} */
    #wanted = [];
    /** @type {Array<() => void>} each gives a function back its name, if top-level code has used that for a value */
    #repairs = [];
    /** @type {string[]} the files whose top-level code stopped for want of input */
    #stopped = [];

    /** @param {string} root @param {string[]} files the main one first */
    constructor(root, files) {
        this.#files = [...new Set(files.map(file => path.join(root, file)))];
        this.#texts = this.#files.map(file => fs.readFileSync(file, 'utf8'));
        this.#members = new Set(this.#texts.flatMap(text => text.match(/(?<=(?<!Object)\.)\w+/g) ?? []));
        globalThis[Symbol.for('judge.scope')] = scope => this.#addScope(scope);
        process.exit = status => {
            throw new Exit(`the function called process.exit(${status ?? ''})`);
        };
        for (const name of ['readFileSync', 'readSync']) {
            const read = fs[name];
            fs[name] = (file, ...rest) => {
                const isInput = file === 0 || file === '/dev/stdin';
                if (isInput && ++this.#inputReads > MOST_EMPTY_READS && this.#isLoading) {
                    throw new Exit('the program keeps asking for input');
                }
                return read(isInput ? 0 : file, ...rest);
            };
        }
    }

    /**
     * Loads the main file, and another only if it names a function that is still missing.
     * @param {string[][]} wanted
     */
    async load(wanted) {
        this.#wanted = wanted.flat();
        for (const [index, file] of this.#files.entries()) {
            const missing = wanted.filter(names => !this.find(names)).flat();
            if (index === 0 || missing.some(name => this.#texts[index].includes(name))) {
                await this.#loadFile(file);
            }
        }
        this.#isLoading = false;
    }

    /** @param {string} file */
    async #loadFile(file) {
        this.#inputReads = 0;
        try {
            const exported = isModule(file) ? await this.#import(file) : require(file);
            this.#scopes.unshift(name => member(exported, name) ?? member(exported?.default, name));
        } catch (error) {
            if (!(error instanceof Exit || this.#inputReads > 0)) {
                throw error;
            }
            if (this.#inputReads > 0) {
                this.#stopped.push(file);
            }
        }
        this.#repairs.splice(0).forEach(repair => repair());
    }

    /** Called before a file's first statement, when only its function declarations exist. */
    #addScope(scope) {
        this.#scopes.push(scope);
        for (const name of this.#wanted) {
            try {
                const declared = scope(name);
                if (typeof declared === 'function') {
                    this.#repairs.push(() => typeof scope(name) === 'function' ||
                                             scope(`judgeValue => ${name} = judgeValue`)(declared));
                }
            } catch {
                continue; // not declared as a function in this file
            }
        }
    }

    /** Says where top-level code stopped, if the functions use a variable that it may have been meant to set. */
    skippedCode() {
        const defined = [...this.definedNames(), ...this.classNames()];
        const words = new Set(defined.flatMap(name => String(this.find([name])).match(WORD)));
        for (const file of this.#stopped) {
            const text = this.#texts[this.#files.indexOf(file)];
            const used = Array.from(text.matchAll(TOP_VARIABLE), match => match[1])
                             .filter(name => words.has(name) && !this.find([name]));
            if (used.length > 0) {
                return `${path.basename(file)} stopped for want of input, so its top-level code may not have set ` +
                       `${used.join(', ')}.`;
            }
        }
        return '';
    }

    /** A module that awaits input for ever leaves the event loop with nothing to do. @param {string} file */
    async #import(file) {
        const stalled = new Promise(resolve => process.once('beforeExit', () => resolve(null)));
        const loaded = await Promise.race([import(require('url').pathToFileURL(file).href), stalled]);
        if (loaded === null) {
            this.#stopped.push(file);
        }
        return loaded;
    }

    /** @param {string[]} names @returns {Function | undefined} */
    find(names) {
        for (const scope of this.#scopes) {
            for (const name of names) {
                try {
                    const found = scope(name);
                    if (typeof found === 'function' && !(this.#builtIns.has(name) && found === globalThis[name])) {
                        return found;
                    }
                } catch {
                    continue; // not defined in this file
                }
            }
        }
        return undefined;
    }

    /** @param {RegExp} definition @returns {string[]} */
    definedNames(definition = DEFINITION) {
        const names = this.#texts.flatMap(text => Array.from(text.matchAll(definition), match => match[1]));
        return [...new Set(names)].filter(name => this.find([name]));
    }

    /** @returns {string[]} */
    classNames() {
        return this.definedNames(CLASS);
    }

    /** @param {string} name */
    usesMember(name) {
        return this.#members.has(name);
    }
}

/** @type {(holder: unknown, name: string) => unknown} */
function member(holder, name) {
    if (holder && Object.hasOwn(holder, name) && typeof holder[name] === 'function') {
        return holder[name];
    }
    return typeof holder === 'function' && holder.name === name ? holder : undefined;
}

/** @type {(file: string) => boolean} */
function isModule(file) {
    if (!file.endsWith('.js')) {
        return file.endsWith('.mjs');
    }
    return JSON.parse(fs.readFileSync(path.join(path.dirname(file), 'package.json'), 'utf8')).type === 'module';
}

/**
 * JavaScript calls a function with any number of arguments, so this is only sure of one that ignores some.
 * @type {(callee: Function, count: number) => boolean}
 */
function ignoresArguments(callee, count) {
    if (callee.length >= count) {
        return false;
    }
    const source = Function.prototype.toString.call(callee);
    return /^[\w\s$]*(\([\w\s$,]*\)|=>)/.test(source) && !/\barguments\b|\[native code\]/.test(source);
}

module.exports = {Submission, ignoresArguments};
