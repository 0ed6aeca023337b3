# shellcheck shell=sh
# precompile.sh COMPILER FLAG...: makes prelude.h.gch, with its templates instantiated where the compiler allows that.
# Half of the time goes into scattered look-ups in one large table, which huge pages make a little faster.
export GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864
echo '#pragma judge instantiate' >last.h
{
    "$1" -shared -fPIC -nostdlib -o instantiate.so instantiate.cpp &&
        "$@" -fplugin=./instantiate.so -include prelude.h -x c++-header last.h -o prelude.h.gch
} || "$@" -x c++-header prelude.h
