# shellcheck shell=sh
# Runs the compiler given as arguments, and again with the second JUDGE_FIND_CLASS of judge_after_classes.hpp if the
# first is ambiguous.
messages=$("$@" 2>&1)
status=$?
case $messages in *judge_absent::*) exec "$@" -DJUDGE_USING_DIRECTIVE ;; esac
[ -z "$messages" ] || printf '%s\n' "$messages" >&2
exit "$status"
