pkg_check_modules(LIBARCHIVE REQUIRED IMPORTED_TARGET libarchive)
judge_module(USES base result LIBRARIES PkgConfig::LIBARCHIVE)
