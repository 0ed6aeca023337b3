library: JudgeProbes.java
choices:
  statement:
    open: '{ judgeprobes.JudgeProbes.judgeStep($number);'
    each: "\nif (judgeprobes.JudgeProbes.CHANGE == $number) { $code } else"
    close: "\n{ $code } }"
  condition: &expression
    open: '(judgeprobes.JudgeProbes.judgeStep($number) ? ($code) :'
    each: &each "\njudgeprobes.JudgeProbes.CHANGE == $number ? ($code) :"
    close: &close "\n($code))"
  value: *expression
  effect:
    open: 'judgeprobes.JudgeProbes.judgeIgnore(judgeprobes.JudgeProbes.judgeStep($number) ? ($code) :'
    each: *each
    close: *close
snippets:
  nothing: ;
  watch: judgeprobes.JudgeProbes.judgeWatch($number, $code)
  print_begins: judgeprobes.JudgeProbes.judgeMark("p$number")
  print_ends: judgeprobes.JudgeProbes.judgeMark("q$number")
blocks:
  enclosing: switch try synchronized
  types: class interface enum record
  arrows: ->
  announcements: import package super yield
  number_types: char int long float double
  other_types: void boolean byte short var
  fixed: final static
  modifiers: private public protected
printers: print println printf
counts: size length
checks_flow: true
runs: 150
steps: 1000000
changes:
  - {sort: type, from: '/', to: '* 1.0 /'}
  - {sort: call, swap: ['print println']}
  - {sort: condition, at: condition, to: '!($code)'}
