# shellcheck shell=sh
# build.sh ENTRY GHC FLAG...: builds a.out, with the modules that lie beside the main file or at the top.
entry=$1
shift
"$@" -outputdir .judge -i"$(dirname "$entry")" -o a.out "$entry" && rm -rf .judge || exit
[ -f a.out ] || { echo "A program begins with: module Main where" >&2 && exit 1; }
