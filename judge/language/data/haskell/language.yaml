name: Haskell
optional: true
extensions: [.hs]
tools:
  ghc: [ghc]
  shell: [dash, sh]
install: apt install ghc
paths: [/var/lib/ghc]
version: ['{ghc}', --version]
runtime_memory: 16MB
compile_limits: {time: 60s}
compile: ['{shell}', '{support}/build.sh', '{entry}', '{ghc}', -O2, -v0, -w, -DONLINE_JUDGE, -fdiagnostics-color=never,
          -rtsopts, -optl-s, '{flags}']
# Near this size the collector compacts the heap in place, where it would otherwise copy it.
run: ['{program}/a.out', +RTS, '-M{heap_mb}m', '-K{heap_mb}m', --RTS]
out_of_memory: ['a.out: Heap exhausted', 'a.out: out of memory', 'a.out: heap overflow', 'a.out: Stack space overflow']
self_test:
  file: hello.hs
  source: |
    main :: IO ()
    main = getLine >>= print . sum . map (read :: String -> Integer) . words
syntax:
  comments: [--, {open: '{-', close: '-}', nests: true}]
  strings: [{open: '"', multiline: true}, {open: "'", character: true}]
  keywords: >-
    case class data deriving do else if import in infix infixl infixr instance let module newtype of qualified then type
    where
  operators: '>>= =<< <$> <*> == /= <= >= && || ++ !! :: -> <- => >> ..'
  name_characters: "'"
  digit_separators: _
  separators: .
  imports: ['import qualified {module}', 'import {module}']
  functions: '^ {name}'
  types: data|newtype|type {name}
  entry_points: '^ main ::|='
  input: getLine|getContents|getChar|interact|readLn|stdin
similarity:
  preamble: import module
  ignored: let
  ends: do else of then where
usage:
  calls: '{name}'
  constructs: {lambda: \, comprehension: '@[ <-', class: 'class {name}'}
files: {parts: imported}
editor: {mode: haskell, scripts: mode/haskell/haskell.js, indent: 2, file_stem: Main}
faults:
  exceptions: a.out
  traceback: {frame: 'error, called at '}
  signs:
    end_of_input: end of file
    division_by_zero: divide by zero
    empty_container: empty list
    not_a_number: no parse
    index: [index too large, array index]
