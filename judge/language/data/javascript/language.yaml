name: JavaScript
extensions: [.js, .mjs, .cjs]
tools:
  node: [node, nodejs]
locate:
  node: [-p, process.execPath]
install: apt install nodejs
paths: [/usr/share/nodejs]
environment:
  OPENSSL_CONF: /dev/null  # Node refuses to start if the host's file is there but unreadable
  UV_THREADPOOL_SIZE: '2'
  UV_USE_IO_URING: '0'
  ONLINE_JUDGE: '1'
version: ['{node}', --version]
runtime_memory: 64MB
compile: ['{node}', '{support}/compile.cjs', program, '{sources}']
run: ['{node}', '--max-old-space-size={heap_mb}', --max-semi-space-size=4, '--stack-size={stack_kb}',
      --v8-pool-size=1, --require, '{support}/preload.cjs', '{program}/{entry}', '{program}']
shortcuts: &shortcuts
  resident: ['{node}', '--max-old-space-size={heap_mb}', --max-semi-space-size=4, '--stack-size={stack_kb}',
             --v8-pool-size=1, '{support}/resident.cjs']
  resident_compile: ['{node}', '{support}/resident.cjs']
out_of_memory:
  - 'FATAL ERROR: Reached heap limit'
  - 'FATAL ERROR: Ineffective mark-compacts'
  - 'FATAL ERROR: CALL_AND_RETRY_LAST'
  - 'FATAL ERROR: MarkCompactCollector'
  - 'FATAL ERROR: invalid array length'
  - 'FATAL ERROR: invalid table size'
  - '# Fatal JavaScript invalid size error'
  - '# Fatal JavaScript out of memory'
  - 'RangeError: Array buffer allocation failed'
self_test:
  file: hello.js
  source: |
    const [a, b] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
    console.log(a + b);
functions:
  compile: ['{node}', '{support}/compile.cjs', functions, '{sources}']
  run: ['{node}', '--max-old-space-size={heap_mb}', --max-semi-space-size=4, '--stack-size={stack_kb}',
        --v8-pool-size=1, '{support}/driver.cjs', '{program}', '{entry}', '{sources}']
  sessions: true
  shortcuts: *shortcuts
syntax:
  comments: [//, '#!', {open: /*, close: '*/'}]
  strings:
    - {open: ['"', "'"]}
    - {open: '`', multiline: true, code: '${ }'}
    - {open: /, after: '( [ { , ; : ? ! = == === != !== && || ?? => return case typeof'}
  keywords: >-
    await break case catch class const continue default delete do else export extends false finally for function if
    import in instanceof let new null return super switch this throw true try typeof var void while with yield
  operators: '=== !== >>> <<= >>= **= ... == != <= >= && || ?? << >> ++ -- += -= *= /= %= ^= |= &= => **'
  name_characters: $
  digit_separators: _
  separators: .
  imports: ['require|import ( {text}', 'import|from {text}']
  functions: ['!. {name} (...) {', '{name} = function', '{name} = (...) =>',
              '{name} = {any} =>']
  types: class {name}
  entry_points: ['^ if|for|while|do|switch|try|await|(', '^ {module} (']
  main_guards: ['require . main', 'module . parent', 'import . meta . main']
  input: ['stdin', "'/dev/stdin'|\"/dev/stdin\"", 'readFileSync|readSync ( 0']
similarity:
  preamble: import
  ignored: const export let var
  ends: else do
  conditions: if while for switch catch
  loops: for while
  same: {'===': ==, '!==': '!='}
usage:
  calls: '{name} ('
  references: ['map|filter|reduce|forEach ( {name} )|,', 'map|filter|reduce|forEach ( {name} . {name} )|,',
               '{name} . apply|call (']
  functions: ['{name} = async', '{name} : function', '{name} : (...) =>']
  methods: ['!function|* {name} (...) {', '{name} : function|(']
  aliases: ['{name} as {name}', '{name} : {name} } = require']
  library_objects: ['{name} = [', '{name} = new Array|Map|Set']
  members: .
  selves: this prototype
  outsiders: super console
  static_marks: static
  library_methods: >-
    add clear concat delete every filter find forEach get has includes indexOf join keys map pop push reduce reverse
    set shift slice some sort splice toString unshift values
  module_prefixes: 'node: ./'
  constructs:
    for: '!. for (|await'
    while: '!. while ('
    global: ['@outer let|var', 'globalThis|global . {name} =']
    lambda: ['=>', 'function (']
    class: ['class {name}', 'class {|extends']
files: {parts: imported, package: index}
editor: {mode: javascript, scripts: mode/javascript/javascript.js}
starter:
  constants: {None: 'null', 'True': 'true', 'False': 'false'}
  template: |
    {{#classes}}
    class {{name}} {
        constructor({{#parameters}}{{name}}{{^last}}, {{/last}}{{/parameters}}) {
        }
    {{#methods}}

        {{name}}({{#parameters}}{{name}}{{^last}}, {{/last}}{{/parameters}}) {
        }
    {{/methods}}
    }
    {{^last}}

    {{/last}}{{/classes}}{{#has_classes}}{{#has_functions}}

    {{/has_functions}}{{/has_classes}}{{#functions}}
    function {{name}}({{#parameters}}{{name}}{{^last}}, {{/last}}{{/parameters}}) {
        {{! The line for the body is indented already. }}
    }
    {{^last}}

    {{/last}}{{/functions}}
faults:
  exceptions: [Error, Exception]
  traceback: {frame: 'at '}
  signs:
    end_of_input: waits for a line, but the input has ended
    division_by_zero: 'RangeError: Division by zero'
    recursion: Maximum call stack size
    no_value: [properties of undefined, properties of null]
    unknown_name: ReferenceError
    assertion: AssertionError
mutants:
  swaps: >-
    < to <=, <= to <, > to >=, >= to >, == to !=, != to ==, === to !==, !== to ===, && to ||, || to &&, + to -, - to +,
    * to +, / to *, % to /, ^ to |, += to -=, -= to +=, *= to +=, /= to -=, ^= to |=, true to false, false to true,
    continue to break, min to max, max to min
  not_operands: return
