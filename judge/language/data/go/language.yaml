name: Go
optional: true
extensions: [.go]
headers: [.mod]
tools:
  go: [go, /usr/local/go/bin/go]
  shell: [dash, sh]
  env: [env]
installation: [src, pkg, VERSION, go.env]
install: apt install golang-go
paths: [/usr/share/go-*]
environment:
  CGO_ENABLED: '0'
  GOFLAGS: -buildvcs=false
  GOMAXPROCS: '2'
  GOPROXY: 'off'
  GOTOOLCHAIN: local
  ONLINE_JUDGE: '1'
version: ['{go}', version]
runtime_memory: 16MB
compile_limits: {time: 90s}
prepare:
  - ['{shell}', prepare.sh, '{go}']
compile: ['{shell}', '{support}/build.sh', '{go}', '{entry}', '{sources}', --, '{flags}']
# Otherwise the collector lets the heap grow to twice what is in use.
run: ['{env}', 'GOMEMLIMIT={heap_mb}MiB', '{program}/a.out']
out_of_memory: ['fatal error: runtime: out of memory', 'fatal error: out of memory', 'runtime: out of memory']
self_test:
  file: hello.go
  source: |
    package main
    import "fmt"
    func main() {
        var a, b int64
        fmt.Scan(&a, &b)
        fmt.Println(a + b)
    }
syntax:
  comments: [//, {open: /*, close: '*/'}]
  strings: ['"', "'", {open: '`', escape: '', multiline: true}]
  keywords: >-
    break case chan const continue default defer else fallthrough false for func go goto if import interface map nil
    package range return select struct switch true type var
  operators: '<<= >>= &^= ... == != <= >= && || << >> &^ ++ -- += -= *= /= %= ^= |= &= := <-'
  digit_separators: _
  imports: ['import {text}', 'import {modules}']
  functions: ['func {name}', 'func (...) {name} (']
  types: type {name}
  entry_points: func main (
  input: ['os . Stdin', 'fmt . Scan|Scanf|Scanln']
similarity:
  preamble: import package
  ignored: const var
  ends: else
  loops: for
  same: {':=': =}
usage:
  calls: '{name} ('
  members: .
  constructs: {for: for, goto: goto, global: '@outer var', lambda: '=|:=|(|,|go|defer func (', class: 'type {name} struct'}
editor: {mode: go, scripts: mode/go/go.js}
faults:
  exceptions: [panic, fatal]
  traceback: {heading: '[running]:', frame: ./}
  signs:
    division_by_zero: integer divide by zero
    recursion: stack overflow
    index: [index out of range, slice bounds out of range]
    null_pointer: nil pointer dereference
