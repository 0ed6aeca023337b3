# shellcheck shell=sh disable=SC2034 # build.sh uses these
own_includes='catch2/[^>"]*|([^>"]*/)?catch(_amalgamated)?\.hpp'
libraries='-lCatch2WithMain'
if [ -e /usr/include/catch2/catch_all.hpp ] || [ -e /usr/local/include/catch2/catch_all.hpp ]; then
    libraries='-lCatch2Main -lCatch2'
fi
