# shellcheck shell=sh
# prepare.sh GO: since version 1.20, Go comes without its compiled library. This compiles what most programs use, once.
usual=$("$1" list std | grep -Ex 'bufio|bytes|cmp|container/.*|errors|fmt|io|io/ioutil|log|maps|math|math/.*|os|regexp|slices|sort|strconv|strings|sync|time|unicode')
# shellcheck disable=SC2086 # one word for each package
GOCACHE=$PWD/library "$1" build $usual && rm -rf .cache .config
