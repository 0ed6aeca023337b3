name: Catch2
language: cpp
tools:
  compiler: [g++]
  shell: [dash, sh]
needs:
  - [/usr/local/lib/libCatch2*Main.a, /usr/lib/libCatch2*Main.a, /usr/lib/*/libCatch2*Main.a]
install: apt install catch2, or libcatch2-dev where there is that
version:
  - '{shell}'
  - -c
  - |
    echo '#if __has_include(<catch2/catch_all.hpp>)
    #include <catch2/catch_version_macros.hpp>
    #else
    #include <catch2/catch.hpp>
    #endif
    Catch2 CATCH_VERSION_MAJOR CATCH_VERSION_MINOR CATCH_VERSION_PATCH' | "$0" -E -P -x c++ - >all &&
    tail -n 1 all | sed 's/ /./2g'
  - '{compiler}'
compile_limits: {time: 60s, files: 512MB}
prepare:
  - ['{shell}', build.sh, prepare, '{compiler}']
compile: ['{shell}', '{support}/build.sh', solution, '{compiler}', '{sources}', --, '{flags}']
check: ['{shell}', '{support}/build.sh', headers, '{compiler}', --, '{flags}']
compile_tests: ['{shell}', '{support}/build.sh', tests, '{compiler}', '{sources}', --, '{flags}']
link: ['{shell}', '{support}/build.sh', link, '{compiler}', '{sources}', --, '{flags}']
run: ['{program}/a.out']
signs: [catch2/, catch.hpp, catch_amalgamated.hpp]
test_signs: [TEST_CASE, SCENARIO]
bundled: [catch.hpp, 'catch_amalgamated.?pp', catch2/*]
missing:
  - "undefined reference to `*'"
  - "undefined reference to '*'"
  - "no matching function for call to '*'"
  - "has no member named '*'"
  - "error: '*' is not a member of"
  - "error: '*' was not declared"
  - "error: '*' has not been declared"
  - "error: '*' does not name a"
  - "error: '*' in namespace"
  - "arguments to function '*("  # the parameters there are the student's
  - "fatal error: *: No such file"
plain_words: >-
  __cxx11 abi allocator basic_string basic_string_view char_traits cxx11 less map optional pair set size_t std string
  vector
self_test:
  solution:
    file: twice.cpp
    source: 'int twice(int number) { return 2 * number; }'
  suite:
    file: twice_test.cpp
    source: |
      #include <catch2/catch.hpp>
      int twice(int number);
      TEST_CASE("right") { REQUIRE(twice(2) == 4); }
      TEST_CASE("wrong") { REQUIRE(twice(2) == 5); }
