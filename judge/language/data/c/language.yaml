name: C
extensions: [.c]
headers: [.h]
tools:
  compiler: [gcc]
  shell: [dash, sh]
install: apt install gcc libc6-dev
environment:
  # For a problem or a Makefile that asks for the sanitizers. Their leak check needs ptrace, which the sandbox refuses.
  ASAN_OPTIONS: [detect_leaks=0, verify_asan_link_order=0]
version: ['{compiler}', --version]
# As on x86-64: char is signed, each operation is rounded by itself, and a division by zero ends the program.
processor_flags:
  aarch64: [-fsigned-char, -ffp-contract=off, -fsanitize=integer-divide-by-zero, -fsanitize-undefined-trap-on-error]
compile: ['{compiler}', -std=gnu17, -O2, -pthread, -DONLINE_JUDGE, -fdiagnostics-color=never, -fmax-errors=10,
          -iquote, ., -o, a.out, -x, c, '{sources}', '{extras}', -x, none, '{flags}', -lm,
          '-Wl,{support}/require_main.ld']
make: &make
  compilers: [gcc, cc, clang]
  compile: ['{compiler}', '{arguments}', -g, -fdiagnostics-color=never, -fmax-errors=10, '{flags}']
  output: a.out
  # A static program hides its reads and its allocations, and a stripped one its lines.
  without: [-static, -s]
compile_extras:
  - {when: ['void main (...) {'], add: ['{support}/void_main.c', '-Wl,--wrap=main']}
run: ['{program}/a.out']
self_test:
  file: hello.c
  source: |
    #include <stdio.h>
    int main(void) {
        long long a, b;
        if (scanf("%lld %lld", &a, &b) != 2) return 1;
        printf("%lld\n", a + b);
    }
sanitized:
  processor_flags: {aarch64: [-fsigned-char, -ffp-contract=off]}
  environment:
    ASAN_OPTIONS: [detect_leaks=0, handle_abort=1, handle_sigill=1, detect_stack_use_after_return=1, print_legend=0,
                   malloc_context_size=0, 'stack_trace_format="#%n %s:%l"']
    UBSAN_OPTIONS: [print_stacktrace=1, 'stack_trace_format="#%n %s:%l"']
  prepare:
    - ['{compiler}', -c, watch_input.c]
  compile: ['{compiler}', -std=gnu17, -g1, -w, -pthread, -DONLINE_JUDGE, -fno-pie, -no-pie,
            &checks '-fsanitize=address,bounds,null,vla-bound,integer-divide-by-zero,signed-integer-overflow',
            -fno-sanitize-recover=all, -fsanitize-recover=signed-integer-overflow,
            -iquote, ., -o, a.out, '{support}/watch_input.o', -x, c, '{sources}', -x, none, '{flags}', -lm,
            '-Wl,--wrap=__isoc99_scanf,--wrap=__isoc23_scanf,--wrap=getchar,--wrap=fgets']
  make:
    <<: *make
    compile: ['{compiler}', '{arguments}', '{flags}', -O0, -g1, -w, -fno-pie, -no-pie, *checks,
              -fno-sanitize-recover=all, -fsanitize-recover=signed-integer-overflow]
  # Endless recursion has to fill the stack before it fills the memory.
  run: ['{shell}', -c, 'ulimit -s 262144; exec "$0" "$@"', '{program}/a.out']
memory_check:
  tools: {valgrind: [valgrind]}
  install: apt install valgrind
  # An optimiser would remove the very allocations that leak.
  compile: ['{compiler}', -std=gnu17, -g1, -w, -pthread, -DONLINE_JUDGE, -fno-builtin, -fgnu89-inline, '-Wl,-z,muldefs',
            -iquote, ., -o, a.out, -x, c, '{sources}', '{extras}', -x, none, '{flags}', -O0, -fno-sanitize=all, -lm]
  make:
    <<: *make
    compile: ['{compiler}', '{arguments}', '{flags}', -O0, -g1, -w, -fno-sanitize=all, -fno-builtin, -fgnu89-inline,
              '-Wl,-z,muldefs']
  run: ['{valgrind}', --command-line-only=yes, --vgdb=no, --read-inline-info=no, --undef-value-errors=no,
        --show-mismatched-frees=no, --leak-check=full, --show-leak-kinds=definite, --errors-for-leak-kinds=definite,
        --child-silent-after-fork=yes, --main-stacksize=1073741824, --max-stackframe=1073741824, --num-callers=40,
        --fullpath-after=, '--error-markers=judge-report-begins,judge-report-ends', --exit-on-first-error=yes,
        --error-exitcode=251, '{program}/a.out']
  reports:
    begins: judge-report-begins
    ends: judge-report-ends
    clean: 'ERROR SUMMARY: 0 errors'
    signs:
      - {kind: leak, when: are definitely lost}
      - {kind: double_free, when: ['Invalid free()', "Block was alloc'd"]}
      - {kind: use_after_free, when: "Block was alloc'd"}
      - {kind: index, when: bytes after a block}
      - {kind: index, when: bytes before a block}
      - {kind: bad_address, when: []}
prompts:
  environment: {LD_PRELOAD: ../support/mark_reads.so}
  prepare:
    - ['{compiler}', -x, c, -std=gnu17, -shared, -fPIC, -o, mark_reads.so, mark_reads.c]
like: cpp
syntax:
  keywords: >-
    auto break case char const continue default do double else enum extern float for goto if inline int long register
    restrict return short signed sizeof static struct switch typedef union unsigned void volatile while _Bool
  operators: <<= >>= ... == != <= >= && || << >> ++ -- += -= *= /= %= ^= |= &= ->
  digit_separators: ''
usage:
  calls: '{name} ('
  functions: '# define {name} ('
  constructs: {for: for, while: while, goto: goto}
editor: {mode: text/x-csrc}
mutants: {type_arguments: ''}
