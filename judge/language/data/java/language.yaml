name: Java
extensions: [.java]
tools:
  java: [java]
  javac: [javac]  # never run, but it tells a JDK from a runtime that has no compiler
install: apt install default-jdk-headless
paths: [/etc/java-*, /etc/java]
environment:
  MALLOC_ARENA_MAX: '1'
version: ['{java}', -XX:-UsePerfData, -XX:+UseSerialGC, --version]
runtime_memory: 56MB
prepare:
  # Inline concatenation spares each run the start-up of invokedynamic.
  - ['{java}', -XX:-UsePerfData, -XX:+UseSerialGC, -XX:TieredStopAtLevel=1, -Xmx256m,
     -m, jdk.compiler/com.sun.tools.javac.Main, -encoding, UTF-8, -XDstringConcat=inline, -proc:none, -d, classes,
     Compile.java, Launch.java, Keyboard.java, Traces.java, Driver.java, Declared.java, Arguments.java, Results.java,
     Tokens.java, Callee.java, Instances.java, Variable.java, Resident.java, LibraryWarmUp.java, CompilerWarmUp.java]
compile: ['{java}', '@{support}/jvm.options', -XX:TieredStopAtLevel=1, -Xmx512m, -Xss64m,
          -cp, '{support}/classes', judge.support.Compile, program, '{entry}', '{sources}', --, '{flags}']
run: ['{java}', '@{support}/jvm.options', '-Xms{heap_mb}m', '-Xmx{heap_mb}m', '-Xss{stack_mb}m',
      -cp, '{support}/classes:{program}/judge_classes:.', judge.support.Launch, '{program}']
shortcuts:
  resident: ['{java}', '@{support}/jvm.options', '@{support}/resident.options', '-Xms{heap_mb}m', '-Xmx{heap_mb}m',
             '-Xss{stack_mb}m', -cp, '{support}/classes', judge.support.Resident, judge.support.Launch,
             judge.support.LibraryWarmUp]
  resident_compile: &resident_compile
    ['{java}', '@{support}/jvm.options', '@{support}/resident.options', -XX:TieredStopAtLevel=1, -Xmx512m, -Xss64m,
     '-Djudge.sample={support}/LibraryWarmUp.java', -cp, '{support}/classes', judge.support.Resident,
     judge.support.Compile, judge.support.CompilerWarmUp]
out_of_memory: [java.lang.OutOfMemoryError]
self_test:
  file: Hello.java
  source: |
    public class Hello {
        public static void main(String[] args) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            System.out.println(in.nextLong() + in.nextLong());
        }
    }
functions:
  compile: ['{java}', '@{support}/jvm.options', -XX:TieredStopAtLevel=1, -Xmx512m, -Xss64m,
            -cp, '{support}/classes', judge.support.Compile, functions, '{entry}', '{sources}', --, '{flags}']
  run: ['{java}', '@{support}/jvm.options', '-Xms{heap_mb}m', '-Xmx{heap_mb}m', '-Xss{stack_mb}m',
        -cp, '{support}/classes:{program}/judge_classes:.', judge.support.Driver, '{program}']
  sessions: true
  shortcuts:
    resident: ['{java}', '@{support}/jvm.options', '@{support}/resident.options', '-Xms{heap_mb}m', '-Xmx{heap_mb}m',
               '-Xss{stack_mb}m', -cp, '{support}/classes', judge.support.Resident, judge.support.Driver,
               judge.support.LibraryWarmUp]
    resident_compile: *resident_compile
