# The program finds its supervisor and its data from its own place, so these folders are fixed below the prefix.
# judge_data installs the data.
install(TARGETS judge DESTINATION bin)
install(TARGETS supervisor resident DESTINATION libexec/judge)

configure_file(packaging/judge.1.in judge.1 @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/judge.1 DESTINATION share/man/man1)
install(FILES packaging/judge.bash DESTINATION share/bash-completion/completions RENAME judge)
install(FILES LICENSE DESTINATION share/doc/judge RENAME copyright)
install(DIRECTORY docs/ DESTINATION share/doc/judge)
install(DIRECTORY examples DESTINATION share/doc/judge USE_SOURCE_PERMISSIONS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The judge project" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION "Judges programs in a sandbox against a reference solution, and grades whole classes.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# References are in C++, and the starter course's generators in Python. course.yaml names a zone of tzdata.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, python3, tzdata")
# For `submit`, for OpenID Connect and LTI, for the site's editor and formulas, and for memory checks.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcurl4, libcjose0, libjs-codemirror, libjs-katex, valgrind")
# The NATS client is opened only for --queue. Debian names its package after its version.
pkg_check_modules(NATS REQUIRED libnats)
string(REGEX MATCH "^[0-9]+[.][0-9]+" nats_series ${NATS_VERSION})
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, nodejs, bash-completion, libnats${nats_series}, nats-server, \
python3-pytest, junit5, libcatch2-dev | catch2, libgtest-dev")
include(CPack)
