name: Rust
optional: true
extensions: [.rs]
tools:
  # The rustc that rustup puts on PATH only starts one of these.
  rustc: [/usr/bin/rustc, ~/.rustup/toolchains/stable-*/bin/rustc, ~/.rustup/toolchains/*/bin/rustc,
          /usr/local/rustup/toolchains/*/bin/rustc, rustc]
  linker: [gcc, cc]
install: apt install rustc
environment:
  ONLINE_JUDGE: '1'
version: ['{rustc}', --version]
compile_limits: {time: 40s}
compile: ['{rustc}', --edition=2021, --crate-name=program, --cfg=online_judge, --color=never, -O, -Ccodegen-units=1,
          -Cstrip=symbols, '-Clinker={linker}', -o, a.out, '{flags}', '{entry}']
run: ['{program}/a.out']
out_of_memory: ['memory allocation of ']
self_test:
  file: hello.rs
  source: |
    fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", line.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>());
    }
syntax:
  comments: [//, {open: /*, close: '*/', nests: true}]
  strings:
    - {open: '"', prefixes: ['', b, c], multiline: true}
    - {open: '"', prefixes: r br, escape: '', multiline: true}
    - {open: '#"', close: '"#', prefixes: r br, escape: '', multiline: true}
    - {open: '##"', close: '"##', prefixes: r br, escape: '', multiline: true}
    - {open: "'", prefixes: ['', b], character: true}
  keywords: >-
    as async await break const continue crate dyn else enum extern false fn for if impl in let loop match mod move mut
    pub ref return self Self static struct super trait true type unsafe use where while
  operators: '<<= >>= ..= == != <= >= && || << >> += -= *= /= %= ^= |= &= -> => :: ..'
  digit_separators: _
  separators: '::'
  imports: ['mod {module} ;', 'use {module}']
  functions: fn {name}
  types: struct|enum|trait {name}
  entry_points: fn main (
  input: stdin
similarity:
  preamble: use
  ignored: const let mut pub static
  ends: else
  ends_with_line: false
  loops: for while loop
usage:
  calls: ['{name} (', '{name} :: <...> (', '{name} ! (|[']
  members: .
  scopes: '::'
  selves: self Self
  constructs: {for: 'for {any} in|{name}', while: while, loop: loop, global: static mut, class: 'struct {name}'}
files: {parts: imported, package: mod}
editor: {mode: rust, scripts: [addon/mode/simple.js, mode/rust/rust.js]}
faults:
  traceback: {frame: "thread '"}
  exceptions: thread
  signs:
    division_by_zero: [attempt to divide by zero, with a divisor of zero]
    recursion: has overflowed its stack
    not_a_number: [ParseIntError, ParseFloatError]
    index: [index out of bounds, out of range for slice]
    empty_optional: on a `None` value
    assertion: assertion
