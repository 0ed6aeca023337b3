# shellcheck shell=sh
# prepare.sh JAVA: compiles the runner, and writes junit.options with its class path. It then archives the classes that
# compiling and running a sample load, which about halves the time of both.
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

run_java -m jdk.compiler/com.sun.tools.javac.Main -encoding UTF-8 -XDstringConcat=inline -proc:none -nowarn \
    -cp "$jars" -d classes Link.java Impostors.java Runner.java Reporter.java SuiteLoader.java Rehearsal.java || exit
echo "-cp $jars:../support/classes" >junit.options

# An archive serves any class path that begins with its own. One that no longer fits is passed over in silence.
samples=$(echo SampleTest.java && case $jars in *assertj*) echo FluentTest.java ;; esac)
echo "$samples" >judge_suite.txt
if run_java -XX:DumpLoadedClassList=loaded -cp "$jars:classes" judge.junit.Rehearsal >/dev/null &&
    run_java -Xshare:dump -XX:SharedClassListFile=loaded -XX:SharedArchiveFile=classes.jsa -cp "$jars" >/dev/null; then
    echo -XX:SharedArchiveFile=../support/classes.jsa >>junit.options
fi
rm -rf loaded judge_*
