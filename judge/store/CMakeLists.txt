pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
# The archive comes first, since every command would pay for loading a shared library.
find_library(SQLITE_LIBRARY NAMES libsqlite3.a sqlite3 REQUIRED)
judge_module(USES federation LIBRARIES ${SQLITECPP_LIBRARY} ${SQLITE_LIBRARY} PkgConfig::SODIUM Threads::Threads
           ${CMAKE_DL_LIBS})
