# shellcheck shell=sh
# precompile.sh COMPILER FLAG...: makes prelude.h.gch, with its templates instantiated where the compiler allows that.
echo '#pragma judge instantiate' >last.h
{
    "$1" -shared -fPIC -nostdlib -o instantiate.so instantiate.cpp &&
        "$@" -fplugin=./instantiate.so -include prelude.h -x c++-header last.h -o prelude.h.gch
} || "$@" -x c++-header prelude.h
