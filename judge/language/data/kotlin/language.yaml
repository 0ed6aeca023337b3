name: Kotlin
optional: true
extensions: [.kt]
tools:
  compiler: [kotlinc]
  java: [java]
  env: [env]
  shell: [dash, sh]
installation: [build.txt]
install: apt install kotlin
paths: [/etc/java-*, /etc/java, /usr/share/kotlin]
environment:
  MALLOC_ARENA_MAX: '1'
  JAVA_OPTS: -Xmx1g -Xss64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:-PrintWarnings -Djava.io.tmpdir=.
version: ['{env}', 'JAVACMD={java}', '{compiler}', -version]
runtime_memory: 56MB
compile_limits: {time: 90s}
compile: ['{shell}', '{support}/build.sh', '{java}', '{compiler}', '{flags}', '{sources}']
run: ['{java}', '@{support}/jvm.options', '-Xms{heap_mb}m', '-Xmx{heap_mb}m', '-Xss{stack_mb}m', -jar, '{program}/a.jar']
out_of_memory: ['Exception in thread "main" java.lang.OutOfMemoryError', 'Exception: java.lang.OutOfMemoryError']
self_test:
  file: hello.kt
  source: |
    fun main() {
        println(readLine()!!.trim().split(" ").map { it.toLong() }.sum())
    }
syntax:
  comments: [//, {open: /*, close: '*/', nests: true}]
  strings:
    - {open: '"', code: '${ }'}
    - {open: '"""', escape: '', multiline: true, code: '${ }'}
    - "'"
  keywords: >-
    as break catch class continue do else false finally for fun if import in interface is null object package return
    super this throw true try typealias val var when while
  operators: '=== !== ..< == != <= >= && || ?. ?: !! ++ -- += -= *= /= %= -> :: ..'
  digit_separators: _
  separators: .
  imports: import {module}
  functions: ['fun {name} (', 'fun <...> {name} (', 'fun {name} . {name} (']
  types: class|interface|object {name}
  entry_points: fun main (
  input: ['readLine|readln|readlnOrNull (', 'System . `']
similarity:
  preamble: import package
  ignored: const internal private public val var
  ends: else do
  conditions: if while for when catch
  loops: for while repeat
usage:
  calls: ['{name} (', '{name} <...> (', '. {name} {']
  members: . ?.
  selves: this
  outsiders: super
  constructs: {for: for, while: while, loop: 'repeat (', global: '@outer var', class: 'class|object {name}'}
editor: {mode: text/x-kotlin, scripts: mode/clike/clike.js}
faults:
  exceptions: [Error, Exception]
  before_exception: 'Exception in thread "*" '
  traceback: {frame: 'at ', folders: false}
  signs:
    end_of_input: ReadAfterEOFException
    division_by_zero: / by zero
    recursion: StackOverflowError
    not_a_number: NumberFormatException
    index: IndexOutOfBoundsException
    no_value: NullPointerException
    assertion: AssertionError
