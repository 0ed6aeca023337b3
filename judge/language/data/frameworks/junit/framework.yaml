name: JUnit
language: java
tools:
  java: [java]
  javac: [javac]
  shell: [dash, sh]
needs:
  - [/usr/share/java/junit-platform-launcher.jar]
  - [/usr/share/java/junit-jupiter-engine.jar]
  - [/usr/share/java/junit-vintage-engine.jar]
install: apt install junit5 libassertj-core-java
version:
  - '{shell}'
  - -c
  - |
    cd /usr/share/java &&
    older=$("$0" -XX:-UsePerfData -XX:+UseSerialGC -cp junit-vintage-engine.jar junit.runner.Version) &&
    echo "JUnit $older and $(ls junit-jupiter-engine*.jar | grep -o '[0-9][0-9.]*[0-9]' | sort -u)"
  - '{java}'
compile_limits: {time: 60s}
prepare:
  - ['{shell}', prepare.sh, '{java}']
link: &compile ['{java}', '@{support}/jvm.options', '@{support}/link.options', -XX:TieredStopAtLevel=1, -Xms256m,
                -Xmx512m, -Xss64m, judge.junit.Link, '{sources}', --, '{flags}']
links_both: true
check: *compile
run: ['{java}', '@{support}/jvm.options', '@{support}/run.options', '-Xms{heap_mb}m', '-Xmx{heap_mb}m', -Xss64m,
      judge.junit.Runner, '{program}']
shortcuts:
  resident: ['{java}', '@{support}/jvm.options', '@{support}/resident.options', '@{support}/run.options',
             '-Xms{heap_mb}m', '-Xmx{heap_mb}m', -Xss64m,
             judge.support.Resident, judge.junit.Runner, judge.junit.RunnerWarmUp]
  resident_compile: ['{java}', '@{support}/jvm.options', '@{support}/resident.options', '@{support}/link.options',
                     -XX:TieredStopAtLevel=1, -Xms256m, -Xmx512m, -Xss64m, '-Djudge.sample={support}/SampleTest.java',
                     judge.support.Resident, judge.junit.Link, judge.support.CompilerWarmUp]
libraries: true
start_up: 4s
signs: [org.junit, junit.framework]
test_signs: ['@Test', '@ParameterizedTest', '@RepeatedTest', '@org.junit.', extends TestCase]
weight_signs: [GradedTest]
ignored: [junit-platform.properties, module-info.java, META-INF/*, '*.class', '*.jar', 'judge_*']
missing:
  - 'symbol: *'
  - 'error: method * in class'
  - 'error: constructor * in class'
  - 'no suitable method found for *'
  - 'no suitable constructor found for *'
  - 'error: * has private access'
plain_words: >-
  ArrayList Boolean Character Double Integer List Long Map Object Set String java lang method util variable
self_test:
  solution:
    file: Twice.java
    source: 'class Twice { static int of(int number) { return 2 * number; } }'
  suite:
    file: TwiceTest.java
    source: |
      public class TwiceTest {
          @org.junit.jupiter.api.Test void right() { org.junit.jupiter.api.Assertions.assertEquals(4, Twice.of(2)); }
          @org.junit.Test public void wrong() { org.junit.Assert.assertEquals(5, Twice.of(2)); }
      }
