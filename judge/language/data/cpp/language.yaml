name: C++
extensions: [.cpp, .cc, .cxx, .c++, .C]
headers: [.h, .hpp, .hh, .hxx, .h++, .tpp, .ipp, .inl]
tools:
  compiler: [g++]
  shell: [dash, sh]
install: apt install g++
environment:
  # For a problem or a Makefile that asks for the sanitizers. Their leak check needs ptrace, which the sandbox refuses.
  ASAN_OPTIONS: [detect_leaks=0, verify_asan_link_order=0]
version: ['{compiler}', --version]
# As on x86-64: char is signed, each operation is rounded by itself, and a division by zero ends the program.
processor_flags:
  aarch64: [-fsigned-char, -ffp-contract=off, -fsanitize=integer-divide-by-zero, -fsanitize-undefined-trap-on-error]
prepare:
  - ['{shell}', prelink.sh, '{compiler}']
  - &list_names ['{shell}', own_names.sh, list, '{compiler}']
compile: ['{shell}', '{support}/or_newer.sh',
          '{compiler}', -std=gnu++20, -O2, -pthread, -DONLINE_JUDGE, -fdiagnostics-color=never, -fmax-errors=10,
          '-I{include}', -iquote, ., -o, a.out, -x, c++, '{sources}', -x, none, '{flags}',
          '-Wl,{support}/require_main.ld']
make: &make
  compilers: [g++, c++, clang++]
  compile: ['{compiler}', '{arguments}', -g, -fdiagnostics-color=never, -fmax-errors=10, '{flags}']
  output: a.out
  # A static program hides its reads and its allocations, and a stripped one its lines.
  without: [-static, -s]
run: ['{program}/a.out']
shortcuts:
  # A static program starts in half the time. One whose arrays pass 2 GB only links the plain way.
  compile: ['{compiler}', -std=gnu++20, -O2, -pthread, -DONLINE_JUDGE, '{prelude}', -pipe, -static, -s,
            '-Wl,--build-id=none', -fno-use-linker-plugin, '-I{include}', -iquote, ., -o, a.out, -x, c++, '{sources}',
            -x, none, '{support}/runtime.o', '{flags}', -wrapper, '{shell},{support}/own_names.sh,refuse']
  precompile: ['{shell}', precompile.sh, '{compiler}', -std=gnu++20, -O2, -pthread, -DONLINE_JUDGE, '{flags}']
precompiled_headers: [algorithm, any, array, atomic, bit, bits/stdc++.h, bitset, cassert, cctype, cfloat, charconv,
  chrono, cinttypes, climits, cmath, compare, complex, concepts, cstddef, cstdint, cstdio, cstdlib, cstring, ctime, deque,
  exception, forward_list, fstream, functional, initializer_list, iomanip, ios, iostream, istream, iterator, limits, list,
  map, memory, mutex, numbers, numeric, optional, ostream, queue, random, ranges, regex, set, span, sstream, stack,
  stdexcept, string, string_view, thread, tuple, type_traits, unordered_map, unordered_set, utility, variant, vector,
  assert.h, ctype.h, limits.h, math.h, stdint.h, stdio.h, stdlib.h, string.h, time.h]
out_of_memory: ["terminate called after throwing an instance of 'std::bad_alloc'"]
self_test:
  file: hello.cpp
  source: |
    #include <iostream>
    int main() {
        long long a, b;
        std::cin >> a >> b;
        std::cout << a + b << '\n';
    }
