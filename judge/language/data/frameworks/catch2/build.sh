# shellcheck shell=sh
# The steps that build a C++ suite. Each takes the compiler, its files, and after -- the problem's flags.
#
#   build.sh prepare COMPILER    precompiles the framework's header, and compiles the runner
#   build.sh solution COMPILER   compiles the solution's sources
#   build.sh headers COMPILER    tries each of its headers by itself
#   build.sh tests COMPILER      compiles a file of tests
#   build.sh link COMPILER       joins the objects
step=$1
compiler=$2
shift 2
support=$(dirname "$0")
# shellcheck source=/dev/null # it sets own_includes and libraries
. "$support/framework.sh"
# Plain quotes in the compiler's messages.
export LC_ALL=C
common='-std=gnu++20 -g1 -pthread -fno-pie -pipe -DONLINE_JUDGE -fdiagnostics-color=never -fmax-errors=10'

newline='
'
files=
while [ $# -gt 0 ] && [ "$1" != -- ]; do
    files=$files$1$newline
    shift
done
[ $# = 0 ] || shift
# A header is found in whatever folder it lies, but never in place of one of the system's.
while read -r folder; do
    set -- -idirafter "$folder" -iquote "$folder" "$@"
done <<END
$(find . -type d | sort -r)
END

# Runs a function on each line of standard input, with the flags after it.
for_each() {
    action=$1
    shift
    while read -r file; do
        [ -z "$file" ] || "$action" "$file" "$@" </dev/null || exit
    done
}

# shellcheck disable=SC2086 # the common flags are several words
compile() {
    "$compiler" $common "$@"
}

# A solution may have a main of its own, to try it out.
compile_solution() {
    source=$1
    shift
    case $source in *.h | *.hh | *.hpp | *.hxx | *.h++ | *.tpp | *.ipp | *.inl) return ;; esac
    compile -O2 "$@" -c -x c++ "$source" -o "$source.o" && objcopy --localize-symbol=main "$source.o"
}

try_header() {
    header=$1
    shift
    compile "$@" -w -fsyntax-only -include "$support/prelude.h" -x c++ "$header"
}

compile_tests() {
    source=$1
    shift
    compile "$@" -w -include "$support/prelude.h" -c -x c++ "$source" -o "$source.o" || return
    if grep -qw main "$source"; then
        objcopy --redefine-sym=main=judge_suite_main --weaken-symbol=judge_suite_main "$source.o"
    else
        objcopy --localize-symbol=main "$source.o"
    fi
}

# shellcheck disable=SC2086,SC2154 # words are split on purpose, and framework.sh has set the variables
case $step in
prepare)
    # A whole class waits for this, so the two halves run side by side.
    sh precompile.sh "$compiler" $common -w &
    compile -g0 -w -c runner.cpp && compile -g0 -O1 -c report.cpp && wait $!
    ;;
solution) printf %s "$files" | for_each compile_solution "$@" ;;
headers) find . -name '*.h' -o -name '*.hh' -o -name '*.hpp' -o -name '*.hxx' | cut -c3- | for_each try_header "$@" ;;
tests)
    # The precompiled header stands for the framework, under whatever name and in whatever version it is asked for.
    find . -type f -exec sed -i -E "s%^\s*#\s*include\s*[<\"]($own_includes)[>\"].*%%" {} + &&
        printf %s "$files" | for_each compile_tests "$@"
    ;;
link)
    linker=$(command -v ld.gold >/dev/null && echo -fuse-ld=gold)
    printf %s "$files" | sed 's/[^[:alnum:]]/\\&/g' >objects
    "$compiler" -pthread -no-pie -fno-use-linker-plugin $linker -Wl,--build-id=none,--wrap=main -o a.out @objects \
        "$support/runner.o" "$support/report.o" "$@" $libraries -ldl 2>messages && exec find . -name '*.o' -delete
    sed -e 's/std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >/std::string/g' \
        -e 's/\[abi:cxx11\]//g' messages >&2
    exit 1
    ;;
esac
