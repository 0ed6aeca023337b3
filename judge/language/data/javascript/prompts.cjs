// Prints a mark each time that the program reads, so that the judge can tell its prompts from its answers.
'use strict';

const fs = require('fs');
const {onFirstUse, writeAll} = require('./process.cjs');

const MARK = process.env.JUDGE_READ_MARK;
let marksLeft = MARK ? Number(process.env.JUDGE_MOST_MARKS) : 0;

function markRead() {
    if (marksLeft > 0) {
        marksLeft--;
        writeAll(1, MARK);
    }
}

/** @type {(owner: any, name: string, reads: (self: any, first: any) => boolean) => void} */
function markBefore(owner, name, reads) {
    const original = owner[name];
    owner[name] = function(...details) {
        if (reads(this, details[0])) {
            markRead();
        }
        return original.apply(this, details);
    };
}

/**
 * Lines come to a program as events, or one by one as it awaits them.
 * @type {(input: NodeJS.ReadStream) => void}
 */
function markLines(input) {
    const anyReader = Object.getPrototypeOf(require('readline').Interface.prototype);
    const awaited = new WeakSet();
    const listens = reader => reader.input === input && !awaited.has(reader) && reader.listenerCount('line') > 0;
    markBefore(input, 'emit', (_, event) => event === 'data');
    markBefore(anyReader, 'emit', (reader, event) => (event === 'line' || event === 'close') && listens(reader));
    const iterate = anyReader[Symbol.asyncIterator];
    anyReader[Symbol.asyncIterator] = function() {
        const lines = iterate.call(this);
        if (this.input === input && !awaited.has(this)) {
            awaited.add(this);
            markBefore(lines, 'next', () => true);
        }
        return lines;
    };
}

function markReads() {
    for (const name of ['readFileSync', 'readSync']) {
        markBefore(fs, name, (_, source) => source === 0 || source === '/dev/stdin');
    }
    onFirstUse('stdin', markLines);
}

module.exports = {markRead, markReads};
