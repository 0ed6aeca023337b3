# Only ICU's common library: loading the other would slow the start of every command.
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-uc)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(YAML_CPP REQUIRED IMPORTED_TARGET yaml-cpp)
find_package(nlohmann_json REQUIRED)
judge_module(HOT LIBRARIES nlohmann_json::nlohmann_json PkgConfig::ICU PkgConfig::SODIUM PkgConfig::YAML_CPP
             Threads::Threads)
target_compile_definitions(judge_base PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")
judge_compile_apart(json.cpp)
