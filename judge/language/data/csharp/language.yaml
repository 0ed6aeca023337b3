name: C#
optional: true
extensions: [.cs]
tools:
  compiler: [mcs]
  mono: [mono]
install: apt install mono-mcs libmono-system-numerics4.0-cil
paths: [/etc/mono]
environment:
  MONO_DISABLE_SHARED_AREA: '1'
  MONO_CRASH_NOFILE: '1'
version: ['{compiler}', --version]
runtime_memory: 40MB
compile: ['{compiler}', -optimize+, -debug, -codepage:utf8, -define:ONLINE_JUDGE, -r:System.Numerics, -out:a.exe,
          '{flags}', '{sources}']
run: ['{mono}', --debug, '--gc-params=soft-heap-limit={heap_mb}m', '{program}/a.exe']
out_of_memory: [System.OutOfMemoryException, OutOfMemoryException, 'Error: Garbage collector could not allocate']
self_test:
  file: Hello.cs
  source: |
    using System;
    using System.Linq;
    class Hello {
        static void Main() { Console.WriteLine(Console.ReadLine().Split(' ').Select(long.Parse).Sum()); }
    }
syntax:
  comments: [//, {open: /*, close: '*/'}]
  strings:
    - {open: ['"', "'"]}
    - {open: ['@"', '$@"', '@$"'], close: '"', escape: '', multiline: true}
    - {open: '$"', close: '"', code: '{ } :'}
  keywords: >-
    abstract as base bool break byte case catch char checked class const continue decimal default delegate do double
    else enum event false finally float for foreach goto if in int interface internal is lock long namespace new null
    object operator out override params private protected public readonly ref return sbyte sealed short sizeof static
    string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using var virtual void while
  operators: '<<= >>= ??= == != <= >= && || ?? ?. << >> ++ -- += -= *= /= %= ^= |= &= =>'
  digit_separators: _
  directive: '#'
  separators: .
  imports: ['using static {module}', 'using {module} ;']
  functions: '!new|. {name} (...) {|=>'
  types: class|struct|interface|enum {name}
  entry_points: void|int|Task Main (
  input: Console . ReadLine|Read|In|OpenStandardInput
similarity:
  preamble: using namespace
  ignored: bool char const double float int internal long private protected public readonly static string var void
  ends: else do
  ends_with_line: false
  conditions: if while for foreach switch catch
  loops: for foreach while
usage:
  typed: true
  calls: ['{name} (', '{name} <...> (']
  declarations: ['{name} {name} (', '] {name} (', 'int|long|bool|char|double|float|string|void {name} (']
  members: . ?.
  selves: this
  outsiders: base Console
  static_marks: static
  globals: {marks: static, unless: const readonly using}
  unavoidable: class
  constructs: {for: for|foreach, while: while, goto: goto, lambda: '(|,|= {any} =>', class: 'class|struct {name}'}
files: {parts: named}
editor: {mode: text/x-csharp, scripts: mode/clike/clike.js, file_stem: Program}
faults:
  exceptions: Exception
  traceback: {frame: 'at '}
  signs:
    division_by_zero: DivideByZeroException
    recursion: StackOverflowException
    empty_container: [Stack empty, Queue empty, Sequence contains no elements]
    missing_key: KeyNotFoundException
    not_a_number: FormatException
    number_too_large: OverflowException
    index: [IndexOutOfRangeException, ArgumentOutOfRangeException]
    no_value: [NullReferenceException, ArgumentNullException]
