# shellcheck shell=sh disable=SC2034 # build.sh uses these
own_includes='([^>"]*/)?g(test|mock)(/g(test|mock))?\.h'
libraries='-lgtest'
if [ -e /usr/include/gmock/gmock.h ] || [ -e /usr/local/include/gmock/gmock.h ]; then
    libraries='-lgmock -lgtest'
fi
