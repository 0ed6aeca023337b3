name: Ruby
optional: true
extensions: [.rb]
tools:
  ruby: [ruby]
  env: [env]
locate:
  ruby: [-e, print RbConfig.ruby]
install: apt install ruby
paths: [/usr/share/rubygems-integration, /var/lib/gems]
environment:
  ONLINE_JUDGE: '1'
version: ['{ruby}', --version]
compile: ['{ruby}', --disable-gems, -W0, '{support}/check.rb', '{sources}']
# Ruby's own stack of 1 MB ends a recursion after about 10,000 calls.
run: ['{env}', 'RUBY_THREAD_VM_STACK_SIZE={stack_kb}000', '{ruby}', -W0, '-I{program}', '{support}/run.rb', '{program}',
      '{entry}']
out_of_memory: [NoMemoryError]
self_test:
  file: hello.rb
  source: puts gets.split.sum(&:to_i)
syntax:
  comments: ['#', {open: =begin, close: =end}]
  strings:
    - {open: "'", multiline: true}
    - {open: '"', multiline: true, code: '#{ }'}
    - {open: /, after: '( [ { , ; = =~ !~ && || ! if unless when and or split scan match gsub sub'}
  keywords: >-
    alias and begin break case class def do else elsif end ensure false for if in module next nil not or redo rescue
    retry return self super then true unless until when while yield
  operators: '<=> === **= <<= >>= &&= ||= ... == != =~ !~ <= >= && || << >> += -= *= /= %= ^= |= &= ** &. => -> .. ::'
  name_characters: '@$'
  digit_separators: _
  continuation: \
  imports: ['require|require_relative|load {text}', 'require|require_relative|load ( {text}']
  functions: ['def self . {name}', 'def {name}']
  types: class|module {name}
  entry_points: ['^ if|unless|while|until|for|loop|puts|print|p|main', '^ {name} (|.']
  main_guards: ['__FILE__ ==', '== __FILE__']
  input: gets|readline|readlines|STDIN|$stdin|ARGF
similarity: {preamble: require require_relative, ends: do then else end, loops: for while until, same: {elsif: if}}
usage:
  indented: true
  calls: ['{name} (', '.|&. {name}', '& : {name}']
  members: . &.
  scopes: '::'
  selves: self
  outsiders: super
  constructs: {for: for, while: while|until, loop: 'loop do|{', lambda: lambda|->, class: 'class {name}'}
files: {parts: imported}
editor: {mode: ruby, scripts: mode/ruby/ruby.js, indent: 2}
faults:
  exceptions: [Error, Exception]
  traceback: {frame: 'from '}
  signs:
    end_of_input: EOFError
    division_by_zero: ZeroDivisionError
    recursion: SystemStackError
    missing_key: KeyError
    not_a_number: [invalid value for Integer, invalid value for Float]
    index: IndexError
    no_value: [for nil, nil can't be coerced]
    unknown_name: NameError
