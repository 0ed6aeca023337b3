# preload.cjs and driver.cjs load it.
library: judge_probes.cjs
choices:
  statement:
    open: '{ judgeProbes.step($number);'
    each: "\nif (judgeProbes.change === $number) { $code } else"
    close: "\n{ $code } }"
  condition: &expression
    open: '(judgeProbes.step($number),'
    each: "\njudgeProbes.change === $number ? ($code) :"
    close: "\n($code))"
  value: *expression
  effect: *expression
snippets:
  nothing: ;
  no_value: undefined
  watch: judgeProbes.watch($number, () => $code)
  gives: judgeProbes.gives($number, ($code))
  print_begins: judgeProbes.mark('p$number')
  print_ends: judgeProbes.mark('q$number')
blocks:
  functions: function
  types: class
  arrows: =>
  announcements: import export super
  other_types: let var const
printers: log write
counts: length Number parseInt
runs: 200
steps: 500000
changes:
  - {sort: comparison, swap: '=== !=='}
  - {sort: comparison, from: ['===', '!=='], to: ['==', '<', '<=', '>', '>=']}
  - {sort: comparison, at: test_token, from: '=', to: '==='}
  - {sort: operator, from: '/', to: '%'}
  - {sort: operator, from: '^', to: '**'}
  - {sort: return, at: expression, to: return $code}
  - {sort: return, at: ending, to: ['return $variable;', 'return 0;', 'return -1;', 'return false;', 'return true;']}
  - {sort: call, swap: ['push unshift', 'pop shift', 'slice splice', 'parseInt parseFloat']}
  - {sort: type, at: variable, to: Number($code)}
  - {sort: type, at: result, to: Math.floor($code)}
  - {sort: condition, at: condition, to: '!($code)'}
  - {sort: missing, at: round_end, to: 'break;'}
