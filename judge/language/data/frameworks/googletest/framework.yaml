name: GoogleTest
language: cpp
tools:
  compiler: [g++]
  shell: [dash, sh]
needs:
  - [/usr/local/lib/libgtest.*, /usr/lib/*/libgtest.*, /usr/lib*/libgtest.*]
install: apt install libgtest-dev libgmock-dev
version:
  - '{shell}'
  - -c
  - |
    echo '#include <gtest/gtest.h>' | "$0" -E -x c++ - >all && echo GoogleTest $(pkg-config --modversion gtest 2>errors)
  - '{compiler}'
compile_limits: {time: 60s, files: 512MB}
prepare:
  - ['{shell}', build.sh, prepare, '{compiler}']
compile: ['{shell}', '{support}/build.sh', solution, '{compiler}', '{sources}', --, '{flags}']
check: ['{shell}', '{support}/build.sh', headers, '{compiler}', --, '{flags}']
compile_tests: ['{shell}', '{support}/build.sh', tests, '{compiler}', '{sources}', --, '{flags}']
link: ['{shell}', '{support}/build.sh', link, '{compiler}', '{sources}', --, '{flags}']
run: ['{program}/a.out']
signs: [gtest.h, gmock.h]
test_signs: ['TEST(', 'TEST (', TEST_F, TEST_P]
bundled: [gtest/*, gmock/*, googletest/*, googlemock/*]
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
      #include <gtest/gtest.h>
      int twice(int number);
      TEST(Twice, Right) { EXPECT_EQ(twice(2), 4); }
      TEST(Twice, Wrong) { EXPECT_EQ(twice(2), 5); }
