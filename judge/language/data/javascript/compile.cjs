// Checks the syntax of each file, corrects the letter case of its imports, and tells Node which folders hold
// ES modules.
// Arguments: "program" or "functions", and the source files.
'use strict';

const fs = require('fs');
const path = require('path');
const vm = require('vm');

const MODULE_SYNTAX = /import statement outside|token 'export'|'import\.meta' outside|await is only valid/;
const RELATIVE_IMPORT = /(?<=\b(?:require\s*\(|import\s*\(?|from)\s*['"])\.\.?\/[^'"\n]+/g;
const STRICT = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*['"]use strict['"]/;

/** @type {(file: string, source: string) => Error | null} */
function scriptError(file, source) {
    try {
        vm.compileFunction(source, ['exports', 'require', 'module', '__filename', '__dirname'], {filename: file});
        return null;
    } catch (error) {
        return error;
    }
}

/**
 * Only a separate `node --check` says where a module's syntax error is.
 * @type {(file: string) => string | null}
 */
function moduleError(file) {
    const log = 'judge_check.txt';
    const streams = [fs.openSync(file, 'r'), 1, fs.openSync(log, 'w')];
    const check = require('child_process').spawnSync(process.execPath, ['--check', '--input-type=module'],
                                                     {stdio: streams});
    if (check.error) {
        throw check.error;
    }
    fs.closeSync(streams[0]);
    fs.closeSync(streams[2]);
    const messages = fs.readFileSync(log, 'utf8');
    fs.unlinkSync(log);
    return check.status === 0 ? null : messages.replace('[stdin]', () => file);
}

/** @type {(messages: string) => never} */
function fail(messages) {
    fs.writeSync(2, messages.replace(/\n+ {4}at [^]*/, '') + '\n');
    process.exit(1);
}

/**
 * Hands the driver a way to read the file's top-level names, without moving any line.
 * @type {(source: string) => string}
 */
function withScopeHook(source) {
    const text = source.replace(/^#!/, '//');
    return (STRICT.test(text) ? "'use strict';" : '') +
           "globalThis[Symbol.for('judge.scope')]?.(judgeName => eval(judgeName));" + text;
}

/**
 * Windows and macOS find a file in any letter case.
 * @type {(file: string, files: string[]) => string}
 */
function withImportsRespelled(file, files) {
    const folder = path.dirname(file);
    return fs.readFileSync(file, 'utf8').replace(RELATIVE_IMPORT, written => {
        const wanted = path.join(folder, written);
        const endings = ['', '.js', '/index.js'];
        if ([...endings, '.json'].some(ending => fs.existsSync(wanted + ending))) {
            return written;
        }
        const meant = files.find(other => endings.some(end => other.toLowerCase() === (wanted + end).toLowerCase()));
        return meant ? './' + path.relative(folder, meant) : written;
    });
}

const [kind, ...files] = process.argv.slice(2);
const folderTypes = new Map([['.', 'commonjs']]);
for (const file of files) {
    const source = withImportsRespelled(file, files);
    fs.writeFileSync(file, source);
    const error = file.endsWith('.mjs') ? null : scriptError(file, source);
    const isModule = file.endsWith('.mjs') || (!file.endsWith('.cjs') && MODULE_SYNTAX.test(error?.message ?? ''));
    const messages = isModule ? moduleError(file) : error?.stack;
    if (messages) {
        fail(messages);
    }
    if (file.endsWith('.js') && (isModule || !folderTypes.has(path.dirname(file)))) {
        folderTypes.set(path.dirname(file), isModule ? 'module' : 'commonjs');
    }
    if (kind === 'functions') {
        fs.writeFileSync(file, withScopeHook(source));
    }
}
for (const [folder, type] of folderTypes) {
    fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify({type}));
}
