name: C++
extensions: [.cpp, .cc, .cxx, .c++, .C]
headers: [.h, .hpp, .hh, .hxx, .h++, .tpp, .ipp, .inl]
tools:
  compiler: [g++]
  shell: [dash, sh]
install: apt install g++
version: ['{compiler}', --version]
prepare:
  - ['{shell}', prelink.sh, '{compiler}']
  - &list_names ['{shell}', own_names.sh, list, '{compiler}']
compile: ['{compiler}', -std=gnu++20, -O2, -pthread, -fdiagnostics-color=never, -fmax-errors=10,
          '-I{include}', -iquote, ., -o, a.out, -x, c++, '{sources}', '-Wl,{support}/require_main.ld']
run: ['{program}/a.out']
shortcuts:
  # A static program starts in half the time. One whose arrays pass 2 GB only links the plain way.
  compile: ['{compiler}', -std=gnu++20, -O2, -pthread, '{prelude}', -pipe, -static, -s, '-Wl,--build-id=none',
            -fno-use-linker-plugin, '-I{include}', -iquote, ., -o, a.out, -x, c++, '{sources}',
            -x, none, '{support}/runtime.o', -wrapper, '{shell},{support}/own_names.sh,refuse']
  precompile: ['{shell}', precompile.sh, '{compiler}', -std=gnu++20, -O2, -pthread]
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
  # binding.hpp names a function in assembly, which takes -fno-pie.
  compile: ['{shell}', '{support}/hide_driver.sh',
            '{compiler}', -std=gnu++20, -O2, -static, -pthread, -fdiagnostics-color=never, -fmax-errors=10,
            -fno-pie, '-I{include}', -iquote, ., -include, '{support}/binding.hpp', -idirafter, '{support}',
            -o, a.out, '{support}/driver.o', '{support}/tokens.o', -x, c++, '{sources}',
            '-Wl,--wrap=main,--wrap=exit', -wrapper, &rename '{shell},{support}/own_names.sh,rename']
  run: ['{program}/a.out']
  shortcuts:
    compile: ['{compiler}', -std=gnu++20, -O2, -pthread, -fno-pie, '{prelude}', -pipe, -static, -s,
              '-Wl,--build-id=none', -fno-use-linker-plugin, '-I{include}', -iquote, .,
              -include, '{support}/binding.hpp', -idirafter, '{support}', -o, a.out, '{support}/driver.o',
              '{support}/tokens.o', -x, c++, '{sources}', -x, none, '{support}/runtime.o',
              '-Wl,--wrap=main,--wrap=exit', -wrapper, *rename]
    precompile: ['{shell}', precompile.sh, '{compiler}', -std=gnu++20, -O2, -pthread, -fno-pie]
sanitized:
  environment:
    ASAN_OPTIONS: [detect_leaks=0, handle_abort=1, handle_sigill=1, detect_stack_use_after_return=1, print_legend=0,
                   malloc_context_size=0, alloc_dealloc_mismatch=0, new_delete_type_mismatch=0,
                   'stack_trace_format="#%n %s:%l"']
    UBSAN_OPTIONS: [print_stacktrace=1, 'stack_trace_format="#%n %s:%l"']
  prepare:
    - ['{compiler}', -std=gnu++20, -c, watch.cpp]
  compile: ['{compiler}', -std=gnu++20, -g1, -w, -pthread, -fno-pie, -no-pie, -D_GLIBCXX_ASSERTIONS,
            &checks '-fsanitize=address,bounds,null,return,vla-bound,integer-divide-by-zero,signed-integer-overflow',
            -fno-sanitize-recover=all, -fsanitize-recover=signed-integer-overflow, '{prelude}',
            '-I{include}', -iquote, ., -o, a.out, -x, c++, '{sources}', -x, none, '{support}/watch.o',
            '-Wl,--wrap=__isoc99_scanf,--wrap=__isoc23_scanf']
  # Endless recursion has to fill the stack before it fills the memory.
  run: &sanitized_run ['{shell}', -c, 'ulimit -s 262144; exec "$0" "$@"', '{program}/a.out']
  shortcuts: &sanitized_shortcuts
    precompile: ['{shell}', precompile.sh, '{compiler}', -std=gnu++20, -g1, -w, -pthread, -fno-pie,
                 -D_GLIBCXX_ASSERTIONS, *checks, -fno-sanitize-recover=all, -fsanitize-recover=signed-integer-overflow]
  functions:
    prepare:
      - ['{compiler}', -std=gnu++20, -c, driver.cpp, tokens.cpp]
      - *list_names
    wrapper: wrapper.cpp.mustache
    compile: ['{compiler}', -std=gnu++20, -g1, -w, -pthread, -fno-pie, -no-pie, -D_GLIBCXX_ASSERTIONS, *checks,
              -fno-sanitize-recover=all, -fsanitize-recover=signed-integer-overflow, '{prelude}',
              '-I{include}', -iquote, ., -include, '{support}/binding.hpp', -idirafter, '{support}', -o, a.out,
              -x, c++, '{sources}', -x, none, '{support}/watch.o', '{support}/driver.o', '{support}/tokens.o',
              '-Wl,--wrap=main,--wrap=exit,--wrap=__isoc99_scanf,--wrap=__isoc23_scanf', -wrapper, *rename]
    run: *sanitized_run
    shortcuts: *sanitized_shortcuts
