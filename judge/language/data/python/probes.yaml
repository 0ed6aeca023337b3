library: judge_probes.py
header: from judge_probes import judge_change, judge_gives, judge_mark, judge_step, judge_watch
first: __future__
choices:
  statement:
    open: "if judge_step($number): pass"
    each: "\nelif judge_change == $number:\n $code"
    close: "\nelse: $code"
  condition: &expression
    open: '(judge_step($number) or ('
    each: "\n($code) if judge_change == $number else"
    close: "\n($code)))"
  value: *expression
snippets:
  nothing: pass
  no_value: None
  watch: 'judge_watch($number, lambda: $code)'
  gives: judge_gives($number, ($code))
  print_begins: judge_mark("p$number")
  print_ends: judge_mark("q$number")
blocks:
  branches: if elif
  loops: for while
  sequels: elif else except finally
  enclosing: try with
  functions: def
  types: class
  other_jumps: raise
  announcements: import from global nonlocal @
  modifiers: async
printers: print input write
counts: len int sum max min abs
runs: 500
steps: 10000
changes:
  - {sort: operator, swap: ['/ // %', '/= //=']}
  - {sort: operator, from: '^', to: '**'}
  - {sort: operator, from: '**', to: '*'}
  - {sort: comparison, from: ['not in', 'is not'], to: [in, '!=']}
  - {sort: comparison, from: is, to: '=='}
  - {sort: return, at: expression, to: return $code}
  - {sort: return, at: ending, to: [return $variable, return len($variable), return 0, return -1, return False, return True]}
  - {sort: return, at: result, to: [len($variable), len($code)]}
  - {sort: number, from: ['None', 'True', 'False'], to: ['0', '[]']}
  - {sort: call, swap: ['append extend', 'pop remove', 'upper lower', 'any all', 'sort reverse', 'keys values items']}
  - {sort: call, at: expression, to: $code()}
  - {sort: type, swap: ['int float str', 'list tuple set sorted']}
  - {sort: type, from: '( )', to: '[]'}
  - {sort: type, at: result, to: [list($code), tuple($code), int($code), float($code), str($code)]}
  - {sort: type, at: variable, to: [int($code), list($code), str($code), len($code)]}
  - {sort: condition, at: condition, to: not ($code)}
  - {sort: value, at: result, to: [abs($code), sorted($code)]}
  - {sort: missing, at: round_end, to: break}
  - {sort: missing, at: loop_edge, to: $variable = 0}
