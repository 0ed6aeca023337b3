# shellcheck shell=sh
# prelink.sh COMPILER: joins the parts of the static libraries that nearly every program needs into runtime.o. A linker
# takes that one object several times faster than the hundreds of members that it stands for.
compiler=$1

tool() {
    name=$1
    shift
    "$("$compiler" -print-prog-name="$name")" "$@"
}

# Streams and their start-up in old and new libraries, strings, trees, hash tables, and then C.
roots='_ZNSt8ios_base4InitC1Ev _ZSt21ios_base_library_initv _ZNSt8ios_base15sync_with_stdioEb _ZNSi6ignoreEl
       _ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE9_M_createERmm _ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base
       _ZNKSt8__detail20_Prime_rehash_policy11_M_next_bktEm _Znwm _ZdlPvm
       __libc_start_main __assert_fail printf puts putchar __isoc99_scanf __isoc23_scanf'

# shellcheck disable=SC2046,SC2086 # one argument for each symbol
prelink() {
    # Weak stand-ins for what the start files define keep the C library's own versions out.
    for file in crt1.o crtbeginT.o; do
        tool readelf -sW "$("$compiler" -print-file-name=$file)"
    done | awk '$5 ~ /^(GLOBAL|WEAK)$/ && !/ UND / { print ".weak " $NF "; " $NF ":" }' | sort -u >stand_ins.s
    "$compiler" -r -static -nostdlib -Wa,--noexecstack stand_ins.s $(printf ' -Wl,-u,%s' $roots) \
        -Wl,--force-group-allocation,-x,-S -T prelink.ld -o runtime.o \
        -Wl,--start-group -lstdc++ -lm -lgcc -lgcc_eh -lc -Wl,--end-group || return
    # A program brings its own copy of a template's static data.
    tool objcopy $(tool readelf -sW runtime.o | awk '$5 == "UNIQUE" { print "-W", $NF }') runtime.o
}

works() {
    echo 'int main() { try { throw 0; } catch (int) { return __builtin_printf("%.1f", 0.5) != 3; } }' |
        "$compiler" -static -pthread -o linked -x c++ - -x none runtime.o || return
    # The sandbox lets nothing change a file's mode, so the program goes into a copy of one that may be executed.
    cp "$compiler" trial && cat linked >trial && ./trial >/dev/null
}

# To a linker, an empty file is a script that adds nothing.
{ prelink && works; } || : >runtime.o
rm -f linked trial stand_ins.s
