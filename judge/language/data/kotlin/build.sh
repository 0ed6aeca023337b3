# shellcheck shell=sh
# build.sh JAVA KOTLINC ARGUMENT...: makes a.jar, which names its main class only if exactly one file has a main function.
java=$1 compiler=$2
shift 2
JAVACMD=$java "$compiler" -nowarn -include-runtime -d a.jar "$@" || exit
"$java" @../support/jvm.options --dry-run -jar a.jar 2>/dev/null ||
    { echo "The program needs exactly one: fun main()" >&2 && exit 1; }
