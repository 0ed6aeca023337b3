set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC reports these inside libstdc++'s own string and optional code when it optimises.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    # In a unity build it takes every source for a header, in which an anonymous namespace would be a mistake.
    add_compile_options(-Wno-subobject-linkage)
endif()
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
    # Tolerances and scores then round as they do on x86-64.
    add_compile_options(-fsigned-char -ffp-contract=off)
endif()
if(JUDGE_WERROR)
    add_compile_options(-Werror)
endif()

# Everything but the supervisor, which has to stay small and static, links to this.
add_library(judge_options INTERFACE)
target_include_directories(judge_options INTERFACE ${PROJECT_SOURCE_DIR})
if(JUDGE_SANITIZE STREQUAL "ON")
    set(JUDGE_SANITIZE address,undefined)
endif()
if(JUDGE_SANITIZE)
    target_compile_options(judge_options INTERFACE -g1 -fsanitize=${JUDGE_SANITIZE} -fno-sanitize-recover=all)
    # Asio has fences, which TSan does not understand.
    target_compile_options(judge_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
    target_link_options(judge_options INTERFACE -fsanitize=${JUDGE_SANITIZE})
endif()
