# Runs the compiler given as arguments, and leaves the driver's files out of the context of its messages.
# The source is first checked alone, or an unclosed brace in it would be blamed on the code that follows.
messages=$("$@" -fsyntax-only -DJUDGE_SOURCE_ALONE 2>&1) && messages=$(sh "${0%/*}/find_classes.sh" "$@" 2>&1)
status=$?
wrapper='judge_wrapper_[0-9]+\.[^:]*'
driver="($wrapper|(\./)?${0%/*}/[^:]*)"
[ -z "$messages" ] || printf '%s\n' "$messages" | LC_ALL=C sed -E \
    -e "\#^(In file included| +) from $driver:#d" \
    -e "\#^$driver:([0-9:]+ +(recursively )?required | In )#d" \
    -e 's#^((In file included| +) from .*),$#\1:#' \
    -e '/: in function .*judge_driver::/d' \
    -e 's#^.*\.o: in function #In function #' \
    -e "s#^(.*: )?$wrapper:\([^)]*\): ##" | uniq >&2
exit "$status"
