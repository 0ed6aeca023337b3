# shellcheck shell=sh
# build.sh GO ENTRY SOURCE... -- FLAG...: builds the package that holds the main file, as a.out.
go=$1 top=$PWD folder=$(dirname "$2")
shift 2
export GOCACHE="$top/.judge/cache" GOPATH="$top/.judge/path"
# Go has to write in its cache, so that one only links to the compiled library.
mkdir .judge && cp -rs "$(cd ../support/library && pwd)" "$GOCACHE" && rm -f "$GOCACHE/trim.txt" || exit

# Named one by one, files count whatever they are called.
for source; do
    shift
    [ "$source" != -- ] || break
    [ "$(dirname "$source")" != "$folder" ] || own="$own${own:+/}$(basename "$source")"
done
cd "$folder" || exit
IFS=/
set -f
for source in $own; do
    set -- "$@" "./$source"
done
"$go" build -o "$top/a.out" -gcflags="-trimpath=$top=>." -ldflags=-s "$@" || exit
cd "$top" && rm -rf .judge .config
[ "$(head -c 4 a.out | tail -c 3)" = ELF ] || { echo "A program begins with: package main" >&2 && exit 1; }