functions:
  prepare:
    - ['{compiler}', -std=gnu++20, -O1, -c, driver.cpp, tokens.cpp]
  wrapper: wrapper.cpp.mustache
  check: ['{shell}', '{support}/or_newer.sh', '{compiler}', -std=gnu++20, -O2, -pthread, -DONLINE_JUDGE,
          -fdiagnostics-color=never, -fmax-errors=10, '-I{include}', -iquote, ., -S, -x, c++, '{sources}', '{flags}']
  # binding.hpp names a function in assembly, which takes -fno-pie.
  compile: ['{shell}', '{support}/or_newer.sh', '{shell}', '{support}/hide_driver.sh',
            '{compiler}', -std=gnu++20, -O2, -static, -pthread, -DONLINE_JUDGE, -fdiagnostics-color=never,
            -fmax-errors=10, -fno-pie, '-I{include}', -iquote, ., -include, '{support}/binding.hpp',
            -idirafter, '{support}', -o, a.out, '{support}/driver.o', '{support}/tokens.o', -x, c++, '{sources}',
            -x, none, '{flags}', '-Wl,--wrap=main,--wrap=exit', -wrapper, &rename '{shell},{support}/own_names.sh,rename']
  run: ['{program}/a.out']
  sessions: true
  shortcuts:
    compile: ['{compiler}', -std=gnu++20, -O2, -pthread, -DONLINE_JUDGE, -fno-pie, '{prelude}', -pipe, -static, -s,
              '-Wl,--build-id=none', -fno-use-linker-plugin, '-I{include}', -iquote, .,
              -include, '{support}/binding.hpp', -idirafter, '{support}', -o, a.out, '{support}/driver.o',
              '{support}/tokens.o', -x, c++, '{sources}', -x, none, '{support}/runtime.o',
              '{flags}', '-Wl,--wrap=main,--wrap=exit', -wrapper, *rename]
    precompile: ['{shell}', precompile.sh, '{compiler}', -std=gnu++20, -O2, -pthread, -DONLINE_JUDGE, -fno-pie,
                 '{flags}']
sanitized:
  processor_flags: {aarch64: [-fsigned-char, -ffp-contract=off]}
  environment:
    ASAN_OPTIONS: [detect_leaks=0, handle_abort=1, handle_sigill=1, detect_stack_use_after_return=1, print_legend=0,
                   malloc_context_size=0, alloc_dealloc_mismatch=0, new_delete_type_mismatch=0,
                   'stack_trace_format="#%n %s:%l"']
    UBSAN_OPTIONS: [print_stacktrace=1, 'stack_trace_format="#%n %s:%l"']
  prepare:
    - ['{compiler}', -std=gnu++20, -c, watch.cpp]
  compile: ['{shell}', '{support}/or_newer.sh',
            '{compiler}', -std=gnu++20, -g1, -w, -pthread, -DONLINE_JUDGE, -fno-pie, -no-pie, -D_GLIBCXX_ASSERTIONS,
            &checks '-fsanitize=address,bounds,null,return,vla-bound,integer-divide-by-zero,signed-integer-overflow',
            -fno-sanitize-recover=all, -fsanitize-recover=signed-integer-overflow, '{prelude}',
            '-I{include}', -iquote, ., -o, a.out, -x, c++, '{sources}', -x, none, '{support}/watch.o',
            '{flags}', '-Wl,--wrap=__isoc99_scanf,--wrap=__isoc23_scanf']
  make:
    <<: *make
    compile: ['{compiler}', '{arguments}', '{flags}', -O0, -g1, -w, -fno-pie, -no-pie, -D_GLIBCXX_ASSERTIONS, *checks,
              -fno-sanitize-recover=all, -fsanitize-recover=signed-integer-overflow]
  # Endless recursion has to fill the stack before it fills the memory.
  run: &sanitized_run ['{shell}', -c, 'ulimit -s 262144; exec "$0" "$@"', '{program}/a.out']
  shortcuts: &sanitized_shortcuts
    precompile: ['{shell}', precompile.sh, '{compiler}', -std=gnu++20, -g1, -w, -pthread, -DONLINE_JUDGE, -fno-pie,
                 -D_GLIBCXX_ASSERTIONS, *checks, -fno-sanitize-recover=all, -fsanitize-recover=signed-integer-overflow,
                 '{flags}']
  functions:
    prepare:
      - ['{compiler}', -std=gnu++20, -c, driver.cpp, tokens.cpp]
      - *list_names
    wrapper: wrapper.cpp.mustache
    compile: ['{shell}', '{support}/or_newer.sh', '{shell}', '{support}/find_classes.sh',
              '{compiler}', -std=gnu++20, -g1, -w, -pthread, -DONLINE_JUDGE, -fno-pie, -no-pie, -D_GLIBCXX_ASSERTIONS,
              *checks, -fno-sanitize-recover=all, -fsanitize-recover=signed-integer-overflow, '{prelude}',
              '-I{include}', -iquote, ., -include, '{support}/binding.hpp', -idirafter, '{support}', -o, a.out,
              -x, c++, '{sources}', -x, none, '{support}/watch.o', '{support}/driver.o', '{support}/tokens.o',
              '{flags}', '-Wl,--wrap=main,--wrap=exit,--wrap=__isoc99_scanf,--wrap=__isoc23_scanf', -wrapper, *rename]
    run: *sanitized_run
    sessions: true
    shortcuts: *sanitized_shortcuts
