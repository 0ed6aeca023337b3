# shellcheck shell=sh
# stand_ins.sh OBJECTS DEFINED_NAMES LINKER...: links a program whose classes declare methods that have no body yet.
# Each of those gets a stand-in that tells the driver, so that it costs only the sessions that call it.
objects=$1
own=$2
shift 2

classes=$(printf '%s\n' "$own" | sed -n 's/^judge_class_//p' | sort -u | paste -sd '|')
# shellcheck disable=SC2086 # one argument for each object
undefined=$(LC_ALL=C readelf -sW $objects | awk '$5 == "GLOBAL" && / UND / { print $NF }' |
    grep -E "^_ZNK?([0-9]\w*)?[0-9]($classes)" | grep -vxF "$own" | sort -u)
[ -n "$undefined" ] || exec "$@"

{
    echo 'extern "C" void judge_without_body(const char*);'
    for symbol in $undefined; do
        # A static variable is left to the linker's own message.
        name=$(c++filt "$symbol" | sed -n 's/\[abi:[^]]*\]//g; s/(.*//p')
        [ -z "$name" ] || printf 'extern "C" void %s() { judge_without_body(R"(%s)"); }\n' "$symbol" "$name"
    done
} >"$TMPDIR/stand_ins.cpp"
"$COLLECT_GCC" -c -o "$TMPDIR/stand_ins.o" "$TMPDIR/stand_ins.cpp" || exit
linker=$1
shift
exec "$linker" "$TMPDIR/stand_ins.o" "$@"
