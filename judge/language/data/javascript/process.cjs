// What programs and functions both need from the process: whole output, and traces with only the student's frames.
'use strict';

const fs = require('fs');

const FRAMES_SHOWN = 10;

/**
 * Node opens a standard stream only when it is asked for.
 * @type {(name: string, prepare: (stream: any) => void) => void}
 */
function onFirstUse(name, prepare) {
    const open = Object.getOwnPropertyDescriptor(process, name).get;
    let stream;
    const get = () => {
        if (!stream) {
            stream = open.call(process);
            prepare(stream);
        }
        return stream;
    };
    Object.defineProperty(process, name, {configurable: true, enumerable: true, get});
}

/** Node queues what a full pipe does not take, and loses it on exit. This makes such a write wait instead. */
function makeOutputBlocking() {
    for (const name of ['stdout', 'stderr']) {
        onFirstUse(name, stream => stream._handle?.setBlocking?.(true));
    }
}

/** @type {(descriptor: number, text: string) => void} */
function writeAll(descriptor, text) {
    const bytes = Buffer.from(text);
    for (let done = 0; done < bytes.length;) {
        try {
            done += fs.writeSync(descriptor, bytes, done);
        } catch (error) {
            if (error.code !== 'EAGAIN') {
                throw error;
            }
        }
    }
}

/** @type {(error: unknown, root: string) => {type: string, message: string, trace: string}} */
function describeError(error, root) {
    if (!(error instanceof Error)) {
        const given = error?.message ?? error;
        const message = typeof given === 'string' ? given : require('util').inspect(error);
        return {type: 'Uncaught', message, trace: `Uncaught ${message}\n`};
    }
    const url = require('url').pathToFileURL(root).href;
    const relative = text => text.replaceAll(url, '').replaceAll(root, '');
    const frames = String(error.stack)
                       .split('\n')
                       .filter(line => line.startsWith('    at ') && (line.includes(root) || line.includes(url)))
                       .slice(0, FRAMES_SHOWN)
                       .map(line => relative(line.includes(url) ? decodeURI(line) : line))
                       .map(line => line.replace(/:\d+(\)?)$/, '$1') + '\n');
    const type = String(error.name);
    const message = relative(String(error.message).replace(/\nRequire stack:[^]*/, ''));
    return {type, message, trace: `${type}: ${message}\n${frames.join('')}`};
}

/** Only a program that the judge has put probes into has this file. */
function loadProbes(/** @type {string} */ root) {
    if (fs.existsSync(root + 'judge_probes.cjs')) {
        require(root + 'judge_probes.cjs');
    }
}

module.exports = {loadProbes, onFirstUse, makeOutputBlocking, writeAll, describeError};
