# shellcheck shell=sh
# or_newer.sh COMMAND...: runs a compile command, and if it finds mistakes in the code, runs it again as C++23.
# The older standard goes first, since the newer takes names such as `expected` that programs use for their own.
errors_in() {
    printf '%s\n' "$1" | grep -c ':[0-9][0-9]*: error: '
}

# A problem that names a standard, after the language's own, means that one alone.
standards=0
for argument; do
    case $argument in -std=* | --std=* | -ansi) standards=$((standards + 1)) ;; esac
done
[ "$standards" -le 1 ] || exec "$@"

messages=$("$@" 2>&1)
status=$?
if [ "$status" != 0 ] && [ "$(errors_in "$messages")" != 0 ]; then
    newer=$("$@" -std=gnu++23 2>&1) && exit 0
    # The standard that finds fewer mistakes is the one that the program was written in.
    [ "$(errors_in "$newer")" -lt "$(errors_in "$messages")" ] && messages=$newer
fi
[ -z "$messages" ] || printf '%s\n' "$messages" >&2
exit "$status"
