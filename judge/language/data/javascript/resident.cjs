// Stays between runs, and is copied for each; sandbox/resident/protocol.hpp has the protocol. It never loads a
// student's code itself, so every run starts from the same state.
'use strict';

const fs = require('fs');
const Module = require('module');
const path = require('path');
const v8 = require('v8');

const WARM_MODULES = ['net', 'readline', 'readline/promises', 'stream', 'util', 'url', 'vm', './process.cjs'];

/** @type {() => string} */
function awaitRun() {
    const library = {exports: {}};
    process.dlopen(library, path.join(__dirname, 'judge_resident.so'));
    return library.exports;
}

/** Compiling, collecting garbage and reading a file all need Node's other threads. */
function holdTrial() {
    const kept = Array.from({length: 100_000}, (_, index) => ({index}));
    fs.readFile(__filename, error => process.exit(error || kept.length === 0 ? 1 : 0));
}

/** Node notes these as it starts, and a copy would otherwise share them with all the others. */
function becomeNewProcess() {
    const waited = performance.now();
    const [now, uptime] = [performance.now.bind(performance), process.uptime];
    const origin = performance.timeOrigin + waited;
    Object.defineProperties(performance, {now: {value: () => now() - waited, configurable: true, writable: true},
                                          timeOrigin: {value: origin, configurable: true}});
    process.uptime = () => uptime() - waited / 1000;
    Object.defineProperty(process, 'pid', {value: Number(fs.readlinkSync('/proc/self'))});
    v8.setFlagsFromString(`--random-seed=${1 + process.hrtime()[1]}`);
}

/**
 * Does what Node does with the words of its command.
 * @type {(words: string[]) => void}
 */
function start(words) {
    const script = words.findIndex((word, index) => index > 0 && !word.startsWith('-') && words[index - 1] !== '--require');
    process.execArgv = words.slice(1, script);
    process.argv = [process.argv[0], path.resolve(words[script]), ...words.slice(script + 1)];
    if (process.execArgv.includes('--require')) {
        require(path.resolve(words[words.indexOf('--require') + 1]));
    }
    Module.runMain();
}

WARM_MODULES.forEach(name => require(name));
performance.now();
const command = awaitRun();
if (command === '') {
    holdTrial();
} else {
    becomeNewProcess();
    start(command.split('\0').slice(0, -1));
}
