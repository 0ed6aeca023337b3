library: judge_probes.h
# The checks end a run without a report, which takes no library to link.
flags: [-O0, -w, -D_GLIBCXX_ASSERTIONS, -fsanitize-undefined-trap-on-error,
        '-fsanitize=bounds,return,vla-bound,integer-divide-by-zero,signed-integer-overflow']
compile_flags: [-include, judge_probes.h, -fmax-errors=0, -fno-diagnostics-show-caret]
choices:
  statement:
    open: '{ judge_step($number);'
    each: "\nif (judge_change == $number) { $code } else"
    close: "\n{ $code } }"
  condition:
    open: '(judge_step($number),'
    each: "\njudge_change == $number ? !!($code) :"
    close: "\n!!($code))"
  value:
    open: '(judge_step($number),'
    each: "\njudge_change == $number ? ($code) :"
    close: "\n($code))"
  effect:
    open: '(judge_step($number),'
    each: "\njudge_change == $number ? (void)($code) :"
    close: "\n(void)($code))"
snippets:
  nothing: ;
  watch: judge_watch($number, $code)
  print_begins: judge_mark("p$number")
  print_ends: judge_mark("q$number")
  unset: = judge_unset($number)
  fill: judge_fill($number, $code, sizeof $code)
blocks:
  types: class struct union enum namespace
  announcements: using typedef static_assert _Static_assert asm
  number_types: char short int long float double signed unsigned size_t int32_t int64_t uint32_t uint64_t
  other_types: void bool _Bool auto
  fixed: const constexpr static extern thread_local
  modifiers: struct enum union typename volatile register inline
printers: printf puts putchar putc fputs fputc fprintf cout
readers: '& >>'
counts: size length strlen
unchecked: ['new|delete|malloc|calloc|realloc|free|memcpy|memset|strcpy|strcat|sprintf|gets|string_view|span',
            'erase|c_str|data', '{name} [ ]', '@( {name} [...] ,|)', '* {name} =|,|)|;|(', '& {name} (...) {',
            '* {name} . end|rend']
memory_check:
  when: ['new|malloc|realloc', 'class|struct {name} {|:', 'struct {']
  replace: {--undef-value-errors=no: --undef-value-errors=yes, --leak-check=full: --leak-check=no}
  signs: [depends on uninitialised, Use of uninitialised]
# Compiling is most of what C++ costs.
rebuilds: false
runs: 300
steps: 200000
changes:
  - {sort: comparison, at: test_token, from: '=', to: '=='}
  - {sort: text, at: text, from: ['%d', '%f'], to: ['%lld', '%lf', '%d', '%f', '%c']}
  - {sort: text, at: text, from: ['%c', '%i'], to: ['%d', ' %c']}
  - {sort: type, from: '/', to: '* 1.0 /'}
  - {sort: type, from: '*', to: '* 1LL *'}
  - {sort: condition, at: condition, to: '!($code)'}
  - {sort: value, at: number, to: ["$code - '0'"]}
  - {sort: missing, at: round_end, to: ['break;', '$variable = 0;']}
  - {sort: missing, at: loop_edge, to: '$variable = 0;'}
