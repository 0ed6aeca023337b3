// Runs before a student's program, which Node itself then starts as the main module. Its first argument, the
// program's folder, is taken away here.
'use strict';

const {loadProbes, onFirstUse, makeOutputBlocking, writeAll, describeError} = require('./process.cjs');

// Worker threads load this file too.
if (process.argv[2] === '../program') {
    const root = require('fs').realpathSync(process.argv.splice(2, 1)[0]) + '/';
    loadProbes(root);
    makeOutputBlocking();
    onFirstUse('stdin', input => require('./questions.cjs').keepLinesForQuestions(input));
    if (process.env.JUDGE_READ_MARK) {
        require('./prompts.cjs').markReads();
    }
    process.on('uncaughtException', error => {
        if (process.listenerCount('uncaughtException') === 1) {
            writeAll(2, describeError(error, root).trace);
            process.exit(Number(process.env.JUDGE_CRASH_CODE ?? 1));
        }
    });
}