memory_check:
  tools: {valgrind: [valgrind]}
  install: apt install valgrind
  # An optimiser would remove the very allocations that leak.
  compile: ['{shell}', '{support}/or_newer.sh',
            '{compiler}', -std=gnu++20, -g1, -w, -pthread, -DONLINE_JUDGE, '-I{include}', -iquote, ., -o, a.out,
            -x, c++, '{sources}', -x, none, '{flags}', -O0, -fno-sanitize=all, -lm]
  make:
    <<: *make
    compile: ['{compiler}', '{arguments}', '{flags}', -O0, -g1, -w, -fno-sanitize=all]
  run: &checked_run ['{valgrind}', --command-line-only=yes, --vgdb=no, --read-inline-info=no, --undef-value-errors=no,
        --show-mismatched-frees=no, --leak-check=full, --show-leak-kinds=definite, --errors-for-leak-kinds=definite,
        --child-silent-after-fork=yes, --main-stacksize=1073741824, --max-stackframe=1073741824, --num-callers=40,
        --fullpath-after=, '--error-markers=judge-report-begins,judge-report-ends', --exit-on-first-error=yes,
        --error-exitcode=251, '{program}/a.out']
  functions:
    prepare:
      - ['{compiler}', -std=gnu++20, -c, driver.cpp, tokens.cpp]
      - *list_names
    wrapper: wrapper.cpp.mustache
    compile: ['{shell}', '{support}/or_newer.sh', '{shell}', '{support}/find_classes.sh',
              '{compiler}', -std=gnu++20, -g1, -w, -pthread, -DONLINE_JUDGE, -fno-pie, -no-pie, '-I{include}',
              -DJUDGE_DESTROY_OBJECTS,
              -iquote, ., -include, '{support}/binding.hpp', -idirafter, '{support}', -o, a.out, -x, c++, '{sources}',
              -x, none, '{support}/driver.o', '{support}/tokens.o', '{flags}', -O0,
              '-Wl,--wrap=main,--wrap=exit', -wrapper, *rename]
    run: *checked_run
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
syntax:
  comments: [{open: //, escape: \}, {open: /*, close: '*/'}]
  strings:
    - {open: ['"', "'"], prefixes: ['', L, u, u8]}
    - {open: '"{tag}(', close: '){tag}"', prefixes: R LR uR u8R, escape: '', multiline: true}
    - {open: <, close: '>', after: include, escape: ''}
  keywords: >-
    alignas alignof auto bool break case catch char class concept const consteval constexpr continue decltype default
    delete do double else enum explicit extern false float for friend goto if inline int long mutable namespace new
    noexcept nullptr operator private protected public register requires return short signed sizeof static
    static_assert struct switch template this throw true try typedef typename union unsigned using virtual void
    volatile while
  operators: '<=> <<= >>= ... == != <= >= && || << >> ++ -- += -= *= /= %= ^= |= &= -> :: and or not xor'
  digit_separators: "'"
  directive: '#'
  continuation: \
  imports: '# include {text}'
  functions: ['!.|->|,|: {name} (...) {|const|noexcept|override|try', 'auto {name} (...) ->']
  types: 'class|struct|union|enum {name} {|:|final'
  entry_points: ['int|void|signed|int32_t|auto main (', 'main (...) {']
  input: ['cin|wcin|stdin|STDIN_FILENO', 'scanf|scanf_s|getchar|getchar_unlocked|gets (', 'read ( 0']
  filled_arrays: ['{name} [...] = {', '{name} [...] [...] = {', '{name} [...] [...] [...] = {', '{name} [...] = {text}',
                  '{name} [...] {']
similarity:
  family: c
  preamble: include using pragma
  ignored: >-
    auto bool char const constexpr double explicit float inline int long private protected public register short signed
    size_t static unsigned virtual void
  ends: else do
  ends_with_line: false
  conditions: if while for switch catch
  loops: for while
  same: {and: '&&', or: '||', not: '!', '->': ., 'NULL': nullptr, struct: class}
usage:
  typed: true
  calls: ['{name} (', '{name} <...> (']
  declarations: ['{name} {name} (', '{name} <...> {name} (',
                 'int|long|short|char|bool|float|double|unsigned|signed|void|auto {name} (']
  functions: ['{name} = [...] (', '# define {name} (', '!.|->|,|: {name} (...) : {name} (']
  types: namespace {name} {
  library_objects: ['vector|list|deque|stack|queue|set|map|array <...> {name}',
                    'vector|list|deque|stack|queue|set|map|array <...> & {name}', 'string {name}', 'string & {name}']
  members: . ->
  scopes: '::'
  selves: this
  library_methods: >-
    at back begin clear count empty end erase find front get insert length pop pop_back pop_front push push_back
    push_front remove reset resize size sort swap top
  all_modules: bits/stdc++.h
  same_modules: {cassert: assert.h, cctype: ctype.h, climits: limits.h, cmath: math.h, cstdio: stdio.h,
                 cstdlib: stdlib.h, cstring: string.h, ctime: time.h}
  globals: {unless: const constexpr typedef using extern template namespace, blocks: namespace,
            tags: struct class union enum}
  constructs:
    for: for
    while: while
    goto: goto
    lambda: '=|(|,|return|{|; [...] (|{'
    class: '!enum class|struct {name} {|:|final'
files:
  parts: included
  standard_headers: >-
    assert.h complex.h ctype.h errno.h float.h inttypes.h limits.h locale.h malloc.h math.h memory.h setjmp.h signal.h
    stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h strings.h time.h unistd.h wchar.h
builds:
  empty_program: 'int main(void) { return 0; }'
  missing: [': No such file or directory', undefined reference to]
  undeclared: [undeclared, not declared, not been declared, unknown type name, does not name a, is not a member of,
               implicit declaration, incomplete type]
  second_main: "multiple definition of `main'"
  warning_as_error: '[-Werror'
  plain_flags: [-O0, -U_REENTRANT]
  shortcut_flags: -W -w -pedantic -std= -ansi -O -g -D -U
  source_flags: >-
    -W -pedantic --pedantic -ansi -std=c++9 -std=c++0 -std=c++1 -std=gnu++9 -std=gnu++0 -std=gnu++1 --std
    -fno-exceptions -fno-rtti
  linker_flags: -Wl,
editor: {mode: text/x-c++src, scripts: mode/clike/clike.js}
starter:
  types: {int: long long, float: double, bool: bool, str: 'std::string', list: 'std::vector<%>',
          tuple: 'std::tuple<%>', map: 'std::map<%>', optional: 'std::optional<%>', nothing: void}
  template: |
    {{#uses_map}}#include <map>
    {{/uses_map}}{{#uses_optional}}#include <optional>
    {{/uses_optional}}{{#has_classes}}#include <stdexcept>
    {{/has_classes}}{{#uses_str}}#include <string>
    {{/uses_str}}{{#uses_tuple}}#include <tuple>
    {{/uses_tuple}}{{#uses_list}}#include <vector>
    {{/uses_list}}{{^has_classes}}{{^only_scalars}}

    {{/only_scalars}}{{/has_classes}}{{#has_classes}}

    {{/has_classes}}{{#several_classes}}{{#classes}}
    class {{name}};
    {{/classes}}

    {{/several_classes}}{{#classes}}
    class {{name}} {
    public:
        {{name}}({{#parameters}}{{#is_read_only}}const {{/is_read_only}}{{type}}{{^is_scalar}}&{{/is_scalar}}{{!
        }} {{name}}{{^last}}, {{/last}}{{/parameters}}) {
        }
    {{#methods}}

        {{type}} {{name}}({{!
        }}{{#parameters}}{{#is_read_only}}const {{/is_read_only}}{{type}}{{^is_scalar}}&{{/is_scalar}}{{!
        }} {{name}}{{^last}}, {{/last}}{{/parameters}}){{#returns_later_class}};{{/returns_later_class}}{{!
        }}{{^returns_later_class}} {
    {{^is_nothing}}        throw std::logic_error("not written yet");
    {{/is_nothing}}    }{{/returns_later_class}}
    {{/methods}}
    };
    {{^last}}

    {{/last}}{{/classes}}{{#classes}}{{#methods}}{{#returns_later_class}}

    {{type}} {{class_name}}::{{name}}({{!
        }}{{#parameters}}{{#is_read_only}}const {{/is_read_only}}{{type}}{{^is_scalar}}&{{/is_scalar}}{{!
        }} {{name}}{{^last}}, {{/last}}{{/parameters}}) {
        throw std::logic_error("not written yet");
    }
    {{/returns_later_class}}{{/methods}}{{/classes}}{{#has_classes}}{{#has_functions}}

    {{/has_functions}}{{/has_classes}}{{#functions}}
    {{type}} {{name}}({{#parameters}}{{#is_read_only}}const {{/is_read_only}}{{type}}{{^is_scalar}}&{{/is_scalar}}{{!
        }} {{name}}{{^last}}, {{/last}}{{/parameters}}) {
    {{^is_nothing}}    {{#is_object}}throw std::logic_error("not written yet");{{/is_object}}{{^is_object}}return {};{{/is_object}}
    {{/is_nothing}}}
    {{^last}}

    {{/last}}{{/functions}}
faults:
  assertion: Assertion `*' failed
  thrown: after throwing an instance of '*'
  thrown_message: 'what():  *'
  cause: required from here
  reports:
    openings: ['runtime error: ', 'ERROR: AddressSanitizer', ': Assertion ', 'judge: ']
    traceback: {frame: '#'}
    figures: 'runtime error: *'
    thrown: 'judge: thrown'
  signs:
    end_of_input: 'judge: read past the end of the input'
    missing_return: end of a value-returning function
    division_by_zero: 'runtime error: division by zero'
    recursion: 'AddressSanitizer: stack-overflow'
    empty_container: ["Assertion '!this->empty()'", "Assertion '!empty()'"]
    missing_key: map::at
    not_a_number: 'std::invalid_argument: sto'
    number_too_large: 'std::out_of_range: sto'
    index: [out of bounds for type, -buffer-overflow, -buffer-underflow, "Assertion '__n < this->size()'",
            "Assertion '__pos <= size()'", "Assertion '__pos < this->_M_len'", _M_range_check,
            'std::out_of_range: basic_string', 'std::out_of_range: array::at']
    empty_optional: ["Assertion 'this->_M_is_engaged()'", 'std::bad_optional_access']
    null_pointer: [null pointer of type, address points to the zero page]
    use_after_free: heap-use-after-free
    double_free: attempting double-free
    dangling: [stack-use-after-return, stack-use-after-scope]
    array_size: variable length array bound
    bad_address: 'AddressSanitizer: SEGV'
    overflow: ['runtime error: signed integer overflow', 'runtime error: negation of']
    assertion: Assertion `
mutants:
  swaps: >-
    < to <=, <= to <, > to >=, >= to >, == to !=, != to ==, && to ||, || to &&, and to or, or to and, + to -, - to +,
    * to +, / to *, % to /, ^ to |, += to -=, -= to +=, *= to +=, /= to -=, ^= to |=, true to false, false to true,
    continue to break, min to max, max to min, long to int, long int to int, long long to int, long long int to int,
    int64_t to int32_t, uint64_t to uint32_t, double to float
  not_operands: return operator
  type_arguments: '< > >> :: ,'
