# Only the headers of cjose and libcurl are used here. The libraries are opened when a site first needs them.
find_path(CJOSE_INCLUDE_FOLDER cjose/cjose.h REQUIRED)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
judge_module(USES course url LIBRARIES PkgConfig::SODIUM ${CMAKE_DL_LIBS})
target_include_directories(judge_federation SYSTEM PRIVATE ${CJOSE_INCLUDE_FOLDER})
