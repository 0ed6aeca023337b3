# shellcheck shell=sh
# A program's global `int write;` takes the place of the C library's function for all that is linked in statically.
#
#   own_names.sh list COMPILER      notes the C library's names in library_names
#   own_names.sh refuse COMMAND...  as GCC's -wrapper, fails the link of a program that defines one of them
#   own_names.sh rename COMMAND...  the same, but gives the program's definition another name
mode=$1
shift

# Unlike nm, readelf loads no plugins, which can take longer than the link.
defined_names() {
    LC_ALL=C readelf -sW "$@" | awk '$5 ~ /^(GLOBAL|WEAK|UNIQUE)$/ && !/ UND / { sub(/@.*/, "", $NF); print $NF }'
}

if [ "$mode" = list ]; then
    defined_names "$("$1" -print-file-name=libc.a)" "$("$1" -print-file-name=libm.so.6)" >library_names
    exit 0
fi
[ "${1##*/}" = collect2 ] || exec "$@"

objects=
for argument; do
    case $argument in "$TMPDIR"/*.o) objects="$objects $argument" ;; esac
done
library=${0%/*}/library_names
# shellcheck disable=SC2086 # one argument for each object
own=$(defined_names $objects)
clashes=$(printf '%s\n' "$own" | grep -xFf - "$library")

if [ "$mode" = refuse ]; then
    [ -n "$own" ] && [ -s "$library" ] && [ -z "$clashes" ] || exit 1
elif [ -n "$clashes" ]; then
    printf '%s\n' "$clashes" | sort -u | sed 's/.*/& &.own/' >"$TMPDIR/renamed"
    for object in $objects; do
        objcopy --redefine-syms="$TMPDIR/renamed" "$object" || exit
    done
fi
case $own in *judge_class_*) exec sh "${0%/*}/stand_ins.sh" "$objects" "$own" "$@" ;; esac
exec "$@"
