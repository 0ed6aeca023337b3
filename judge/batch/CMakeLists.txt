pkg_check_modules(LIBARCHIVE REQUIRED IMPORTED_TARGET libarchive)
judge_module(USES course language LIBRARIES PkgConfig::LIBARCHIVE)
