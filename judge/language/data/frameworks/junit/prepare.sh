# shellcheck shell=sh
# prepare.sh JAVA: compiles the runner, and writes link.options and run.options with its class path. It then archives
# the classes that compiling and running a sample load, which about halves the time of both.
java=$1
jars=
for name in junit-platform-launcher junit-platform-engine junit-platform-commons junit-jupiter-engine \
    junit-jupiter-api junit-jupiter-params junit-vintage-engine junit4 opentest4j apiguardian-api univocity-parsers \
    hamcrest assertj-core byte-buddy; do
    [ ! -e "/usr/share/java/$name.jar" ] || jars=$jars${jars:+:}/usr/share/java/$name.jar
done

run_java() {
    "$java" @jvm.options -XX:TieredStopAtLevel=1 -Xmx512m "$@"
}

# archive STEP CLASS ARGUMENT: an archive serves any class path that begins with its own. One that no longer fits is
# passed over in silence.
archive() {
    echo "-cp $jars:../support/classes" >"$1.options"
    if run_java -XX:DumpLoadedClassList="judge_$1" -cp "$jars:classes" "judge.junit.$2" "$3" &&
        run_java -Xshare:dump -XX:SharedClassListFile="judge_$1" -XX:SharedArchiveFile="$1.jsa" -cp "$jars"; then
        echo "-XX:SharedArchiveFile=../support/$1.jsa" >>"$1.options"
    fi >/dev/null
}

echo SampleTest.java >judge_suite.txt
case $jars in *assertj*) echo FluentTest.java >>judge_suite.txt ;; esac
run_java -m jdk.compiler/com.sun.tools.javac.Main -encoding UTF-8 -XDstringConcat=inline -proc:none -nowarn \
    -cp "$jars" -d classes Link.java Impostors.java Runner.java Reporter.java SuiteLoader.java RunnerWarmUp.java \
    Resident.java CompilerWarmUp.java @judge_suite.txt || exit
mkdir judge_sample judge_sample/judge_classes
mv classes/*.class judge_sample/judge_classes
: >judge_sample/judge_classes.txt

archive link Link -- &
jupiter='test=[engine:junit-jupiter]/[class:'
printf '%s\0' marker=- time=60000 disabled=skip "${jupiter}SampleTest]/[method:passes()]" "${jupiter}SampleTest]" \
    "${jupiter}FluentTest]" "test=[engine:junit-vintage]/[runner:SampleTest\$OlderTest]" |
    archive run Runner judge_sample
wait
# Most of JUnit runs too briefly to be worth compiling.
echo -XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000 -XX:Tier3CompileThreshold=10000 >>run.options
mv judge_sample sample
rm -rf judge_*
