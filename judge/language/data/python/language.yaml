name: Python
extensions: [.py, .py3]
tools:
  python: [python3]
locate:
  python: [-c, 'import sys; print(sys.executable)']
package_tools:
  python: [pypy3]
install: apt install python3
# The last is readable anyway. Naming it makes a newly installed package count as a new toolchain.
paths: [/etc/python3*, /etc/pypy3*, /usr/local/lib/python3*/*-packages]
environment:
  PYTHONHASHSEED: '0'
  PYTHONUTF8: '1'
  PYTHONINTMAXSTRDIGITS: '0'
  PYPY_GC_NURSERY: 4MB  # by default it follows the size of the processor's cache
  OMP_NUM_THREADS: '1'
  OPENBLAS_NUM_THREADS: '1'
  MKL_NUM_THREADS: '1'
  ONLINE_JUDGE: '1'
version: ['{python}', --version]
prepare:
  - ['{python}', -S, prepare.py, judge_run.py, judge_driver.py, judge_compile.py, judge_resident.py]
compile: ['{python}', -SsB, '{support}/judge_compile.pyc', '{sources}']
run: ['{python}', -SsB, '{support}/judge_run.pyc', '{program}', '{entry}']
shortcuts:
  resident: ['{python}', -SsB, '{support}/judge_resident.pyc', judge_run]
  resident_compile: &resident_compile ['{python}', -SsB, '{support}/judge_resident.pyc', judge_compile]
out_of_memory: [MemoryError]
self_test:
  file: hello.py
  source: |
    a, b = map(int, input().split())
    print(a + b)
functions:
  compile: ['{python}', -SsB, '{support}/judge_compile.pyc', '{sources}']
  run: ['{python}', -SsB, '{support}/judge_driver.pyc', '{program}', '{entry}', '{sources}']
  sessions: true
  doctests: true
  shortcuts:
    resident: ['{python}', -SsB, '{support}/judge_resident.pyc', judge_driver]
    resident_compile: *resident_compile
syntax:
  comments: '#'
  strings:
    - {open: ['"', "'"], prefixes: ['', r, b, u, br, rb]}
    - {open: ['"""', "'''"], prefixes: ['', r, b, u, br, rb], multiline: true}
    - {open: ['"', "'"], prefixes: f fr rf, code: '{ } : !'}
    - {open: ['"""', "'''"], prefixes: f fr rf, code: '{ } : !', multiline: true}
  keywords: >-
    False None True and as assert async await break class continue def del elif else except finally for from global if
    import in is lambda nonlocal not or pass raise return try while with yield
  operators: '//= **= <<= >>= == != <= >= << >> += -= *= /= %= ^= |= &= := -> // **'
  digit_separators: _
  continuation: \
  separators: .
  imports: ['from {module} import {members}', 'import {modules}', 'import_module|__import__ ( {text}']
  functions: ['def {name}', '{name} = lambda']
  types: class {name}
  entry_points: ['^ if|for|while|with|try', '^ {module} (']
  main_guards: __name__ ==
  input: ['!.|def input (', stdin, fileinput, 'open|read ( 0']
similarity:
  preamble: import from
  ignored: pass
  ends: ': else'
  loops: for while
  ranges: range
  same: {elif: if}
usage:
  indented: true
  calls: ['{name} (', '@ {name} {end}', '@ {name} . {name} {end}']
  references: ['map|filter|reduce|partial|starmap ( {name} ,', 'map|filter|reduce|partial|starmap ( {name} . {name} ,',
               'key = {name} ,|)', '= {name} {end}']
  aliases: '{name} as {name}'
  library_objects: ['{name} = [|{', '{name} = list|dict|set|sorted|deque (', '{name} : list|dict|set|str']
  open_imports: from {module} import *
  members: .
  selves: self cls
  outsiders: super
  library_methods: >-
    add append clear close copy count extend find get index insert items join keys pop read remove replace reverse sort
    split strip update values write
  constructs:
    for: '@outer for'
    while: while
    global: global
    lambda: lambda
    comprehension: '@(|[|{ for'
    class: class
files: {parts: imported, package: __init__, main: __main__}
editor: {mode: python, scripts: mode/python/python.js, first_choice: true}
starter:
  types: {int: int, float: float, bool: bool, str: str, list: 'list[%]', tuple: 'tuple[%]', map: 'dict[%]',
          optional: '% | None'}
  template: |
    {{#uses_object}}
    from __future__ import annotations


    {{/uses_object}}{{#classes}}
    class {{name}}:
        def __init__(self{{#parameters}}, {{name}}: {{type}}{{/parameters}}) -> None:
            pass
    {{#methods}}

        def {{name}}(self{{#parameters}}, {{name}}: {{type}}{{/parameters}}) -> {{type}}:
            pass
    {{/methods}}
    {{^last}}


    {{/last}}{{/classes}}{{#has_classes}}{{#has_functions}}


    {{/has_functions}}{{/has_classes}}{{#functions}}
    def {{name}}({{#parameters}}{{name}}: {{type}}{{^last}}, {{/last}}{{/parameters}}) -> {{type}}:
        pass
    {{^last}}


    {{/last}}{{/functions}}
faults:
  exceptions: [Error, Exception]
  traceback: {heading: 'Traceback (most recent call last):', frame: 'File ', place: '{file}", line {line}',
              innermost: last}
  signs:
    end_of_input: 'EOFError: EOF when reading a line'
    division_by_zero: ZeroDivisionError
    recursion: RecursionError
    empty_container: [pop from empty, pop from an empty]
    missing_key: KeyError
    not_a_number: ['ValueError: invalid literal for int', 'ValueError: could not convert string']
    index: IndexError
    no_value: ["'NoneType'", non-iterable NoneType]
    unknown_name: [NameError, UnboundLocalError]
    assertion: AssertionError
mutants:
  swaps: >-
    < to <=, <= to <, > to >=, >= to >, == to !=, != to ==, and to or, or to and, + to -, - to +, * to +, / to *,
    // to /, % to /, ^ to |, += to -=, -= to +=, *= to +=, /= to -=, ^= to |=, True to False, False to True,
    continue to break, min to max, max to min
  not_operands: return