syntax:
  comments: [//, {open: /*, close: '*/'}]
  strings: ['"', "'", {open: '"""', multiline: true}]
  keywords: >-
    abstract assert boolean break byte case catch char class continue default do double else enum extends false final
    finally float for if implements import instanceof int interface long native new null package private protected
    public return short static super switch synchronized this throw throws transient true try void volatile while
  operators: '>>>= >>> <<= >>= ... == != <= >= && || << >> ++ -- += -= *= /= %= ^= |= &= -> ::'
  name_characters: $
  digit_separators: _
  separators: .
  imports: ['import static {module}', 'import {module}']
  functions: '!new|.|record {name} (...) {|throws'
  types: ['!. class|interface|enum {name}', 'record {name} (|<']
  entry_points: void main (
  input: ['System . in', 'FileDescriptor . in', 'readln (']
similarity:
  preamble: import package
  ignored: boolean byte char double final float int long private protected public short static var void
  ends: else do
  ends_with_line: false
  conditions: if while for switch catch
  loops: for while
usage:
  typed: true
  calls: ['{name} (', '{name} <...> (', ':: {name}']
  declarations: ['{name} {name} (', '{name} <...> {name} (', '] {name} (',
                 'int|long|short|byte|char|boolean|float|double|void {name} (']
  library_objects: ['List|ArrayList|LinkedList|Deque|ArrayDeque|Queue|Stack|Set|HashSet|Map|HashMap <...> {name}',
                    'String|StringBuilder {name}']
  open_imports: import {module} *
  members: '. ::'
  selves: this
  outsiders: super out
  static_marks: static
  library_methods: >-
    add append clear close compareTo contains equals get hasNext hashCode indexOf isEmpty iterator length next offer
    peek poll pop push put remove set size sort toString
  globals: {marks: static, unless: final import}
  unavoidable: class
  constructs:
    for: for
    while: while
    lambda: ['(...) ->', '=|(|return {name} ->', '@( , {name} ->']
    class: ['!. class|interface|enum {name}', 'record {name} (|<']
files: {parts: named}
builds:
  empty_program: 'class JudgeTrial { public static void main(String[] arguments) {} }'
  missing: [cannot find symbol, does not exist]
  warning_as_error: warnings found and -Werror
editor: {mode: text/x-java, scripts: mode/clike/clike.js}
starter:
  constants: {None: 'null', 'True': 'true', 'False': 'false'}
  types: {int: long, float: double, bool: boolean, str: String, list: List<%>, tuple: List<%>, map: Map<%>,
          optional: Optional<%>, nothing: void}
  inner_types: {int: Long, float: Double, bool: Boolean}
  mixed: Object
  template: |
    import java.util.*;

    {{#classes}}
    class {{name}} {
        {{name}}({{#parameters}}{{type}} {{name}}{{^last}}, {{/last}}{{/parameters}}) {
        }
    {{#methods}}

        {{type}} {{name}}({{#parameters}}{{type}} {{name}}{{^last}}, {{/last}}{{/parameters}}) {
    {{^is_nothing}}        throw new UnsupportedOperationException("not written yet");
    {{/is_nothing}}    }
    {{/methods}}
    }
    {{^last}}

    {{/last}}{{/classes}}{{#has_functions}}{{#has_classes}}

    {{/has_classes}}
    class Solution {
    {{#functions}}
        static {{type}} {{name}}({{#parameters}}{{type}} {{name}}{{^last}}, {{/last}}{{/parameters}}) {
    {{^is_nothing}}        return {{#is_bool}}false{{/is_bool}}{{#is_int}}0{{/is_int}}{{#is_float}}0{{/is_float}}{{!
            }}{{^is_scalar}}null{{/is_scalar}};
    {{/is_nothing}}    }
    {{^last}}

    {{/last}}{{/functions}}
    }
    {{/has_functions}}
faults:
  exceptions: [Error, Exception]
  before_exception: 'Exception in thread "*" '
  traceback: {frame: 'at ', folders: false}
  signs:
    second_reader: an earlier reader of System.in
    end_of_input: ['NoSuchElementException: No line found', 'NoSuchElementException: the input has ended']
    division_by_zero: / by zero
    recursion: StackOverflowError
    empty_container: EmptyStackException
    not_a_number: [NumberFormatException, InputMismatchException]
    index: IndexOutOfBoundsException
    no_value: NullPointerException
    assertion: AssertionError
mutants:
  swaps: >-
    < to <=, <= to <, > to >=, >= to >, == to !=, != to ==, && to ||, || to &&, + to -, - to +, * to +, / to *, % to /,
    ^ to |, += to -=, -= to +=, *= to +=, /= to -=, ^= to |=, true to false, false to true, continue to break,
    min to max, max to min, long to int, double to float
  not_operands: return
  type_arguments: '< > >> >>> , . ? [ ]'
