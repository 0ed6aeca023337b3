# For a language that has no such block and is like no built-in one: a rough reading that suits most languages.
syntax:
  comments: ['#', //, {open: /*, close: '*/'}]
  strings:
    - {open: ['"', "'"]}
    - {open: ['"""', "'''", '`'], multiline: true}
  keywords: if for while switch catch
  operators: '=== !== <=> <<= >>= == != <= >= && || << >> ++ -- += -= *= /= %= ^= |= &= -> => :: ** and or'
  digit_separators: _'
  imports: ['import|require|from|import_module|__import__ {line}']
  functions: ['def {name} (', '{name} (...) {|->|throws|noexcept']
similarity:
  preamble: import use using package require
  ignored: const final let mut private pub public static val var
  ends: else do then begin end
  loops: for foreach while until loop
mutants:
  swaps: >-
    < to <=, <= to <, > to >=, >= to >, == to !=, != to ==, === to !==, !== to ===, && to ||, || to &&, and to or,
    or to and, + to -, - to +, * to +, / to *, % to /, ^ to |, += to -=, -= to +=, *= to +=, /= to -=, ^= to |=,
    true to false, false to true, True to False, False to True, continue to break, min to max, max to min, long to int,
    long int to int, long long to int, long long int to int, int64_t to int32_t, uint64_t to uint32_t, double to float
  not_operands: return operator
  type_arguments: '< > >> :: ,'
usage:
  calls: '{name} ('
  members: . ->
  scopes: '::'
  selves: this self
  constructs: {for: for|foreach, while: while|until, goto: goto, lambda: lambda, class: 'class {name}'}
