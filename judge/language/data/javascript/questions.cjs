// At a keyboard, a line is typed after it is asked for. From a file, readline announces all lines at once, and those
// that no question() is waiting for are lost. This keeps them for the next question, on any interface.
'use strict';

const {writeAll} = require('./process.cjs');
const {markRead} = require('./prompts.cjs');

const UNSETTLED_AWAIT = 13;

/** @type {string[]} */
const unheard = [];
let heard = 0;
/** @type {((line: string) => void) | null} */
let waiting = null;
const watched = new WeakSet();

/** @type {(reader: import('readline').Interface) => void} */
function watch(reader) {
    const emit = reader.emit;
    reader.emit = (event, ...details) => {
        if (event === 'line' && waiting) {
            const answer = waiting;
            waiting = null;
            answer(details[0]);
            return true;
        }
        if (event === 'line' && (heard < unheard.length || reader.listenerCount('line') === 0)) {
            unheard.push(details[0]);
            return false;
        }
        return emit.call(reader, event, ...details);
    };
    const catchUp = () => {
        while (heard < unheard.length && reader.listenerCount('line') > 0) {
            emit.call(reader, 'line', unheard[heard++]);
        }
    };
    reader.on('newListener', event => event === 'line' && process.nextTick(catchUp));
    watched.add(reader);
}

/** @type {(reader: import('readline').Interface, prompt: string, answer: (line: string) => void) => void} */
function ask(reader, prompt, answer) {
    if (!watched.has(reader)) {
        watch(reader);
    }
    reader.output?.write(prompt);
    markRead();
    if (heard < unheard.length) {
        process.nextTick(answer, unheard[heard++]);
    } else {
        waiting ??= answer;
        reader.resume();
    }
}

/** @type {(input: NodeJS.ReadStream) => void} */
function keepLinesForQuestions(input) {
    const canAsk = reader => reader.input === input && !reader.terminal && (!reader.closed || heard < unheard.length);
    const withCallback = require('readline').Interface.prototype;
    const withPromise = require('readline/promises').Interface.prototype;
    const [callbackQuestion, promiseQuestion] = [withCallback.question, withPromise.question];
    withCallback.question = Object.assign(function question(prompt, ...rest) {
        const answer = rest.find(each => typeof each === 'function');
        return answer && canAsk(this) ? ask(this, prompt, answer) : callbackQuestion.call(this, prompt, ...rest);
    }, callbackQuestion);
    withPromise.question = function question(prompt, ...rest) {
        return canAsk(this) ? new Promise(answer => ask(this, prompt, answer))
                            : promiseQuestion.call(this, prompt, ...rest);
    };
    process.on('exit', status => {
        if (waiting && (status === UNSETTLED_AWAIT || status === 0)) {
            writeAll(2, 'Error: question() waits for a line, but the input has ended\n');
        }
    });
}

module.exports = {keepLinesForQuestions};
