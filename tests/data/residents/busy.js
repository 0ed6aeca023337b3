// Needs the collector, the thread pool, timers and a worker, and leaves traces that the next test must not find.
const fs = require('fs');
const {Worker} = require('worker_threads');

async function main() {
    const isClean = globalThis.left === undefined && fs.readdirSync('.').length === 0 && require.main === module &&
                    process.argv.length === 2 && process.pid === Number(fs.readlinkSync('/proc/self'));
    globalThis.left = 'behind';
    await fs.promises.writeFile('left.txt', 'behind');
    let garbage = [];
    for (let i = 0; i < 1_000_000; i++) {
        garbage = garbage.length > 50_000 ? [] : garbage;
        garbage.push({i});
    }
    await new Promise(done => setTimeout(done, 1));
    const worker = new Worker("require('worker_threads').parentPort.postMessage(7)", {eval: true});
    const answer = await new Promise(done => worker.on('message', done));
    const echoed = require('child_process').execFileSync('/bin/echo', ['x']).toString();
    const depth = left => left === 0 ? 0 : 1 + depth(left - 1);
    console.log(isClean && answer === 7 && echoed === 'x\n' && depth(200_000) === 200_000 ? 1 : 0);
}

main();
